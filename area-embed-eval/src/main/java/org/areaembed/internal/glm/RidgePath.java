package org.areaembed.internal.glm;

import java.util.Arrays;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/** Ridge fits on some folds, for ever smaller penalties. Step 0 is the intercept alone, which is the first column. */
final class RidgePath implements Ascent.Rows {
    static final int STEPS = 16;

    /** The penalty of step 1, in units of the rows' total weight. It leaves hardly more than the intercept. */
    private static final double FIRST_PENALTY = 3;

    private static final double PENALTY_RATIO = 3;
    /** In standard errors. Its square is about the deviance still to gain, so this is ample for comparing penalties. */
    private static final double ROUGH = 0.1;

    /** A rough fit may also leave this share of its way from the last penalty's, which is like a slightly larger penalty. */
    private static final double ROUGH_SHARE = 0.05;

    private static final double EXACT = 0.003;
    private static final int MOST_STEPS = 3000;

    private final List<FoldRows> folds;
    private final Response target;
    private final double constant;
    private final Ascent ascent;

    /** It starts from the given coefficients, or from the intercept alone if there are none. */
    RidgePath(List<FoldRows> folds, Response response, double... start) {
        this.folds = folds;
        Response own = response.select(
                folds.stream().flatMapToInt(fold -> Arrays.stream(fold.members)).toArray());
        double allSize = Arrays.stream(own.sizes).sum();
        // One pseudo-observation in all keeps the intercept finite where the training rows show only one outcome.
        target = own.withPseudoObservations(row -> own.sizes[row] / allSize);
        constant = own.constant(1);
        double[] first = Arrays.copyOf(start, width());
        ascent = new Ascent(this, target::slopes, plusConstant(times(first)));
        System.arraycopy(first, 0, ascent.coefficients, 0, first.length);

        double[] weight = new double[1];
        own.family.slopes(
                new double[1],
                new double[] {own.family.sizeWith(allSize, 1)},
                new double[] {constant},
                new double[1],
                weight);
        Arrays.fill(ascent.curvatures, 0);
        folds.forEach(fold -> Dense.addOne(ascent.curvatures, 0, fold.squares, weight[0] / allSize));
    }

    /** Fits a step from 1 on, starting from the last fit. */
    void moveTo(int step, boolean exactly) {
        Workers.stopIfInterrupted();
        double penalty = FIRST_PENALTY * ascent.curvatures[0] / StrictMath.pow(PENALTY_RATIO, step - 1);
        Arrays.fill(ascent.penalties, 1, ascent.penalties.length, penalty);
        if (!ascent.climb(exactly ? EXACT : Math.max(ROUGH, ROUGH_SHARE * ascent.distance()), MOST_STEPS)) {
            throw new AreaEmbedException("The ridge regression did not converge.");
        }
    }

    /** The intercept is counted from the best constant. They change with the next step. */
    double[] coefficients() {
        return ascent.coefficients;
    }

    /** For any rows, which are given by column. */
    double[] predictors(float[][] columns) {
        return plusConstant(Dense.sumOf(columns, ascent.coefficients, 0, columns[0].length));
    }

    @Override
    public double[] times(double[] coefficients) {
        double[] product = new double[target.size()];
        int from = 0;
        for (FoldRows fold : folds) {
            System.arraycopy(fold.times(coefficients), 0, product, from, fold.members.length);
            from += fold.members.length;
        }
        return product;
    }

    @Override
    public double[] sumOf(double[] factors) {
        double[] sum = new double[width()];
        int from = 0;
        for (FoldRows fold : folds) {
            Dense.addOne(sum, 0, fold.sumOf(factors, from), 1);
            from += fold.members.length;
        }
        return sum;
    }

    private double[] plusConstant(double[] departures) {
        Arrays.setAll(departures, row -> constant + departures[row]);
        return departures;
    }

    private int width() {
        return folds.get(0).squares.length;
    }
}
