package org.areaembed.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.sample.Sample;
import org.junit.jupiter.api.Test;

class MapLayoutTest {
    private static final Areas ISLAND = Sample.create().areas();

    private static Map<List<Integer>, Integer> edgeUses(MapLayout layout) {
        Map<List<Integer>, Integer> uses = new HashMap<>();
        layout.rings.values().stream().flatMap(Stream::of).forEach(ring -> {
            for (int cell = 0; cell < ring.length; cell += 2) {
                int[] one = Arrays.copyOfRange(ring, cell, cell + 2);
                int[] other = {ring[(cell + 2) % ring.length], ring[(cell + 3) % ring.length]};
                uses.merge(
                        Arrays.compare(one, other) < 0
                                ? List.of(one[0], one[1], other[0], other[1])
                                : List.of(other[0], other[1], one[0], one[1]),
                        1,
                        Integer::sum);
            }
        });
        return uses;
    }

    private static double unsharedLength(Map<List<Integer>, Integer> uses) {
        return uses.keySet().stream()
                        .filter(edge -> uses.get(edge) == 1)
                        .mapToDouble(edge -> Math.hypot(edge.get(0) - edge.get(2), edge.get(1) - edge.get(3)))
                        .sum()
                / MapLayout.STEPS;
    }

    @Test
    void simplifyingLeavesOnlyTheCoastUnshared() {
        Map<List<Integer>, Integer> whole =
                edgeUses(new MapLayout(ISLAND, id -> true, Set.of(), 1520, 1520, size -> 0));
        // A tolerance that differs between neighbors must not part them either.
        Map<List<Integer>, Integer> thinned =
                edgeUses(new MapLayout(ISLAND, id -> true, Set.of(), 1520, 1520, size -> size / 60));
        assertThat(thinned.size()).isLessThan(whole.size() / 2);
        assertThat(unsharedLength(whole)).isLessThan(8000);
        assertThat(unsharedLength(thinned)).isBetween(0.97 * unsharedLength(whole), unsharedLength(whole));
    }

    @Test
    void theSequentialRampDarkensAtEveryStepAndTheDivergingOneToBothSides() {
        ToDoubleFunction<Color> brightness = color -> 0.2126 * Math.pow(color.getRed(), 2.2)
                + 0.7152 * Math.pow(color.getGreen(), 2.2)
                + 0.0722 * Math.pow(color.getBlue(), 2.2);
        for (IntFunction<Color> ramp : List.<IntFunction<Color>>of(
                step -> Palette.SEQUENTIAL.at(1 - step / 20.0),
                step -> Palette.DIVERGING.at(step / 40.0),
                step -> Palette.DIVERGING.at(1 - step / 40.0))) {
            assertThat(IntStream.rangeClosed(0, 20)
                            .mapToObj(ramp)
                            .mapToDouble(brightness)
                            .toArray())
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }
}
