package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.wording.Check;
import org.areaembed.regression.SpatialLogit;
import org.areaembed.spatial.AreaValues;

/** The areas that have posts of their own, a value of the variable and of every control, as rows. */
final class AxisData {
    final AreaVectors vectors;
    final AreaValues variable;
    final List<AreaValues> controls;
    final List<String> ids;

    /** Each row is a vector and then the controls. */
    final double[][] rows;

    AxisData(AreaVectors vectors, AreaValues variable, List<AreaValues> controls) {
        this.vectors = vectors;
        this.variable = variable;
        this.controls = controls;
        ids = withControls()
                .filter(id -> !vectors.isBorrowed(id) && variable.has(id))
                .toList();
        if (ids.size() < SpatialLogit.FEWEST_PLACES) {
            throw new AreaEmbedException("An axis needs " + SpatialLogit.FEWEST_PLACES
                    + " areas with posts and a value of " + variable.name()
                    + (controls.isEmpty() ? "" : " and of every control") + ", but there are " + ids.size() + ".");
        }
        if (Arrays.stream(column(variable)).distinct().count() == 1) {
            throw new AreaEmbedException(variable.name() + " has the same value in every area with posts.");
        }
        // For its check that no cell is empty.
        Check.complete(vectors.ids(), vectors.toArray());
        rows = rowsOf(ids);
    }

    /** The areas that have a vector and every control. */
    Stream<String> withControls() {
        return vectors.ids().stream().filter(id -> controls.stream().allMatch(control -> control.has(id)));
    }

    double[][] rowsOf(List<String> areas) {
        return areas.stream()
                .map(id -> {
                    float[] vector = vectors.vector(id);
                    return DoubleStream.concat(
                                    IntStream.range(0, vector.length).mapToDouble(column -> vector[column]),
                                    controls.stream().mapToDouble(control -> control.get(id)))
                            .toArray();
                })
                .toArray(double[][]::new);
    }

    double[] column(AreaValues values) {
        return ids.stream().mapToDouble(values::get).toArray();
    }

    double[] pick(double[] byArea) {
        return ids.stream()
                .mapToDouble(id -> byArea[vectors.graph().indexOf(id)])
                .toArray();
    }
}
