package org.areaembed.examples.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.examples.extensions.RandomProjection;
import org.areaembed.reduce.Pca;
import org.areaembed.reduce.Reducer;
import org.areaembed.reduce.Tsne;
import org.areaembed.settings.Pipeline;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every reducer must do. */
class ReducerConformanceTest {
    private static final AreaVectors VECTORS = PvDbow.create()
            .dimensions(8)
            .then(Retrofitting.create().iterations(1))
            .fit(SmallMap.CORPUS);

    static Stream<Reducer> reducers() {
        Reducer lambda =
                rows -> Stream.of(rows).map(row -> Arrays.copyOf(row, 3)).toArray(double[][]::new);
        return Stream.of(
                Pca.create(), Tsne.create().iterations(20), new RandomProjection(3, 1), lambda.named("first three"));
    }

    @ParameterizedTest
    @MethodSource("reducers")
    void givesTheSameBitsForAnyThreadsAndLeavesItsInputAlone(Reducer reducer) {
        double[][] rows = VECTORS.toArray();
        assertThat(Pipeline.create().threads(1).get(() -> reducer.reduce(rows)))
                .isDeepEqualTo(Pipeline.create().threads(4).get(() -> reducer.reduce(rows)));
        assertThat(rows).isDeepEqualTo(VECTORS.toArray());
    }

    @ParameterizedTest
    @MethodSource("reducers")
    void keepsTheOrderOfTheRows(Reducer reducer) {
        double[][] rows = VECTORS.toArray();
        rows[5] = rows[1];
        double[][] reduced = reducer.reduce(rows);
        assertThat(reduced).hasDimensions(rows.length, 3);
        assertThat(reduced[5]).isEqualTo(reduced[1]).isNotEqualTo(reduced[2]);
    }

    @ParameterizedTest
    @MethodSource("reducers")
    void keepsAreasEvidenceAndProvenanceThroughSaving(Reducer reducer, @TempDir Path folder) {
        VECTORS.reduce(reducer).save(folder.resolve("reduced.vectors"));
        AreaVectors reduced = AreaVectors.load(folder.resolve("reduced.vectors"));
        assertThat(reduced.ids()).isEqualTo(VECTORS.ids());
        assertThat(reduced.ids()).allMatch(id -> reduced.evidence(id) == VECTORS.evidence(id));
        assertThat(reduced.isSmoothed()).isTrue();
        assertThat(reduced.provenance()).isEqualTo(VECTORS.provenance().then(reducer.description()));
        assertThat(reducer.description()).doesNotContain("custom", "@");
    }

    @ParameterizedTest
    @MethodSource("reducers")
    void isNeverGivenAnEmptyCell(Reducer reducer) {
        assertThatThrownBy(() -> SmallMap.PREFERENCE.then(reducer).fit(SmallMap.CORPUS))
                .hasMessageContaining("Smooth the vectors first");
    }

    @ParameterizedTest
    @MethodSource("reducers")
    void stopsWhenInterrupted(Reducer reducer) {
        SmallMap.assertStopsWhenInterrupted(() -> VECTORS.reduce(reducer));
    }
}
