package org.areaembed.regression;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The sparse linear model that {@link Omp} found. Immutable and safe to share between threads. */
public final class OmpFit implements Result {
    private final int[] selected;
    private final double[] coefficients;
    private final double intercept;
    private final double r2;
    private final Provenance provenance;

    OmpFit(int[] selected, double[] coefficientsThenIntercept, double r2, Provenance provenance) {
        this.provenance = provenance;
        this.selected = selected;
        this.coefficients = Arrays.copyOf(coefficientsThenIntercept, coefficientsThenIntercept.length - 1);
        this.intercept = coefficientsThenIntercept[coefficients.length];
        this.r2 = r2;
    }

    /** {@return the positions in x, from 0, of the chosen columns, in the order chosen} */
    public int[] selected() {
        return selected.clone();
    }

    /** {@return one for each column of x, in its own units; zero for a column that is not in the model} */
    public double[] coefficients() {
        return coefficients.clone();
    }

    /** {@return the prediction for a row of zeros} */
    public double intercept() {
        return intercept;
    }

    /** {@return the R² on the rows fitted, which flatters it; NaN if y is constant} */
    public double r2() {
        return r2;
    }

    /**
     * {@return the predicted y of each row}
     *
     * @param x rows with the columns of the fit
     * @throws IllegalArgumentException if the columns differ, or a number is not finite
     */
    public double[] predict(double[][] x) {
        Check.range("The number of columns", Check.matrix("x", x), coefficients.length, coefficients.length);
        return Stream.of(x)
                .mapToDouble(row -> intercept + Dense.dot(row, coefficients))
                .toArray();
    }

    /** {@return a row for the intercept, each chosen column in order and each forced one, with the columns term (such as x7) and coefficient} */
    @Override
    public Table toTable() {
        IntStream nonZero = IntStream.range(0, coefficients.length).filter(column -> coefficients[column] != 0);
        IntStream terms = IntStream.concat(IntStream.of(-1), IntStream.concat(Arrays.stream(selected), nonZero));
        return Table.of(terms.distinct().boxed().toList())
                .text("term", column -> column < 0 ? "(Intercept)" : "x" + column)
                .number("coefficient", "%.4g", column -> column < 0 ? intercept : coefficients[column])
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "OMP chose " + selected.length + " of " + Text.count(coefficients.length, "column") + "; R2 "
                + Text.decimal("%.3f", r2) + " on the rows fitted\n" + toTable();
    }
}
