package org.areaembed.examples;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.atlas.Atlas;
import org.areaembed.atlas.Findings;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.ComparisonPlan;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.reduce.Pca;
import org.areaembed.sample.Sample;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Posts and boundaries in; the whole study out, as an atlas and a map. It runs on the synthetic sample, or on the files named by system properties. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        try {
            run(System.getProperties(), System.out, Progress.console());
        } catch (AreaEmbedException | IllegalArgumentException e) {
            System.err.println(e.getMessage());
            System.exit(1);
        }
    }

    static void run(Properties options, PrintStream out, Progress progress) {
        Areas areas;
        Posts posts;
        String title;
        Optional<Variants> pairs =
                Optional.ofNullable(options.getProperty("pairs")).map(Path::of).map(Variants::read);
        if (Stream.of("posts", "areas", "id").noneMatch(options::containsKey)) {
            Sample sample = Sample.create();
            out.println(sample);
            areas = sample.areas();
            posts = sample.posts();
            pairs = pairs.or(() -> Optional.of(everyFourth(sample.variants())));
            title = "Dialects of an imaginary island (synthetic data)";
        } else {
            Path postsFile = Path.of(require(options, "posts"));
            posts = Posts.read(postsFile);
            areas = Areas.read(Path.of(require(options, "areas")), require(options, "id"));
            title = "Language by area in " + postsFile.getFileName();
        }
        out.println(areas);
        Atlas atlas = Atlas.of(areas, posts).title(title).progress(progress);
        boolean hasOwnPairs = options.containsKey("pairs");
        atlas = hasOwnPairs ? atlas.pairs(pairs.orElseThrow()) : atlas;
        Findings findings = atlas.findings();
        out.println(findings.corpus().report());

        if (pairs.isPresent()) {
            Comparison table = compare(areas.place(posts), pairs.get(), hasOwnPairs, progress);
            out.println(table);
            atlas = atlas.comparison(table);
        } else {
            out.println("To map your own variants and compare methods on them, add -Dpairs=pairs.tsv.");
        }
        out.println(findings);

        Path map = Path.of(options.getProperty("map", "dialects.png"));
        mapOf(findings, areas).title(title).save(map);
        out.println("The map is in " + map.toAbsolutePath());
        Path page = Path.of(options.getProperty("atlas", "atlas.html"));
        atlas.save(page);
        out.println("The atlas is in " + page.toAbsolutePath());
    }

    /** Without confirmed regions, smoothed colors would show dialects that are not there. */
    private static AreaMap mapOf(Findings findings, Areas areas) {
        Corpus corpus = findings.corpus();
        return findings.vectors()
                .map(vectors ->
                        AreaMap.of(areas).colors(vectors.reduce(Pca.create().dimensions(3))))
                .orElseGet(() -> AreaMap.of(areas)
                        .values(new AreaValues(
                                "Posts",
                                corpus.graph(),
                                corpus.ids().stream()
                                        .mapToDouble(
                                                id -> corpus.postCount(id) == 0 ? Double.NaN : corpus.postCount(id))
                                        .toArray())));
    }

    /** The paper's methods take minutes, so they run only on pairs that were asked for. */
    private static Comparison compare(PlacedPosts posts, Variants pairs, boolean withPaperMethods, Progress progress) {
        Corpus corpus = posts.progress(progress).collect(Tokenizer.social().phrases(pairs.words()));
        ComparisonPlan plan =
                Comparison.of(corpus).add("SpatialLsa", SpatialLsa.create()).progress(progress);
        return (withPaperMethods
                        ? plan.withPaperMethods()
                        : plan.add("PV-DBOW alternating", PvDbow.create().alternating(Retrofitting.create()))
                                .withoutInSample())
                .on(pairs);
    }

    /** A comparison removes its pairs before training, and the sample has no other regional words. */
    private static Variants everyFourth(Variants pairs) {
        return Variants.of(IntStream.range(0, pairs.size())
                .filter(pair -> pair % 4 == 0)
                .mapToObj(pairs::get)
                .toList());
    }

    private static String require(Properties options, String name) {
        String value = options.getProperty(name);
        if (value == null) {
            throw new IllegalArgumentException(
                    "-D" + name + " is missing. Give all of -Dposts=posts.csv -Dareas=areas.geojson -Did=property.");
        }
        return value;
    }
}
