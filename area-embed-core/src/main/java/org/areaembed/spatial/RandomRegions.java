package org.areaembed.spatial;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.stats.Contingency;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/**
 * Random maps whose regions have the sizes of some real ones, and which are as coherent. That is measured by what
 * matters here: how well a map agrees, on average, with random maps like a reference. Groups without a point swap their regions among themselves. Safe to share between threads.
 */
final class RandomRegions {
    private static final int HALVINGS = 7;
    private static final int DRAWS_PER_HALVING = 40;
    private static final int PROBES_PER_DRAW = 4;

    private final int[] regions;
    private final int[] placed;
    private final int[] unplaced;
    private final double[][] directions;
    private final int[] placedSizes;
    private final long seed;
    private final double patchiness;

    /** Regions are numbered from 0. The reference only says at which scale coherence matters. */
    RandomRegions(List<GeoPoint> points, int[] regions, int[] reference, long seed) {
        this.regions = regions;
        this.seed = seed;
        placed = IntStream.range(0, regions.length)
                .filter(area -> points.get(area).isKnown())
                .toArray();
        unplaced = IntStream.range(0, regions.length)
                .filter(area -> !points.get(area).isKnown())
                .toArray();
        directions = Arrays.stream(placed)
                .mapToObj(area -> points.get(area).unitVector())
                .toArray(double[][]::new);
        placedSizes = sizesOf(ofPlaced(regions));
        if (placed.length == 0) {
            patchiness = 0;
        } else {
            int[] referenceSizes = sizesOf(ofPlaced(reference));
            double referencePatchiness = patchinessOf(ofPlaced(reference), probes(referenceSizes, 0));
            patchiness = patchinessOf(ofPlaced(regions), probes(referenceSizes, referencePatchiness));
        }
    }

    /** The region of each area. The same number always gives the same map. */
    int[] draw(int number) {
        Rng random = new Rng(seed, number);
        int[] drawn = new int[regions.length];
        if (placed.length > 0) {
            int[] map = Patchwork.draw(directions, placedSizes, patchiness, random);
            IntStream.range(0, placed.length).forEach(index -> drawn[placed[index]] = map[index]);
        }
        int[] order = random.permutation(unplaced.length);
        IntStream.range(0, unplaced.length).forEach(index -> drawn[unplaced[index]] = regions[unplaced[order[index]]]);
        return drawn;
    }

    private int[][] probes(int[] sizes, double ofPatchiness) {
        int[][] probes = new int[DRAWS_PER_HALVING * PROBES_PER_DRAW][];
        Workers.runAll(
                probes.length,
                probe -> probes[probe] = Patchwork.draw(directions, sizes, ofPatchiness, new Rng(seed, -1L - probe)));
        return probes;
    }

    /**
     * The patchiness at which random maps share as much information with the probes as these labels do. It bisects on a log
     * scale, from one break in ten maps to a break at every area.
     */
    private double patchinessOf(int[] labels, int[][] probes) {
        int[] sizes = sizesOf(labels);
        double wanted = information(labels, probes, 0, probes.length);
        double low = 0.1 / labels.length;
        double high = 1;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = Math.sqrt(low * high);
            double[] shared = new double[DRAWS_PER_HALVING];
            Workers.runAll(shared.length, draw -> {
                int[] map = Patchwork.draw(directions, sizes, middle, new Rng(seed, -1L - probes.length - draw));
                shared[draw] = information(map, probes, draw * PROBES_PER_DRAW, (draw + 1) * PROBES_PER_DRAW);
            });
            if (Arrays.stream(shared).sum() >= wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static double information(int[] labels, int[][] probes, int from, int to) {
        return Arrays.stream(probes, from, to)
                .mapToDouble(probe -> Contingency.of(labels, probe).mutualInformation())
                .sum();
    }

    private static int[] sizesOf(int[] labels) {
        int[] sizes = new int[1 + Arrays.stream(labels).max().orElse(0)];
        Arrays.stream(labels).forEach(label -> sizes[label]++);
        return sizes;
    }

    private int[] ofPlaced(int[] labels) {
        return Arrays.stream(placed).map(area -> labels[area]).toArray();
    }
}
