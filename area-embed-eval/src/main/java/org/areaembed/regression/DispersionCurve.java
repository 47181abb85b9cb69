package org.areaembed.regression;

import java.util.Arrays;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;

/**
 * Each row's dispersion as base + slope × load, where the load grows with the row's weight. A base alone is the
 * quasi-likelihood factor. A slope alone is the negative binomial or beta-binomial, in which large rows vary most.
 */
final class DispersionCurve {
    /** The gain in log-likelihood for which the rarer curve is preferred. Taking it too readily understates errors. */
    private static final double CLEARLY_BETTER = 3;

    private static final int REWEIGHTINGS = 12;
    /** A coefficient that rests on so many rows trusts their own residuals as much as the curve. */
    private static final double ENOUGH_ROWS = 40;
    /** Of a row's rate. Larger estimates come from single outliers. */
    private static final double MOST_RELATIVE_VARIANCE = 2;

    /** An estimated variance, and the degrees of freedom of that estimate. */
    record Variance(double value, double degreesOfFreedom) {}

    private final Residuals residuals;
    private final double[] loads;
    /** What a unit of slope adds to each squared residual. */
    private final double[] expectedLoads;
    /** How much each squared residual adds to the base, and to the slope. */
    private final double[] baseShares;

    private final double[] slopeShares;
    private double base = 1;
    private double slope;

    private DispersionCurve(Residuals residuals, double power) {
        this.residuals = residuals;
        Response response = residuals.response;
        loads = new double[residuals.weights.length];
        for (int row = 0; row < response.size(); row++) {
            // A single trial cannot be overdispersed.
            double repeated = response.family == Family.BINOMIAL ? Math.max(0, 1 - 1 / response.sizes[row]) : 1;
            loads[row] = Math.pow(residuals.weights[row] * repeated, power);
        }
        expectedLoads = residuals.expectedSquares(loads);
        baseShares = new double[loads.length];
        slopeShares = new double[loads.length];
        for (int round = 0; round < REWEIGHTINGS; round++) {
            // Half steps, since whole ones can swing between two curves for ever.
            reweight(round == 0 ? 1 : 0.5);
        }
    }

    /** Needs a free row. */
    static DispersionCurve fit(Residuals residuals) {
        DispersionCurve straight = new DispersionCurve(residuals, 1);
        DispersionCurve bent = new DispersionCurve(residuals, 0.5);
        return bent.logLikelihood() > straight.logLikelihood() + CLEARLY_BETTER ? bent : straight;
    }

    /**
     * The sandwich variance of a coefficient, from each row's part in its plain variance. The rows' own residuals are
     * right under any dispersion but useless where a few rows dominate, so they are blended with the curve.
     */
    Variance variance(double[] parts) {
        double plain = Arrays.stream(parts).sum();
        double load = Dense.dot(parts, loads);
        double byCurve = base * plain + slope * load;
        if (!(byCurve > 0)) {
            return new Variance(0, Double.POSITIVE_INFINITY);
        }
        double byRows = byCurve;
        // The two estimates' own variances, as shares of their squares, give Satterthwaite's degrees of freedom.
        double curveNoise = 0;
        double rowNoise = 0;
        for (int row : residuals.freeRows) {
            double freedom = residuals.freedoms[row];
            double expected = base * freedom + slope * expectedLoads[row];
            double inCurve = (baseShares[row] * plain + slopeShares[row] * load) * expected / byCurve;
            double inRows = parts[row] * (base + slope * loads[row]) / byCurve;
            byRows += byCurve * inRows * (residuals.squares[row] / expected - 1);
            curveNoise += inCurve * inCurve * (2 + heavyTail(row)) / freedom;
            rowNoise += 2 * inRows * inRows / freedom;
        }
        double trust = 1 / (1 + Math.pow(ENOUGH_ROWS * rowNoise / 2, 2));
        return new Variance(
                trust * byRows + (1 - trust) * byCurve,
                2 / (trust * trust * rowNoise + (1 - trust * trust) * curveNoise));
    }

    /** Rates that vary widely are skewed, so their squares say less. This is half a gamma's excess kurtosis. */
    private double heavyTail(int row) {
        double relativeVariance = Math.max(0, base + slope * loads[row] - 1) / residuals.weights[row];
        return residuals.response.family == Family.POISSON ? 3 * Math.min(MOST_RELATIVE_VARIANCE, relativeVariance) : 0;
    }

    /** Moves toward the weighted least-squares line through the squared residuals. */
    private void reweight(double step) {
        double[] byBase = new double[loads.length];
        double[] bySlope = new double[loads.length];
        for (int row : residuals.freeRows) {
            double precision = worth(row, Math.max(1, base)) / Math.pow(flooredSquare(row), 2);
            byBase[row] = precision * residuals.freedoms[row];
            bySlope[row] = precision * expectedLoads[row];
        }
        double bases = Dense.dot(byBase, residuals.freedoms);
        double mixed = Dense.dot(byBase, expectedLoads);
        double slopes = Dense.dot(bySlope, expectedLoads);
        double determinant = bases * slopes - mixed * mixed;
        double nextBase = 0;
        double nextSlope = 0;
        if (determinant > 1e-9 * bases * slopes) {
            Arrays.setAll(baseShares, row -> (slopes * byBase[row] - mixed * bySlope[row]) / determinant);
            Arrays.setAll(slopeShares, row -> (bases * bySlope[row] - mixed * byBase[row]) / determinant);
            nextBase = Dense.dot(baseShares, residuals.squares);
            nextSlope = Dense.dot(slopeShares, residuals.squares);
        }
        if (nextSlope > 0 && nextBase < 1) {
            // Small rows keep at least the noise of counting.
            Arrays.fill(baseShares, 0);
            Arrays.setAll(slopeShares, row -> bySlope[row] / slopes);
            nextBase = 1;
            nextSlope = Dense.dot(slopeShares, residuals.squares) - mixed / slopes;
        }
        if (nextSlope <= 0) {
            Arrays.setAll(baseShares, row -> byBase[row] / bases);
            Arrays.fill(slopeShares, 0);
            nextBase = Dense.dot(baseShares, residuals.squares);
            nextSlope = 0;
        }
        base += step * (nextBase - base);
        slope += step * (nextSlope - slope);
    }

    /** Of the residuals as if they were normal, with each row at its worth. */
    private double logLikelihood() {
        double sum = 0;
        for (int row : residuals.freeRows) {
            sum -= worth(row, 1) * (residuals.squares[row] / flooredSquare(row) + Math.log(flooredSquare(row)));
        }
        return sum;
    }

    /** The precision of a squared residual relative to its mean. A row that expects almost no events has little. */
    private double worth(int row, double dispersion) {
        return residuals.freedoms[row] / (2 + dispersion / residuals.weights[row]);
    }

    private double flooredSquare(int row) {
        return Math.max(1, base) * residuals.freedoms[row] + slope * expectedLoads[row];
    }
}
