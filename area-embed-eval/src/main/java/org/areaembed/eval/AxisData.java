package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.regression.Omp;
import org.areaembed.regression.OmpFit;
import org.areaembed.regression.SpatialLogit;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;

/** The areas that have posts of their own, a value of the variable and of every control, as rows. */
final class AxisData {
    final AreaVectors vectors;
    final AreaValues variable;
    final List<AreaValues> controls;
    final List<String> ids;

    /** Each row's position in the graph. */
    final int[] areas;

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
        Check.complete(vectors.ids(), vectors.toArray());
        rows = rowsOf(ids);
        areas = ids.stream().mapToInt(vectors.graph()::indexOf).toArray();
    }

    AxisData controllingFor(AreaVariable... more) {
        Stream<AreaValues> added = Stream.of(more).map(control -> control.on(vectors.graph()));
        AxisData data = new AxisData(
                vectors, variable, Stream.concat(controls.stream(), added).toList());
        if (data.regress(data.rows, 1, row -> true).selected().length == 0) {
            throw new IllegalArgumentException("The controls leave nothing of " + variable.name() + " to explain");
        }
        return data;
    }

    String subject() {
        List<String> names = controls.stream().map(AreaValues::name).toList();
        return variable.name() + (names.isEmpty() ? "" : " beyond " + String.join(" and ", names));
    }

    /** Fits the variable on the controls, which are the last columns, and on the best of the others. */
    OmpFit regress(double[][] x, int most, IntPredicate isUsed) {
        double[] weights = new double[x.length];
        Arrays.setAll(weights, row -> isUsed.test(row) ? 1 : 0);
        return Omp.create().nonZero(most).fit(x, column(variable), weights, controls.size());
    }

    /** The controls after a column of zeros, which OMP never chooses. */
    double[][] withoutVectors(double[][] x) {
        return Stream.of(x)
                .map(row -> MathArrays.concatenate(
                        new double[1], Arrays.copyOfRange(row, vectors.dimensions(), row.length)))
                .toArray(double[][]::new);
    }

    /** The areas that have a vector and every control. */
    Stream<String> withControls() {
        return vectors.ids().stream().filter(id -> controls.stream().allMatch(control -> control.has(id)));
    }

    double[][] rowsOf(List<String> some) {
        return some.stream()
                .map(id -> MathArrays.concatenate(
                        Dense.toDoubles(vectors.vector(id)),
                        controls.stream()
                                .mapToDouble(control -> control.get(id))
                                .toArray()))
                .toArray(double[][]::new);
    }

    double[] column(AreaValues values) {
        return ids.stream().mapToDouble(values::get).toArray();
    }
}
