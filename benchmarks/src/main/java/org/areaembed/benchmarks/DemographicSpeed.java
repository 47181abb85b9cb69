package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.geo.Areas;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Times inference and training on GeoText, on one thread. Its argument is the data folder. */
public final class DemographicSpeed {
    private static final int ROUNDS = 10;
    private static final int SWEEPS = 150;

    private DemographicSpeed() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Posts posts = Posts.read(data.resolve("geotext/posts.csv.gz"));
        DemographicModel model = DemographicModel.readTwitterAae(
                data.resolve("twitteraae-model/model_vocab.txt.gz"),
                data.resolve("twitteraae-model/model_count_table.txt.gz"));
        List<String> texts = new ArrayList<>();
        posts.forEach(post -> texts.add(post.text()));
        List<List<String>> tokens =
                texts.stream().map(Tokenizer.social()::tokenize).toList();
        perSecond(
                "tweets from tokens",
                ROUNDS * tokens.size(),
                () -> IntStream.range(0, ROUNDS).forEach(round -> tokens.forEach(model::infer)));
        perSecond(
                "tweets from text",
                ROUNDS * texts.size(),
                () -> IntStream.range(0, ROUNDS).forEach(round -> texts.forEach(model::infer)));

        Areas counties = Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID");
        AreaTable census = AreaTable.read(data.resolve("us-counties/demographics.csv"), "GEOID");
        List<Post> all = new ArrayList<>();
        posts.withoutRetweets().forEach(all::add);
        Random random = new Random(1);
        for (int copies : new int[] {1, 4}) {
            PlacedPosts placed = counties.place(Posts.of(IntStream.range(0, copies)
                    .boxed()
                    .flatMap(copy -> all.stream().map(post -> byAnother(post, copy, random)))
                    .toList()));
            double before = Stopwatch.liveMegabytes();
            DemographicPosts linked =
                    DemographicPosts.of(placed, census, "pct_black", "pct_hispanic", "pct_asian", "pct_white");
            DemographicTrainer.create()
                    .sweeps(2)
                    .progress((task, done, total) -> Stopwatch.report(
                            "megabytes for " + linked.tokenCount() + " tokens", Stopwatch.liveMegabytes() - before))
                    .fit(linked);
            perSecond(
                    "updates on " + linked.tokenCount() + " tokens",
                    (double) SWEEPS * linked.tokenCount(),
                    () -> DemographicTrainer.create().sweeps(SWEEPS).fit(linked));
        }
    }

    /** The same words in another order, since a copy would be left out of training. */
    private static Post byAnother(Post post, int copy, Random random) {
        List<String> words = Arrays.asList(post.text().split(" "));
        Collections.shuffle(words, random);
        GeoPoint point = post.location().orElseThrow();
        return Post.of(String.join(" ", words))
                .at(point.latitude(), point.longitude())
                .by(post.author().orElseThrow() + "-" + copy);
    }

    private static void perSecond(String name, double items, Runnable work) {
        long start = System.nanoTime();
        work.run();
        Stopwatch.report(name + " a second", items * 1e9 / (System.nanoTime() - start));
    }
}
