package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.text.Posts;
import org.areaembed.usage.UsageResult;
import org.areaembed.usage.WordClasses;
import org.areaembed.usage.WordUsage;

/** The paper's whole experiment for gender, on the blogs. */
public final class UsageSpeed {
    private UsageSpeed() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        UsageResult result = Stopwatch.time(
                "seconds",
                () -> WordUsage.of(Posts.read(data.resolve("blog-authorship/posts.csv.gz")))
                        .by("gender")
                        .wordClasses(Stream.of("empath.tsv", "mfd2.dic", "mpqa-subjectivity.tff.gz", "wordnet-affect")
                                .map(name -> WordClasses.read(
                                        data.resolve("word-classes").resolve(name)))
                                .toArray(WordClasses[]::new))
                        .progress(Progress.console())
                        .run());
        Stopwatch.report("live heap, MB", Stopwatch.liveMegabytes());
        Stopwatch.report("words scored", result.scoredWords().size());
        Stopwatch.report("words that differ", result.differingWords().size());
        Stopwatch.report("mean accuracy, %", 100 * result.meanAccuracy().estimate());
    }
}
