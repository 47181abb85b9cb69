package org.areaembed.smooth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.spatial.AreaGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SmoothersTest {
    private static final float NONE = Float.NaN;

    /** One-dimensional vectors on a chain; an area with no posts has none. */
    private static AreaVectors line(int[] posts, float... values) {
        Map<String, float[]> vectors = new HashMap<>();
        for (int area = 0; area < values.length; area++) {
            if (posts[area] > 0) {
                vectors.put(String.valueOf(area), new float[] {values[area]});
            }
        }
        return AreaVectors.of(Fixtures.corpusWithPosts(posts), "line", vectors);
    }

    private static void assertValues(AreaVectors vectors, double... expected) {
        assertThat(vectors.graph().ids().stream()
                        .mapToDouble(id -> vectors.has(id) ? vectors.vector(id)[0] : NONE)
                        .toArray())
                .containsExactly(expected, within(1e-5));
    }

    static Stream<Smoother> all() {
        return Stream.of(Retrofitting.create(), Retrofitting.anchored(), AdaptiveKernel.create());
    }

    @Test
    void retrofittingMovesAllAreasAtOnce() {
        AreaVectors vectors = line(new int[] {1, 1, 1}, 8, 0, 0);
        assertValues(vectors.smooth(Retrofitting.create().iterations(1)), 4, 2, 0);
        assertValues(vectors.smooth(Retrofitting.create().iterations(2)), 3, 2, 1);
        assertValues(vectors.smooth(Retrofitting.create()), 2, 2, 2);
    }

    @Test
    void anchoredRetrofittingKeepsHalfOfTheOriginal() {
        AreaVectors vectors = line(new int[] {1, 1, 1}, 8, 0, 0);
        assertValues(vectors.smooth(Retrofitting.anchored().iterations(2)), 5, 1, 1);
        assertValues(vectors.smooth(Retrofitting.anchored().iterations(60)), 14.0 / 3, 4.0 / 3, 2.0 / 3);
        assertThat(vectors.smooth(Retrofitting.anchored().betweenEpochs()))
                .isEqualTo(vectors.smooth(Retrofitting.anchored()));
    }

    @Test
    void retrofittingTakesTheCallersGraphAndLeavesIslandsAlone() {
        AreaVectors vectors = line(new int[] {1, 1, 1}, 8, 5, 0);
        AreaGraph regions = vectors.graph().linkingRegions(id -> id.equals("1") ? "b" : "a");
        assertValues(vectors.smooth(Retrofitting.create().over(regions)), 4, 5, 4);
        assertThatThrownBy(() -> vectors.smooth(Retrofitting.create().over(Fixtures.chain(4))))
                .hasMessageContaining("not over the areas");
    }

    @Test
    void anotherGraphNeitherLosesLinksNorWidensTheReach() {
        AreaVectors vectors = line(new int[] {1, 0, 0, 0}, 3);
        assertThat(vectors.graph().linking(Map.of("0", List.of("3"))).neighbors("3"))
                .containsExactly("0", "2");
        assertValues(
                vectors.smooth(Retrofitting.create().over(vectors.graph().linkingRegions(id -> "all"))),
                3,
                3,
                NONE,
                NONE);
    }

    @ParameterizedTest
    @MethodSource("all")
    void borrowingNeverCreepsBeyondItsReach(Smoother smoother) {
        AreaVectors smoothed =
                line(new int[] {1, 1, 0, 0, 0}, 3, 3).smooth(smoother).smooth(smoother);
        assertValues(smoothed, 3, 3, 3, NONE, NONE);
        assertThat(smoothed.ids()).filteredOn(smoothed::isBorrowed).containsExactly("2");
    }

    @Test
    void reachCanBeSet() {
        AreaVectors vectors = line(new int[] {1, 0, 0, 0}, 3);
        assertValues(vectors.smooth(Retrofitting.create().reach(0)), 3, NONE, NONE, NONE);
        assertValues(vectors.smooth(AdaptiveKernel.create().reach(2)), 3, 3, 3, NONE);
    }

    @Test
    void adaptiveKernelWidensUntilItHasEnoughPosts() {
        // The mean is 4 posts. Area 0 needs 1 and 2; area 1 needs both its neighbors; area 2 needs nobody.
        AreaVectors smoothed = line(new int[] {1, 1, 10}, 1, 10, 100)
                .smooth(AdaptiveKernel.create().multiplier(1));
        double half = Math.exp(-0.125);
        double edge = Math.exp(-0.5);
        assertValues(
                smoothed, (1 + 10 * half + 100 * edge) / (1 + half + edge), (10 + 101 * edge) / (1 + 2 * edge), 100);
    }

    @Test
    void adaptiveKernelGivesEachColumnItsOwnNeighborhood() {
        AreaVectors vectors = AreaVectors.of(
                Fixtures.corpusWithPosts(1, 1),
                "shares",
                Map.of("0", new float[] {0.2f, NONE}, "1", new float[] {0.8f, 0.6f}),
                Map.of("0", new double[] {9, 0}, "1", new double[] {1, 4}));
        assertThatThrownBy(vectors::rank).hasMessageContaining("cells without data");
        AreaVectors smoothed = vectors.smooth(AdaptiveKernel.create().multiplier(1));
        double edge = Math.exp(-0.5);
        assertValues(smoothed, 0.2, (0.8 + 0.2 * edge) / (1 + edge));
        assertThat(smoothed.vector("0")[1]).isEqualTo(0.6f);
    }
}
