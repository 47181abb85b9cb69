package org.areaembed.examples;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.text.Posts;
import org.areaembed.usage.UsageResult;
import org.areaembed.usage.UsageTable;
import org.areaembed.usage.WordClasses;
import org.areaembed.usage.WordUsage;

/** Word usage by gender and by industry in the Blog Authorship Corpus. Its argument is the data folder. */
public final class BlogUsage {
    private BlogUsage() {}

    public static void main(String[] args) {
        WordUsage usage = eightWords(Path.of(args[0])).progress(Progress.console());
        UsageResult gender = usage.by("gender").run();
        System.out.println(
                gender + "\n\n" + gender.ablation() + "\n\n" + gender.topics("party") + "\n\n" + gender.correlations());
        UsageTable sweep = gender.sweep();
        System.out.println("\n" + sweep);
        sweep.chart().save(Path.of("gender-windows.png"));

        UsageResult industry = usage.by("industry").run();
        System.out.println("\n" + industry + "\n\n" + industry.ablation());
        industry.confusion().chart().save(Path.of("industry-confusion.png"));
    }

    static WordUsage eightWords(Path data) {
        return WordUsage.of(Posts.read(data.resolve("blog-authorship/posts.csv.gz")))
                .words("party", "game", "work", "family", "book", "house", "love", "school")
                .wordClasses(Stream.of("empath.tsv", "mfd2.dic", "mpqa-subjectivity.tff.gz", "wordnet-affect")
                        .map(name ->
                                WordClasses.read(data.resolve("word-classes").resolve(name)))
                        .toArray(WordClasses[]::new));
    }
}
