package org.areaembed.internal.glm;

import static org.apache.commons.math3.util.MathArrays.ebeMultiply;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;

/** The counts to be explained, with each row's trials or exposure. */
public final class Response {
    public final Family family;
    public final double[] counts;
    public final double[] sizes;

    private Response(Family family, double[] counts, double[] sizes) {
        this.family = family;
        this.counts = counts;
        this.sizes = sizes;
    }

    public static Response checked(Family family, double[] counts, double[] sizes, int rows) {
        requireAmounts(family.countName, counts, rows);
        requireAmounts(family.sizeName, sizes, rows);
        for (int row = 0; row < rows; row++) {
            if (family == Family.BINOMIAL ? counts[row] > sizes[row] : counts[row] > 0 && sizes[row] == 0) {
                throw new IllegalArgumentException("At row " + row + ", " + family.countName + " is "
                        + Text.number(counts[row]) + " but " + family.sizeName + " is only " + Text.number(sizes[row]));
            }
        }
        if (Arrays.stream(sizes).allMatch(size -> size == 0)) {
            throw new IllegalArgumentException(family.sizeName + " is zero in every row, so there is nothing to fit");
        }
        return new Response(family, counts, sizes);
    }

    public static void requireAmounts(String name, double[] values, int rows) {
        if (values.length != rows) {
            throw new IllegalArgumentException(
                    name + " has " + Text.count(values.length, "value") + ", but x has " + Text.count(rows, "row"));
        }
        for (int row = 0; row < rows; row++) {
            if (!(values[row] >= 0 && Double.isFinite(values[row]))) {
                throw new IllegalArgumentException(name + " has " + Text.number(values[row]) + " at row " + row
                        + ", but must be finite and not negative");
            }
        }
    }

    public int size() {
        return counts.length;
    }

    /** The rows with trials or exposure. The others say nothing. */
    public IntStream informativeRows() {
        return IntStream.range(0, size()).filter(row -> sizes[row] > 0);
    }

    public Response select(int[] rows) {
        return new Response(family, Dense.pick(counts, rows), Dense.pick(sizes, rows));
    }

    public Response withPseudoObservations(IntToDoubleFunction amountOfRow) {
        double[] moreCounts = new double[size()];
        double[] moreSizes = new double[size()];
        for (int row = 0; row < size(); row++) {
            double amount = amountOfRow.applyAsDouble(row);
            moreCounts[row] = counts[row] + amount / 2;
            moreSizes[row] = family.sizeWith(sizes[row], amount);
        }
        return new Response(family, moreCounts, moreSizes);
    }

    /**
     * The successes and trials at their worth in independent ones. Uses in one place resemble each other, above all if one author made
     * them, so each further one says less (Williams, 1982).
     */
    public Response discounted() {
        double share = Arrays.stream(counts).sum() / Arrays.stream(sizes).sum();
        double excess = 1;
        double repeats = 0;
        for (int row : informativeRows().toArray()) {
            excess += Math.pow(counts[row] - sizes[row] * share, 2) / (sizes[row] * share * (1 - share)) - 1;
            repeats += sizes[row] - 1;
        }
        double likeness = repeats > 0 && excess > 0 ? Math.min(1, excess / repeats) : 0;
        double[] discounts = Arrays.stream(sizes)
                .map(size -> 1 / (1 + likeness * Math.max(0, size - 1)))
                .toArray();
        return new Response(family, ebeMultiply(counts, discounts), ebeMultiply(sizes, discounts));
    }

    /** The best predictor that is the same for all rows. One pseudo-observation gives Firth's, which is finite. */
    public double constant(double pseudoObservations) {
        return family.link((Arrays.stream(counts).sum() + pseudoObservations / 2)
                / family.sizeWith(Arrays.stream(sizes).sum(), pseudoObservations));
    }

    /** The constant of the rows outside a fold. */
    public double constantWithout(int[] folds, int fold) {
        return select(informativeRows().filter(row -> folds[row] != fold).toArray())
                .constant(1);
    }

    /** With fewer, nothing could be tuned among the folds that are not held out. */
    public void requireThreeFolds(int[] folds) {
        if (informativeRows().map(row -> folds[row]).distinct().count() < 3) {
            throw new AreaEmbedException("Its data lies in fewer than three folds.");
        }
    }

    public void slopes(double[] predictors, double[] scores, double[] weights) {
        family.slopes(counts, sizes, predictors, scores, weights);
    }

    double deviance(int row, double predictor) {
        return sizes[row] == 0 ? 0 : Math.max(0, family.deviance(counts[row], sizes[row], predictor));
    }

    public double deviance(IntToDoubleFunction predictorOfRow) {
        double sum = 0;
        for (int row = 0; row < size(); row++) {
            sum += deviance(row, predictorOfRow.applyAsDouble(row));
        }
        return sum;
    }

    public double bestLogLikelihood() {
        return informativeRows()
                .mapToDouble(row -> family.bestLogLikelihood(counts[row], sizes[row]))
                .sum();
    }
}
