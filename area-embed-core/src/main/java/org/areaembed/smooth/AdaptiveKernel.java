package org.areaembed.smooth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/**
 * Adaptive kernel smoothing (AKS), after Huang et al. (2016). An area's neighborhood is the fewest nearest areas, itself
 * first, whose data reaches a multiple of the mean per area. Those of them with data are averaged with the weights
 * exp(-d² / 2h²), where d is the great-circle distance and h is that of the farthest.
 *
 * <p>The data is posts or, where the vectors have evidence per cell, each column's own. A group without a point
 * stays as it is, and counts for no other. Immutable.
 */
public final class AdaptiveKernel implements Smoother {
    private final double multiplier;
    private final int reach;

    private AdaptiveKernel(double multiplier, int reach) {
        this.multiplier = multiplier;
        this.reach = reach;
    }

    public static AdaptiveKernel create() {
        return new AdaptiveKernel(10, Layer.DEFAULT_REACH);
    }

    /** The paper's B, for which it tries 1, 10 and 100; 10 by default. */
    public AdaptiveKernel multiplier(double multiplier) {
        return new AdaptiveKernel(Check.range("multiplier", multiplier, 0.001, 1_000_000), reach);
    }

    /** An area without data gets a vector only within so many neighbor steps of one with data; 1 by default. */
    public AdaptiveKernel reach(int steps) {
        return new AdaptiveKernel(multiplier, Check.atLeast("reach", steps, 0));
    }

    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        Graphs.requireAnyPoint(graph, "The adaptive kernel");
        int[] placed = IntStream.range(0, graph.size()).filter(graph::hasPoint).toArray();
        return Layer.smooth(vectors, graph, reach, (layer, allowed) -> {
            int[] sources = Arrays.stream(placed)
                    .filter(area -> layer.evidence[area] > 0)
                    .toArray();
            PointIndex<GeoPoint> index = new PointIndex<>(
                    Arrays.stream(sources).mapToObj(graph.points()::get).toList(),
                    GeoPoint::isKnown,
                    GeoPoint::unitVector);
            // A hair less, so that rounding cannot add an area when the data meets the threshold exactly.
            double needed = multiplier
                    * Arrays.stream(placed)
                            .mapToDouble(area -> layer.evidence[area])
                            .sum()
                    / placed.length
                    * (1 - 1e-12);
            float[] @Nullable [] rows = layer.rows.clone();
            Workers.runAll(sources.length == 0 ? 0 : rows.length, area -> {
                if (allowed.get(area) && graph.hasPoint(area)) {
                    Neighborhood around = new Neighborhood(layer, needed);
                    if (layer.evidence[area] == 0 || around.addAndContinue(area, 0)) {
                        index.visitNearest(
                                graph.points().get(area),
                                (source, kilometers) ->
                                        sources[source] == area || around.addAndContinue(sources[source], kilometers));
                    }
                    rows[area] = around.weightedMean();
                }
            });
            return rows;
        });
    }

    @Override
    public String description() {
        return "AdaptiveKernel(multiplier=" + Text.number(multiplier) + ", reach=" + reach + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    /** Grows outward until it holds enough data. */
    private static final class Neighborhood {
        private record Member(int area, double kilometers) {}

        private final Layer layer;
        private final List<Member> members = new ArrayList<>();
        private double missing;

        Neighborhood(Layer layer, double needed) {
            this.layer = layer;
            this.missing = needed;
        }

        boolean addAndContinue(int area, double kilometers) {
            members.add(new Member(area, kilometers));
            missing -= layer.evidence[area];
            return missing > 0;
        }

        float[] weightedMean() {
            double bandwidth = members.get(members.size() - 1).kilometers;
            double[] weights = members.stream()
                    .mapToDouble(member -> bandwidth == 0 ? 0 : member.kilometers / bandwidth)
                    .map(distance -> StrictMath.exp(-distance * distance / 2))
                    .toArray();
            double total = Arrays.stream(weights).sum();
            float[] mean = new float[layer.width];
            for (int member = 0; member < weights.length; member++) {
                Layer.addScaled(mean, layer.rows[members.get(member).area], (float) (weights[member] / total));
            }
            return mean;
        }
    }
}
