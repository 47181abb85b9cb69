package org.areaembed.internal.layout;

import java.awt.geom.Line2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.LongCounter;
import org.areaembed.internal.threads.Workers;

/**
 * Thins the rings of many areas by Douglas and Peucker's method. Rings are cut wherever borders meet or part, and each
 * stretch is thinned alike on both its sides, so no gap opens between neighbors.
 */
final class Simplifier {
    private final LongCounter vertices = new LongCounter();
    private final BitSet junctions = new BitSet();
    private final int[] neighborhoods;
    private final float[] tolerances;

    private Simplifier(int mostVertices) {
        neighborhoods = new int[mostVertices];
        tolerances = new float[mostVertices];
    }

    /**
     * Each area's rings are x and y in turn, with no vertex repeated, and are replaced. A shared stretch takes the least
     * tolerance of its areas. A ring that shrinks to a line is dropped.
     */
    static void simplify(int[][][] areas, IntToDoubleFunction toleranceOfArea) {
        Simplifier simplifier = new Simplifier(Stream.of(areas)
                .flatMap(Stream::of)
                .mapToInt(ring -> ring.length / 2)
                .sum());
        int[][][] numbers = new int[areas.length][][];
        for (int area = 0; area < areas.length; area++) {
            Workers.stopIfInterrupted();
            float tolerance = (float) toleranceOfArea.applyAsDouble(area);
            numbers[area] = Stream.of(areas[area])
                    .map(ring -> simplifier.register(ring, tolerance))
                    .toArray(int[][]::new);
        }
        Workers.runAll(
                areas.length,
                area -> areas[area] = IntStream.range(0, areas[area].length)
                        .mapToObj(ring -> simplifier.thin(areas[area][ring], numbers[area][ring]))
                        .filter(ring -> ring.length >= 6)
                        .toArray(int[][]::new));
    }

    private int[] register(int[] ring, float tolerance) {
        int size = ring.length / 2;
        long[] keys = new long[size];
        Arrays.setAll(
                keys,
                vertex -> Hashes.mix((long) ring[2 * vertex] << 32 | Integer.toUnsignedLong(ring[2 * vertex + 1])));
        int[] numbers = vertices.addAll(keys, size);
        for (int vertex = 0; vertex < size; vertex++) {
            int number = numbers[vertex];
            int neighborhood = (int) (Hashes.mix(numbers[(vertex + size - 1) % size] + 1L)
                    + Hashes.mix(numbers[(vertex + 1) % size] + 1L));
            boolean isNew = tolerances[number] == 0;
            if (!isNew && neighborhoods[number] != neighborhood) {
                junctions.set(number);
            }
            neighborhoods[number] = neighborhood;
            tolerances[number] = isNew ? tolerance : Math.min(tolerance, tolerances[number]);
        }
        return numbers;
    }

    private int[] thin(int[] ring, int[] numbers) {
        int size = numbers.length;
        int[] cuts = IntStream.range(0, size)
                .filter(vertex -> junctions.get(numbers[vertex]))
                .toArray();
        if (cuts.length == 0) {
            // An island, or an enclave and its hole, which must both start at the same vertex.
            cuts = IntStream.range(0, size).boxed().min(Comparator.comparingInt(vertex -> numbers[vertex])).stream()
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
        BitSet kept = new BitSet(size);
        Deque<int[]> stretches = new ArrayDeque<>();
        for (int cut = 0; cut < cuts.length; cut++) {
            kept.set(cuts[cut]);
            stretches.push(new int[] {cuts[cut], cut + 1 < cuts.length ? cuts[cut + 1] : cuts[0] + size});
        }
        while (!stretches.isEmpty()) {
            int[] stretch = stretches.pop();
            int farthest = farthest(ring, numbers, stretch[0], stretch[1]);
            if (farthest >= 0) {
                kept.set(farthest % size);
                stretches.push(new int[] {stretch[0], farthest});
                stretches.push(new int[] {farthest, stretch[1]});
            }
        }
        return kept.stream()
                .flatMap(vertex -> IntStream.of(ring[2 * vertex], ring[2 * vertex + 1]))
                .toArray();
    }

    /** The vertex that strays most beyond its tolerance, or -1. The direction of travel cannot change the answer. */
    private int farthest(int[] ring, int[] numbers, int from, int to) {
        int size = numbers.length;
        int one = numbers[from % size] < numbers[to % size] ? from % size : to % size;
        int other = from % size + to % size - one;
        int best = -1;
        double most = 1;
        for (int position = from + 1; position < to; position++) {
            int vertex = position % size;
            double tolerance = tolerances[numbers[vertex]];
            double stray = Line2D.ptSegDistSq(
                            ring[2 * one],
                            ring[2 * one + 1],
                            ring[2 * other],
                            ring[2 * other + 1],
                            ring[2 * vertex],
                            ring[2 * vertex + 1])
                    / (tolerance * tolerance);
            if (stray > most || (stray == most && best >= 0 && numbers[vertex] < numbers[best % size])) {
                best = position;
                most = stray;
            }
        }
        return best;
    }
}
