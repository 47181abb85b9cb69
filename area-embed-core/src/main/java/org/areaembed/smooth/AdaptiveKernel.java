package org.areaembed.smooth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/**
 * Adaptive kernel smoothing (AKS), after Huang et al. (2016). An area's neighborhood is the fewest nearest areas, itself
 * first, whose data reaches a multiple of the mean per area. Those of them with data are averaged with the weights
 * exp(-d² / 2h²), where d is the great-circle distance and h is that of the farthest.
 *
 * <pre>{@code
 * AreaVectors smoothed = vectors.smooth(AdaptiveKernel.create().multiplier(10));
 * }</pre>
 *
 * <p>The data is posts or, where the vectors have evidence per cell, each column's own. A group without a point
 * stays as it is, and counts for no other. Immutable.
 */
public final class AdaptiveKernel extends Computation<AdaptiveKernel> implements Smoother {
    private double multiplier = 10;
    private int reach = 1;

    private AdaptiveKernel() {}

    /** {@return the smoother whose neighborhoods hold ten times the mean data of an area} */
    public static AdaptiveKernel create() {
        return new AdaptiveKernel();
    }

    /**
     * Sets how much data a neighborhood needs. This is the B of Rosenfeld and Hinrichs (2023), who try 1, 10 and 100.
     *
     * @param multiplier a multiple of the mean per area, from 0.001 to 1,000,000; 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public AdaptiveKernel multiplier(double multiplier) {
        return with(copy -> copy.multiplier = Check.range("multiplier", multiplier, 0.001, 1_000_000));
    }

    @Override
    public AdaptiveKernel reach(int steps) {
        return with(copy -> copy.reach = Check.atLeast("reach", steps, 0));
    }

    @Override
    public int reach() {
        return reach;
    }

    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        Graphs.requireAnyPoint(graph, "The adaptive kernel");
        double[] evidence = graph.ids().stream()
                .mapToDouble(id -> vectors.has(id) ? vectors.evidence(id) : 0)
                .toArray();
        int[] placed = IntStream.range(0, graph.size()).filter(graph::hasPoint).toArray();
        int[] sources = Arrays.stream(placed).filter(area -> evidence[area] > 0).toArray();
        int[] targets = vectors.idsWithinReach(reach).stream()
                .mapToInt(graph::indexOf)
                .filter(graph::hasPoint)
                .toArray();
        PointIndex<GeoPoint> index = new PointIndex<>(
                Arrays.stream(sources).mapToObj(graph.points()::get).toList(), GeoPoint::isKnown, GeoPoint::unitVector);
        // A hair less, so that rounding cannot add an area when the data meets the threshold exactly.
        double needed = multiplier
                * Arrays.stream(placed).mapToDouble(area -> evidence[area]).sum()
                / placed.length
                * (1 - 1e-12);
        float[] @Nullable [] original = AreaRows.of(vectors);
        float[] @Nullable [] rows = original.clone();
        return compute(() -> {
            inParallel("Adaptive kernel", sources.length == 0 ? 0 : targets.length, target -> {
                int area = targets[target];
                Neighborhood around = new Neighborhood(evidence, needed);
                if (evidence[area] == 0 || around.addAndContinue(area, 0)) {
                    index.visitNearest(
                            graph.points().get(area),
                            (source, kilometers) ->
                                    sources[source] == area || around.addAndContinue(sources[source], kilometers));
                }
                rows[area] = around.weightedMean(original, vectors.dimensions());
            });
            return AreaRows.replace(vectors, rows);
        });
    }

    @Override
    public String toString() {
        return "AdaptiveKernel(multiplier=" + Text.number(multiplier) + ", reach=" + reach + ")";
    }

    /** Grows outward until it holds enough data. */
    private static final class Neighborhood {
        private record Member(int area, double kilometers) {}

        private final double[] evidence;
        private final List<Member> members = new ArrayList<>();
        private double missing;

        Neighborhood(double[] evidence, double needed) {
            this.evidence = evidence;
            this.missing = needed;
        }

        boolean addAndContinue(int area, double kilometers) {
            members.add(new Member(area, kilometers));
            missing -= evidence[area];
            return missing > 0;
        }

        float[] weightedMean(float[] @Nullable [] rows, int dimensions) {
            double bandwidth = members.get(members.size() - 1).kilometers;
            double[] weights = members.stream()
                    .mapToDouble(member -> bandwidth == 0 ? 0 : member.kilometers / bandwidth)
                    .map(distance -> StrictMath.exp(-distance * distance / 2))
                    .toArray();
            double total = Arrays.stream(weights).sum();
            float[] mean = new float[dimensions];
            for (int member = 0; member < weights.length; member++) {
                AreaRows.addScaled(mean, rows[members.get(member).area], (float) (weights[member] / total));
            }
            return mean;
        }
    }
}
