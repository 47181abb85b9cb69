package org.areaembed.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.threads.Workers;
import org.junit.jupiter.api.Test;

class NearestRowsTest {
    /** Whole numbers, so that distances are exact and often tie. */
    private static float[][] points(int count, int columns, int values) {
        Random random = new Random(1);
        return Stream.generate(() -> Dense.toFloats(
                        random.ints(columns, 0, values).asDoubleStream().toArray()))
                .limit(count)
                .toArray(float[][]::new);
    }

    private static int[] bySorting(float[][] points, int row, int count) {
        double[] distances = Stream.of(points)
                .mapToDouble(point -> MathArrays.distance(Dense.toDoubles(point), Dense.toDoubles(points[row])))
                .toArray();
        return IntStream.range(0, points.length)
                .filter(other -> other != row)
                .boxed()
                .sorted(Comparator.comparingDouble(other -> distances[other]))
                .limit(count)
                .mapToInt(other -> other)
                .toArray();
    }

    @Test
    void fewRowsGetTheirExactNeighborsWithTiesByRow() {
        for (int values : new int[] {1, 5}) {
            float[][] points = points(900, 4, values);
            NearestRows nearest = NearestRows.of(points, 7);
            for (int row = 0; row < points.length; row += 37) {
                assertThat(nearest.rows()[row]).isEqualTo(bySorting(points, row, 7));
            }
        }
    }

    @Test
    void aQuarterOfTheBucketsHoldNearlyAllNeighborsForAnyThreads() {
        float[][] points = points(6000, 4, 200);
        int[][] found =
                Workers.within(3, null, () -> NearestRows.of(points, 10, 1500)).rows();
        assertThat(Arrays.deepEquals(
                        found,
                        Workers.within(1, null, () -> NearestRows.of(points, 10, 1500))
                                .rows()))
                .isTrue();
        long hits = IntStream.range(0, 50)
                .mapToLong(row -> IntStream.of(bySorting(points, row, 10))
                        .filter(other -> IntStream.of(found[row]).anyMatch(each -> each == other))
                        .count())
                .sum();
        assertThat(hits).isGreaterThan(485);
    }

    @Property(seed = "1", tries = 60)
    void bothKernelsMeasureAlike(
            @ForAll @IntRange(min = 1, max = 100) int count, @ForAll @IntRange(min = 1, max = 11) int dimensions) {
        Random random = new Random(count);
        float[][] columns = Stream.generate(
                        () -> Dense.toFloats(random.doubles(100).toArray()))
                .limit(dimensions)
                .toArray(float[][]::new);
        float[] origin = Dense.toFloats(random.doubles(dimensions).toArray());
        float[] plain = new float[100], fastest = new float[100];
        Kernel.plain().squaredDistances(columns, origin, count, plain);
        Kernel.fastest().squaredDistances(columns, origin, count, fastest);
        assertThat(fastest).isEqualTo(plain);
    }
}
