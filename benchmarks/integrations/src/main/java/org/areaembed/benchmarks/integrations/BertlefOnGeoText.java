package org.areaembed.benchmarks.integrations;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.areaembed.Progress;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.bert.Bertlef;
import org.areaembed.bert.MiniLm;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.ComparisonPlan;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** BERTLEF beside PV-DBOW on GeoText's counties. Its arguments are the data folder and a folder for MiniLM. */
public final class BertlefOnGeoText {
    private static final int POSTS_PER_COUNTY = 30;

    private BertlefOnGeoText() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Areas areas = Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID");
        Posts posts = Posts.read(data.resolve("geotext/posts.csv.gz"));
        Corpus corpus = areas.collect(posts);
        Posts part = sample(areas.place(posts));
        Corpus few = areas.collect(part);
        System.err.println(corpus + "\n" + few);
        Bertlef bertlef =
                Bertlef.of(MiniLm.unpack(Path.of(args[1])), areas.place(part)).progress(Progress.console());
        UnaryOperator<Corpus> cut = whole -> few.without(whole.removedWords());

        ComparisonPlan plan = Comparison.of(corpus).withBaselines().withoutInSample();
        plan = addRows(plan, "BERTLEF", bertlef, cut);
        plan = addRows(plan, "PV-DBOW", PvDbow.create(), cut);
        plan = addRows(plan, "PV-DBOW, all posts", PvDbow.create(), UnaryOperator.identity());
        System.err.println(plan.on(Variants.read(data.resolve("word-lists/han-baldwin-2011-pairs.tsv"))));
    }

    /** The three rows that smooth afterward share one training. */
    private static ComparisonPlan addRows(
            ComparisonPlan plan, String name, IterativeEmbedder embedder, UnaryOperator<Corpus> cut) {
        Map<Corpus, AreaVectors> trained = new HashMap<>();
        Embedder plain = corpus -> trained.computeIfAbsent(corpus, key -> embedder.fit(cut.apply(key)));
        return plan.add(name, timed(name, plain))
                .add(
                        name + " AKS 10",
                        timed(
                                name + " AKS 10",
                                plain.then(AdaptiveKernel.create().multiplier(10))))
                .add(name + " retrofitted", timed(name + " retrofitted", plain.then(Retrofitting.create())))
                .add(
                        name + " alternating",
                        timed(
                                name + " alternating",
                                corpus -> embedder.alternating(Retrofitting.create())
                                        .fit(cut.apply(corpus))));
    }

    private static Embedder timed(String name, Embedder embedder) {
        return corpus -> Stopwatch.time(name, () -> embedder.fit(corpus));
    }

    private static Posts sample(PlacedPosts placed) {
        Map<String, List<Post>> byCounty = new TreeMap<>();
        placed.forEach((id, post) ->
                byCounty.computeIfAbsent(id, key -> new ArrayList<>()).add(post));
        Random random = new Random(1);
        byCounty.values().forEach(posts -> Collections.shuffle(posts, random));
        return Posts.of(byCounty.values().stream()
                .flatMap(posts -> posts.stream().limit(POSTS_PER_COUNTY))
                .toList());
    }
}
