package org.areaembed.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class NearPointsTest {
    private final Random random = new Random(3);
    private final float[][] points = Stream.generate(
                    () -> Dense.toFloats(random.doubles(6).toArray()))
            .limit(4000)
            .toArray(float[][]::new);

    @Test
    void upToItsLimitItIsExact() {
        NearPoints search = new NearPoints(points, points.length);
        for (int point = 0; point < 10; point++) {
            assertThat(search.nearest(points[point], 5)).isEqualTo(trulyNearest(point));
        }
    }

    @Test
    void aTwelfthOfThePointsHoldsNearlyAllOfTheNearest() {
        NearPoints search = new NearPoints(points, points.length / 8);
        long hits = IntStream.range(0, 40)
                .mapToLong(point -> IntStream.concat(
                                Arrays.stream(search.nearest(points[point], 5)), Arrays.stream(trulyNearest(point)))
                        .distinct()
                        .count())
                .map(either -> 10 - either)
                .sum();
        assertThat(hits).isGreaterThanOrEqualTo(190);
    }

    @Test
    void fewerPointsThanWantedAreAllGivenWithTiesInOrder() {
        assertThat(new NearPoints(new float[][] {{2}, {0}, {2}}, 10).nearest(new float[] {3}, 5))
                .containsExactly(0, 2, 1);
    }

    private int[] trulyNearest(int point) {
        double[] away = Stream.of(points)
                .mapToDouble(other -> MathArrays.distance(Dense.toDoubles(other), Dense.toDoubles(points[point])))
                .toArray();
        return Order.rising(IntStream.range(0, away.length), other -> away[other])
                .limit(5)
                .toArray();
    }
}
