package org.areaembed.examples.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.Smoother;
import org.areaembed.eval.Comparison;
import org.areaembed.examples.extensions.MedianSmoother;
import org.areaembed.settings.Pipeline;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every smoother must do, on whole vectors and on those with empty cells. */
class SmootherConformanceTest {
    private static final Corpus CORPUS = SmallMap.CORPUS;
    private static final PvDbow PV_DBOW = PvDbow.create().dimensions(4).epochs(3);
    private static final List<AreaVectors> INPUTS = List.of(PV_DBOW.fit(CORPUS), SmallMap.PREFERENCE.fit(CORPUS));

    /** Knows nothing of empty cells. */
    private static final Smoother TOWARD_FIRST_NEIGHBOR = (vectors, graph) -> {
        Map<String, float[]> result = new HashMap<>();
        for (String id : vectors.ids()) {
            float[] own = vectors.vector(id);
            graph.neighbors(id).stream()
                    .filter(vectors::has)
                    .findFirst()
                    .map(vectors::vector)
                    .ifPresent(other -> {
                        for (int i = 0; i < own.length; i++) {
                            own[i] = 0.9f * own[i] + 0.1f * other[i];
                        }
                    });
            result.put(id, own);
        }
        return vectors.with(result);
    };

    /** Knows nothing of a reach. */
    private static final Smoother FLOOD = (vectors, graph) -> vectors.with(graph.ids().stream()
            .collect(Collectors.toMap(
                    id -> id,
                    id -> vectors.vector(vectors.has(id) ? id : vectors.ids().get(0)))));

    static Stream<Smoother> smoothers() {
        return Stream.of(
                Retrofitting.create(),
                Retrofitting.anchored(),
                AdaptiveKernel.create().multiplier(3),
                new MedianSmoother(),
                TOWARD_FIRST_NEIGHBOR.named("toward the first neighbor"),
                FLOOD.named("flood"));
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void givesTheSameBitsForAnyThreadsAndLeavesItsInputAlone(Smoother smoother) {
        for (AreaVectors input : INPUTS) {
            double[][] before = input.toArray();
            assertThat(Pipeline.create().threads(1).get(() -> input.smooth(smoother)))
                    .isEqualTo(Pipeline.create().threads(4).get(() -> input.smooth(smoother)));
            assertThat(input.toArray()).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void keepsEvidenceAndProvenanceThroughSaving(Smoother smoother, @TempDir Path folder) {
        for (AreaVectors input : INPUTS) {
            input.smooth(smoother).save(folder.resolve("smoothed.vectors"));
            AreaVectors smoothed = AreaVectors.load(folder.resolve("smoothed.vectors"));
            assertThat(input.isSmoothed()).isFalse();
            assertThat(smoothed.isSmoothed()).isTrue();
            assertThat(smoothed.provenance()).isEqualTo(input.provenance().then(smoother.description()));
            for (String id : CORPUS.ids()) {
                assertThat(smoothed.evidence(id)).isEqualTo(input.evidence(id));
                assertThat(smoothed.evidence(id, 1)).isEqualTo(input.evidence(id, 1));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void neverCreepsBeyondItsReach(Smoother smoother) {
        AreaGraph graph = CORPUS.graph();
        List<String> near = graph.ids().stream()
                .filter(id ->
                        SmallMap.hasPosts(id) || graph.neighbors(id).stream().anyMatch(SmallMap::hasPosts))
                .toList();
        assertThat(near).hasSizeLessThan(graph.size());
        Smoother everywhere = smoother.over(graph.linkingRegions(id -> "all"));
        for (AreaVectors input : INPUTS) {
            assertThat(input.smooth(smoother)
                            .smooth(smoother)
                            .smooth(everywhere)
                            .ids())
                    .containsAll(input.ids())
                    .isSubsetOf(near);
            assertThat(input.smooth(everywhere.reach(0)).ids()).isEqualTo(input.ids());
        }
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void anEmptyCellCountsAsNoValue(Smoother smoother) {
        Map<String, float[]> cells = new HashMap<>();
        Map<String, double[]> evidence = new HashMap<>();
        for (String id : INPUTS.get(1).ids()) {
            double amount = INPUTS.get(1).evidence(id, 1);
            cells.put(id, new float[] {2, amount > 0 ? 7 : Float.NaN, Float.NaN});
            evidence.put(id, new double[] {1, amount, 0});
        }
        assertThat(evidence.values()).anyMatch(amounts -> amounts[1] == 0);
        AreaVectors smoothed =
                AreaVectors.of(CORPUS, "constants", cells, evidence).smooth(smoother);
        for (String id : smoothed.ids()) {
            float[] row = smoothed.vector(id);
            assertThat(row[0]).isCloseTo(2, within(1e-4f));
            if (smoothed.evidence(id, 1) > 0 || !Float.isNaN(row[1])) {
                assertThat(row[1]).isCloseTo(7, within(1e-4f));
            }
            assertThat(row[2]).isNaN();
        }
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void worksAfterAndBetweenEpochsAndInAComparison(Smoother smoother) {
        assertThat(PV_DBOW.then(smoother).fit(CORPUS)).isEqualTo(INPUTS.get(0).smooth(smoother));
        Embedder alternating = PV_DBOW.alternating(smoother);
        assertThat(alternating.fit(CORPUS).ids())
                .isEqualTo(INPUTS.get(0).smooth(smoother).ids());
        Comparison comparison =
                Comparison.of(CORPUS).withoutInSample().add("mine", alternating).on(Variants.of("pop/soda"));
        assertThat(comparison.heldOutR2("mine")).isFinite();
        assertThat(comparison
                        .toTable()
                        .texts("made_by")
                        .get(comparison.methods().indexOf("mine")))
                .contains(smoother.betweenEpochs().description());
    }

    @ParameterizedTest
    @MethodSource("smoothers")
    void stopsWhenInterrupted(Smoother smoother) {
        INPUTS.forEach(input -> SmallMap.assertStopsWhenInterrupted(() -> input.smooth(smoother)));
    }

    @Test
    void aSmootherMayNotChangeTheLengthOfTheVectors() {
        Smoother cutting = (given, graph) -> given.with(Map.of(given.ids().get(0), new float[given.dimensions() + 1]));
        assertThatThrownBy(() -> INPUTS.get(0).smooth(cutting.named("Cut")))
                .hasMessageContainingAll("The smoother Cut", "returned length");
    }

    @Test
    void aWiderReachPassesThroughNamesAndGraphs() {
        AreaVectors input = INPUTS.get(1);
        for (Smoother smoother : List.of(FLOOD, Retrofitting.create(), AdaptiveKernel.create())) {
            Smoother wide = smoother.named("mine").over(CORPUS.graph()).reach(2);
            assertThat(input.smooth(wide).ids())
                    .isEqualTo(input.idsWithinReach(2))
                    .hasSizeGreaterThan(input.idsWithinReach(1).size());
            assertThat(wide.description()).startsWith("mine.reach(2).over(graph ");
        }
        assertThat(FLOOD.reach(3).reach(2).description()).isEqualTo("custom.reach(2)");
        assertThat(Retrofitting.create().named("mine").betweenEpochs().smooth(INPUTS.get(0), CORPUS.graph()))
                .isEqualTo(INPUTS.get(0).smooth(Retrofitting.create().iterations(1)));
    }
}
