package org.areaembed.regression;

import java.util.Arrays;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** A sparse linear model. Immutable. */
public final class OmpFit {
    private final int[] selected;
    private final double[] coefficients;
    private final double intercept;
    private final double r2;

    OmpFit(int[] selected, double[] coefficientsThenIntercept, double r2) {
        this.selected = selected;
        this.coefficients = Arrays.copyOf(coefficientsThenIntercept, coefficientsThenIntercept.length - 1);
        this.intercept = coefficientsThenIntercept[coefficients.length];
        this.r2 = r2;
    }

    /** The positions in x, from 0, of the chosen columns, in the order chosen. */
    public int[] selected() {
        return selected.clone();
    }

    /** One for each column of x, in its own units; zero for a column that was not chosen. */
    public double[] coefficients() {
        return coefficients.clone();
    }

    public double intercept() {
        return intercept;
    }

    /** On the rows fitted, which flatters it. NaN if y is constant. */
    public double r2() {
        return r2;
    }

    public double[] predict(double[][] x) {
        Check.range("The number of columns", Check.matrix("x", x), coefficients.length, coefficients.length);
        return Stream.of(x)
                .mapToDouble(row -> intercept + Dense.dot(row, coefficients))
                .toArray();
    }

    @Override
    public String toString() {
        return "OMP chose " + Arrays.toString(selected) + " of " + Text.count(coefficients.length, "column") + "; R2 "
                + Text.decimal("%.3f", r2) + " on the rows fitted";
    }
}
