package org.areaembed.internal.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.fields.CommonValue;
import org.areaembed.internal.fields.Trials;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;

/** Three stretches of a long road are listed. The people of the first changed much, those of the second less, and those of the third by chance. */
class PatchesTest {
    private static final int AREAS = 100;
    private static final List<double[]> ROAD = IntStream.range(0, AREAS)
            .mapToObj(area -> new GeoPoint(0, 0.1 * area).unitVector())
            .toList();
    private static final int[] REAL =
            IntStream.concat(IntStream.range(0, 20), IntStream.range(40, 50)).toArray();
    private static final int[] CHANCE = IntStream.range(80, 85).toArray();
    private static final int[] ALL =
            IntStream.concat(IntStream.of(REAL), IntStream.of(CHANCE)).toArray();

    private static final Patches PATCHES = new Patches(
            ROAD,
            CommonValue.of(Trials.of(IntStream.range(0, AREAS)
                    .mapToObj(area -> new Trials.Count(area, area < 20 ? 18 : area < 50 ? 14 : 12, 20, 0, 0, 0, 0, 1))
                    .toList())),
            0);

    @Test
    void aSecondRegionStaysAndAnIslandOfChanceGoes() {
        assertThat(PATCHES.borneOut(new int[][] {ALL, {70, 71}}, 0)).isDeepEqualTo(new int[][] {REAL, {}});
    }

    @Test
    void theClearestPatchAlwaysStays() {
        assertThat(PATCHES.borneOut(new int[][] {CHANCE, {}}, 0)[0]).isEqualTo(CHANCE);
    }

    @Test
    void aChangeEverywhereNeedsNoPatch() {
        assertThat(PATCHES.borneOut(new int[][] {ALL, {70, 71}}, 1)).isDeepEqualTo(new int[][] {ALL, {}});
    }
}
