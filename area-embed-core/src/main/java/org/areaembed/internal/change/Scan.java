package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Normal;

/** Looks for a change in the whole map, and in its halves, their halves and so on, with Bonferroni's rule over them. Immutable. */
final class Scan {
    private static final int MOST_PATCHES = 64;
    private static final double FEWEST_PEOPLE = 40;
    private static final double SIGNIFICANCE = 0.05;

    /** The cells of each of the smallest parts. */
    final List<int[]> patches = new ArrayList<>();

    /** A run of patches, and its area with most people. The first is the whole map. */
    private record Part(int from, int to, int home) {}

    private final List<Part> parts = new ArrayList<>();

    Scan(Cells cells, List<double[]> points, double[] people) {
        double[] weights = cells.members.stream()
                .mapToDouble(areas -> StatUtils.sum(Dense.pick(people, areas)))
                .toArray();
        double fewest = Math.max(FEWEST_PEOPLE, StatUtils.sum(weights) / MOST_PATCHES);
        List<int[]> visited = new ArrayList<>();
        List<Integer> firstPatches = new ArrayList<>();
        Cells.halve(
                IntStream.range(0, cells.size()).toArray(),
                Arrays.stream(cells.homes).mapToObj(points::get).toList(),
                weights,
                some -> {
                    visited.add(some);
                    firstPatches.add(patches.size());
                    boolean isPatch = some.length == 1 || StatUtils.sum(Dense.pick(weights, some)) < 1.5 * fewest;
                    if (isPatch) {
                        patches.add(some);
                    }
                    return !isPatch;
                });
        for (int part = 0; part < visited.size(); part++) {
            int[] homes = Arrays.stream(visited.get(part))
                    .map(cell -> cells.homes[cell])
                    .toArray();
            int to = firstPatches.get(part);
            for (int left = homes.length; left > 0; to++) {
                left -= patches.get(to).length;
            }
            parts.add(new Part(firstPatches.get(part), to, homes[Dense.largest(Dense.pick(people, homes))]));
        }
    }

    /** Judges a form by its pairs in each patch. */
    Shift judge(IntFunction<Pairs> ofPatch) {
        Pairs[] before = new Pairs[patches.size() + 1];
        before[0] = Pairs.NONE;
        for (int patch = 0; patch < patches.size(); patch++) {
            before[patch + 1] = before[patch].plus(ofPatch.apply(patch), 1);
        }
        List<Pairs> sums = parts.stream()
                .map(part -> before[part.to].plus(before[part.from], -1))
                .toList();
        Pairs whole = sums.get(0);
        double[] signed = sums.stream()
                .mapToDouble(pairs -> pairs.later() > pairs.earlier() ? pairs.deviance() : -pairs.deviance())
                .toArray();
        int risen = Dense.largest(signed);
        int fallen = Dense.largest(MathArrays.scale(-1, signed));
        int best = signed[risen] >= -signed[fallen] ? risen : fallen;
        double p = Math.min(1, 2 * Math.min(pOf(whole.deviance()), amongParts(Math.abs(signed[best]))));
        if (amongParts(Math.min(signed[risen], -signed[fallen])) <= SIGNIFICANCE) {
            return new Shift(
                    signed[risen] - signed[fallen],
                    p,
                    sums.get(risen).factor(),
                    parts.get(risen).home,
                    parts.get(fallen).home);
        }
        double apart = Math.abs(signed[best]) + whole.plus(sums.get(best), -1).deviance() - whole.deviance();
        boolean isLocal = best > 0
                && (amongParts(apart) <= SIGNIFICANCE || pOf(whole.deviance()) > amongParts(Math.abs(signed[best])));
        int shown = isLocal ? best : 0;
        int home = isLocal ? parts.get(best).home : Shift.NOWHERE;
        return new Shift(
                Math.abs(signed[shown]),
                p,
                sums.get(shown).factor(),
                signed[shown] > 0 ? home : Shift.NOWHERE,
                signed[shown] > 0 ? Shift.NOWHERE : home);
    }

    private double amongParts(double deviance) {
        return parts.size() * pOf(deviance);
    }

    private static double pOf(double deviance) {
        return Normal.twoSidedP(Math.sqrt(Math.max(0, deviance)));
    }
}
