package org.areaembed.internal.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;

class PointIndexTest {
    private static List<Integer> nearest(List<GeoPoint> points, GeoPoint origin, int count) {
        List<Integer> found = new ArrayList<>();
        new PointIndex<>(points, GeoPoint::isKnown, GeoPoint::unitVector)
                .visitNearest(origin, (point, kilometers) -> found.add(point) && found.size() < count);
        return found;
    }

    @Test
    void measuresGreatCircles() {
        assertThat(new GeoPoint(0, 179.5).kilometersTo(new GeoPoint(0, -179.5))).isCloseTo(111.195, within(0.001));
        assertThat(nearest(List.of(new GeoPoint(61, 0), new GeoPoint(60, 1.5)), new GeoPoint(60, 0), 1))
                .containsExactly(1);
    }

    @Test
    void breaksTiesByOrder() {
        GeoPoint point = new GeoPoint(47, 8);
        assertThat(nearest(Collections.nCopies(7, point), point, 5)).containsExactly(0, 1, 2, 3, 4);
    }

    @Property(seed = "3", tries = 50)
    void agreesWithSorting(@ForAll long seed) {
        Random random = new Random(seed);
        List<GeoPoint> points = Stream.generate(
                        () -> new GeoPoint(180 * random.nextDouble() - 90, 360 * random.nextDouble() - 180))
                .limit(80)
                .toList();
        GeoPoint origin = new GeoPoint(random.nextInt(90), 179);
        assertThat(nearest(points, origin, 80))
                .isEqualTo(IntStream.range(0, 80)
                        .boxed()
                        .sorted(Comparator.comparingDouble(i -> origin.kilometersTo(points.get(i))))
                        .toList());
    }
}
