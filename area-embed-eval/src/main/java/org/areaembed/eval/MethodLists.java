package org.areaembed.eval;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.VariantPreference;
import org.areaembed.reduce.Pca;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/** The ready lists of methods. Each call gives new embedders, which share their training for one comparison. */
final class MethodLists {
    /** The lines of a smoothing sweep. Each names a method for every number of passes, as in "geography 5". */
    static final List<String> SERIES = List.of("alternating", "geography", "retrofitted");

    private static final int PAPER_DIMENSIONS = 300;
    private static final int PAPER_COMPONENTS = 15;
    private static final List<Integer> PAPER_MULTIPLIERS = List.of(1, 10, 100);

    private MethodLists() {}

    static Embedder geographyOnly(int passes, long seed) {
        return corpus -> {
            AreaGraph graph = corpus.graph();
            List<String> placed =
                    graph.ids().stream().filter(id -> graph.point(id).isKnown()).toList();
            if (placed.isEmpty()) {
                // Every comparison needs this baseline, and without places it knows nothing.
                return Baselines.constant().fit(corpus);
            }
            AreaVectors random = Baselines.random(PAPER_DIMENSIONS, seed).fit(corpus);
            // An unsmoothed island or group would keep a far longer vector than the rest, and spoil the regression.
            return random.with(placed.stream().collect(Collectors.toMap(id -> id, random::vector)))
                    .smooth(Retrofitting.create().iterations(passes).over(graph.linkingIslands()));
        };
    }

    static Map<String, Embedder> baselines(boolean all, long seed) {
        Map<String, Embedder> methods = new LinkedHashMap<>(Map.of(Comparison.GEOGRAPHY_ONLY, geographyOnly(50, seed)));
        if (all) {
            methods.put("constant", Baselines.constant());
            methods.put("coordinates", Baselines.coordinates());
            methods.put("random", Baselines.random(PAPER_DIMENSIONS, seed));
        }
        return methods;
    }

    static Map<String, Embedder> ofPaper(long seed, @Nullable Variants sets) {
        PvDbow pvDbow = PvDbow.create().dimensions(PAPER_DIMENSIONS).epochs(10).seed(seed);
        Embedder plain = trainedOnce(pvDbow);
        Map<String, Embedder> methods = new LinkedHashMap<>();
        methods.put("PV-DBOW", plain);
        methods.put("PV-DBOW retrofitted", plain.then(Retrofitting.create().iterations(50)));
        methods.put("PV-DBOW alternating", pvDbow.alternating(Retrofitting.create()));
        for (int multiplier : PAPER_MULTIPLIERS) {
            AdaptiveKernel kernel = AdaptiveKernel.create().multiplier(multiplier);
            methods.put("PV-DBOW AKS " + multiplier, plain.then(kernel));
            if (sets != null) {
                Embedder smoothed = VariantPreference.of(sets).then(kernel);
                methods.put("MVP AKS " + multiplier, smoothed);
                methods.put(
                        "MVP AKS " + multiplier + " PCA",
                        smoothed.then(Pca.create().dimensions(PAPER_COMPONENTS)));
            }
        }
        return methods;
    }

    static Map<String, Embedder> sweep(PvDbow pvDbow, List<Integer> passCounts, long seed) {
        Embedder plain = trainedOnce(pvDbow);
        Map<String, Embedder> methods = new LinkedHashMap<>();
        for (int passes : passCounts) {
            methods.put(
                    "retrofitted " + passes, plain.then(Retrofitting.create().iterations(passes)));
            methods.put("alternating " + passes, pvDbow.epochs(passes).alternating(Retrofitting.create()));
            methods.put("geography " + passes, geographyOnly(passes, seed));
        }
        return methods;
    }

    /** Remembers its vectors for each corpus. */
    private static Embedder trainedOnce(Embedder embedder) {
        IdentityHashMap<Corpus, AreaVectors> trained = new IdentityHashMap<>();
        return corpus -> trained.computeIfAbsent(corpus, embedder::fit);
    }
}
