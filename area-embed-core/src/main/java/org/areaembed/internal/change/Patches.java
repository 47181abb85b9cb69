package org.areaembed.internal.change;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.internal.fields.CommonValue;
import org.areaembed.internal.indexes.PointIndex;

/**
 * Splits lists of areas into patches on the map, and drops those that their own people do not bear out. Next to a large true region,
 * the false discovery rate leaves room for whole islands of chance, which a reader would take for second centers. Immutable.
 */
final class Patches {
    /** Nearness links the areas, since islands and sites may have no neighbors. */
    private static final int LINKS = 8;

    /** Well below 5%, because a patch can take many more shapes than there are patches of its size. */
    private static final double SIGNIFICANCE = 0.002;

    private record Patch(BitSet areas, double p) {}

    private final List<double[]> points;
    private final CommonValue all;
    private final double slope;

    /** The patches are to depart from this slope. */
    Patches(List<double[]> points, CommonValue all, double slope) {
        this.points = points;
        this.all = all;
        this.slope = slope;
    }

    /**
     * The areas above and below, in the same order. The clearest patch always stays, since the test of the whole map has passed.
     *
     * @param exempt the sign of a change that is alike everywhere, and so needs no patch to prove it; or zero
     */
    int[][] borneOut(int[][] aboveAndBelow, int exempt) {
        if (aboveAndBelow[0].length + aboveAndBelow[1].length == 0) {
            return aboveAndBelow;
        }
        PointIndex<double[]> index = new PointIndex<>(points, point -> true, point -> point);
        List<Patch> patches = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            int sign = 1 - 2 * side;
            if (sign == exempt) {
                patches.add(new Patch(setOf(aboveAndBelow[side]), 0));
            } else {
                split(aboveAndBelow[side], index).forEach(areas -> patches.add(new Patch(areas, pOf(areas, sign))));
            }
        }
        double least = patches.stream().mapToDouble(Patch::p).min().orElseThrow();
        BitSet kept = new BitSet();
        patches.stream()
                .filter(patch -> patch.p <= Math.max(SIGNIFICANCE, least))
                .forEach(patch -> kept.or(patch.areas));
        return Stream.of(aboveAndBelow)
                .map(areas -> Arrays.stream(areas).filter(kept::get).toArray())
                .toArray(int[][]::new);
    }

    /** By Bonferroni's rule, over as many patches as the map has room for. */
    private double pOf(BitSet areas, int sign) {
        CommonValue own = all.in(areas::get);
        return sign * (own.estimate().center() - slope) > 0
                ? own.p(slope) * all.size() / own.size()
                : Double.POSITIVE_INFINITY;
    }

    private List<BitSet> split(int[] areas, PointIndex<double[]> index) {
        Map<Integer, List<Integer>> links = new HashMap<>();
        Arrays.stream(areas).forEach(area -> links.put(area, new ArrayList<>()));
        links.forEach((area, own) -> {
            int[] visited = {0};
            index.visitNearest(points.get(area), (other, kilometers) -> {
                List<Integer> theirs = links.get(other);
                if (theirs != null) {
                    own.add(other);
                    theirs.add(area);
                }
                return visited[0]++ < LINKS;
            });
        });
        List<BitSet> patches = new ArrayList<>();
        for (int start : areas) {
            BitSet patch = new BitSet();
            for (Deque<Integer> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
                int area = open.pop();
                List<Integer> next = links.remove(area);
                if (next != null) {
                    patch.set(area);
                    open.addAll(next);
                }
            }
            if (!patch.isEmpty()) {
                patches.add(patch);
            }
        }
        return patches;
    }

    private static BitSet setOf(int[] areas) {
        BitSet set = new BitSet();
        Arrays.stream(areas).forEach(set::set);
        return set;
    }
}
