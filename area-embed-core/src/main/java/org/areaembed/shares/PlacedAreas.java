package org.areaembed.shares;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Dense;
import org.areaembed.spatial.AreaGraph;

/** The areas of a graph that have a point, which are those that can be modeled. Immutable. */
final class PlacedAreas {
    /** Their positions in the graph. */
    final int[] positions;

    final List<double[]> unitVectors;
    final int[][] neighbors;
    final Knots knots;
    private final int graphSize;

    /** The people are given for every area of the graph. */
    PlacedAreas(AreaGraph graph, double[] people) {
        graphSize = graph.size();
        positions = IntStream.range(0, graphSize).filter(graph::hasPoint).toArray();
        PointIndex.requireAny(
                Arrays.stream(positions).filter(area -> people[area] > 0).boxed(), "ShareModel");
        unitVectors = Arrays.stream(positions)
                .mapToObj(area -> graph.points().get(area).unitVector())
                .toList();
        neighbors = Arrays.stream(positions)
                .mapToObj(area -> Arrays.stream(graph.neighbors(area))
                        .map(other -> Arrays.binarySearch(positions, other))
                        .filter(other -> other >= 0)
                        .toArray())
                .toArray(int[][]::new);
        knots = new Knots(unitVectors, pick(people));
    }

    double[] pick(double[] ofGraph) {
        return Dense.pick(ofGraph, positions);
    }

    /** A value for every area of the graph, with NaN outside some of these areas. */
    double[] spread(BitSet some, IntToDoubleFunction value) {
        double[] all = new double[graphSize];
        Arrays.fill(all, Double.NaN);
        some.stream().forEach(area -> all[positions[area]] = value.applyAsDouble(area));
        return all;
    }
}
