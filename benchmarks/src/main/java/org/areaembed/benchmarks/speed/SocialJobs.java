package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.BLOGS;
import static org.areaembed.benchmarks.speed.Input.GEOTEXT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.corpus.AreaTable;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.demographic.DisparityAudit;
import org.areaembed.demographic.Score;
import org.areaembed.usage.WordClasses;
import org.areaembed.usage.WordUsage;

/** Demographic models, audits and word usage. */
final class SocialJobs {
    private SocialJobs() {}

    static List<Job<?>> all() {
        return List.of(
                Job.of("DemographicTrainer", SocialJobs::linked, DemographicTrainer.create()::fit)
                        .on(GEOTEXT),
                Job.of(
                                "DemographicModel.infer",
                                SocialJobs::published,
                                SocialJobs::texts,
                                (model, texts) ->
                                        texts.stream().map(model::infer).toList())
                        .then((workload, shares) -> Stopwatch.report("posts", shares.size()))
                        .on(GEOTEXT),
                Job.of(
                                "DisparityAudit",
                                Workload::posts,
                                posts -> DisparityAudit.create()
                                        .run(
                                                posts.withoutRetweets(),
                                                posts,
                                                post -> Score.of(post.text().contains("lol"))))
                        .on(GEOTEXT),
                Job.of("WordUsage", SocialJobs::usage, WordUsage::run).on(BLOGS));
    }

    private static DemographicPosts linked(Workload workload) {
        return DemographicPosts.of(
                workload.areas().place(workload.posts().withoutRetweets()),
                AreaTable.read(workload.data.resolve("us-counties/demographics.csv"), "GEOID"),
                "pct_black",
                "pct_hispanic",
                "pct_asian",
                "pct_white");
    }

    private static DemographicModel published(Workload workload) {
        Path folder = workload.data.resolve("twitteraae-model");
        return DemographicModel.readTwitterAae(
                folder.resolve("model_vocab.txt.gz"), folder.resolve("model_count_table.txt.gz"));
    }

    private static List<String> texts(Workload workload) {
        List<String> texts = new ArrayList<>();
        workload.posts().forEach(post -> texts.add(post.text()));
        return texts;
    }

    /** The paper's whole experiment for gender. */
    private static WordUsage usage(Workload workload) {
        return WordUsage.of(workload.posts())
                .by("gender")
                .wordClasses(Stream.of("empath.tsv", "mfd2.dic", "mpqa-subjectivity.tff.gz", "wordnet-affect")
                        .map(name -> WordClasses.read(
                                workload.data.resolve("word-classes").resolve(name)))
                        .toArray(WordClasses[]::new));
    }
}
