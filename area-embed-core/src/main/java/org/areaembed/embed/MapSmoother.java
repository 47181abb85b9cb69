package org.areaembed.embed;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.Kriging;
import org.areaembed.internal.fields.WordShares;
import org.areaembed.internal.math.Dense;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/** Smooths maps of averages over people. A group without a point has no surroundings, and leans toward zero. Safe for threads to share. */
final class MapSmoother {
    /** The variances of a smooth surface and of an area's own departure, in units of the variance between people. */
    private static final double SPATIAL = 0.3;

    private static final double OWN = 0.1;

    private final double[] people;
    private final double own;
    private final int[] placed;

    /** The groups that have people but no point. */
    private final int[] unplaced;

    private final @Nullable Kriging kriging;

    /** Each area's average is over so many people, who may be none. */
    MapSmoother(AreaGraph graph, double[] people) {
        this(graph, people, OWN);
    }

    MapSmoother(AreaGraph graph, double[] people, double own) {
        this.own = own;
        this.people = people;
        placed = IntStream.range(0, graph.size()).filter(graph::hasPoint).toArray();
        unplaced = IntStream.range(0, graph.size())
                .filter(area -> !graph.hasPoint(area) && people[area] > 0)
                .toArray();
        double[] heard = Dense.pick(people, placed);
        List<double[]> points = Arrays.stream(placed)
                .mapToObj(area -> graph.points().get(area).unitVector())
                .toList();
        kriging = Arrays.stream(heard).sum() > 0 ? new Kriging(new Knots(points, heard), heard, SPATIAL, own) : null;
    }

    /** Takes a finite value for every area, about a mean of zero. */
    double[] smooth(double[] averages) {
        if (kriging != null && placed.length == averages.length) {
            return kriging.smooth(averages);
        }
        double[] smooth = new double[averages.length];
        Arrays.setAll(smooth, area -> averages[area] * trustAlone(area));
        if (kriging != null) {
            double[] kriged = kriging.smooth(Dense.pick(averages, placed));
            for (int index = 0; index < placed.length; index++) {
                smooth[placed[index]] = kriged[index];
            }
        }
        return smooth;
    }

    /** The same as a {@link WordShares.Smoother}. */
    void smooth(int maps, IntFunction<double[]> averages, ObjIntConsumer<double[]> smoothed) {
        if (kriging != null) {
            kriging.smooth(
                    maps,
                    index -> averages.apply(placed[index]),
                    (values, index) -> smoothed.accept(values, placed[index]));
        }
        for (int area : unplaced) {
            smoothed.accept(MathArrays.scale(trustAlone(area), averages.apply(area)), area);
        }
    }

    private double trustAlone(int area) {
        return people[area] / (people[area] + 1 / (SPATIAL + own));
    }
}
