package org.areaembed.internal.change;

import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.UnivariateSolverUtils;

/** Solves for a shift of log odds, which runs off to one end where all uses are alike. */
final class Roots {
    private Roots() {}

    /** Where a falling function is zero, or the end toward which that lies. */
    static double ofFalling(double low, double high, UnivariateFunction falling) {
        if (falling.value(low) <= 0) {
            return low;
        }
        return falling.value(high) >= 0 ? high : UnivariateSolverUtils.solve(falling, low, high, 1e-5);
    }
}
