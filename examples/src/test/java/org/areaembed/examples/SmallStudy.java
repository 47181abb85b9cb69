package org.areaembed.examples;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.Disparity;
import org.areaembed.demographic.DisparityAudit;
import org.areaembed.demographic.Score;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.result.Table;
import org.areaembed.sample.Sample;
import org.areaembed.survey.Survey;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.TopicSearch;
import org.areaembed.usage.WordUsage;

/** A few posts in a few large areas, on which every method runs in a moment. */
final class SmallStudy {
    static final Sample SAMPLE = Sample.create().postCount(3000);
    static final Areas AREAS = withTwoGroups(SAMPLE.areas().grid(25));
    static final Posts POSTS = SAMPLE.posts();
    static final Corpus CORPUS = AREAS.collect(POSTS);
    static final PvDbow EMBEDDER = PvDbow.create().dimensions(6).epochs(3);
    static final AreaVectors VECTORS = EMBEDDER.fit(CORPUS);
    static final Variants PAIRS = Variants.of("soda/pop", "sub/hoagie");
    static final double[][] X = {{0, 1.2}, {0, 0.4}, {1, 2.5}, {1, 1.9}, {1, 0.7}, {0, 2.2}};
    static final double[] Y = {0, 1, 7, 5, 2, 0};

    static final Posts INTERVIEWS = Posts.of(IntStream.range(0, 12)
            .mapToObj(speaker -> Post.of(
                            List.of("eg veit ikkje", "jæ vet kke", "æ veit itt").get(speaker % 3)
                                    + " ja".repeat(speaker))
                    .with("speaker", "s" + speaker)
                    .with("dialect", "d" + speaker % 3)
                    .with("transcriber", "t" + speaker % 2))
            .toList());

    private SmallStudy() {}

    static DemographicPosts demographicPosts() {
        return DemographicPosts.of(AREAS.place(POSTS), AREAS.table(), "north", "south");
    }

    static Disparity audit(DisparityAudit audit) {
        return audit.resamples(200)
                .run(
                        POSTS.filter("no soda", post -> post.text().contains("soda")),
                        POSTS,
                        post -> Score.of(post.text().contains("pop")));
    }

    static WordUsage usage() {
        return WordUsage.of(POSTS)
                .by(
                        "half",
                        post -> post.location()
                                .map(point -> point.latitude()
                                                > AREAS.point(AREAS.ids().get(AREAS.size() / 2))
                                                        .latitude()
                                        ? "north"
                                        : "south"))
                .words("near", "unicorn")
                .examplesPerGroup(40)
                .folds(2);
    }

    static TopicSearch topicSearch() {
        return TopicSearch.create()
                .units(TopicSearch.Units.WORDS)
                .components(3, 4)
                .against("dialect");
    }

    /** The first word of each post as its answer to one item, and the last as that to another. */
    static Survey survey(Path folder) {
        Path file = folder.resolve("survey.csv");
        List<List<String>> rows = new ArrayList<>();
        AREAS.place(POSTS).forEach((id, post) -> {
            List<String> words = Tokenizer.social().tokenize(post.text());
            rows.add(List.of(id, words.get(0), words.get(words.size() - 1)));
        });
        Table.of(rows)
                .text("site", row -> row.get(0))
                .text("first", row -> row.get(1))
                .text("last", row -> row.get(2))
                .build()
                .exportCsv(file);
        return Survey.readRespondents(file);
    }

    static Corpora years() {
        return AREAS.collect(POSTS, Periods.years());
    }

    static SocialAxis axis() {
        return SocialAxis.of(VECTORS, AREAS.table().column("north"));
    }

    private static Areas withTwoGroups(Areas grid) {
        Function<String, Double> north = id -> 100.0 * grid.ids().indexOf(id) / grid.size();
        return grid.withProperty("north", id -> north.apply(id).toString())
                .withProperty("south", id -> String.valueOf(100 - north.apply(id)));
    }
}
