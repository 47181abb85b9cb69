package org.areaembed.internal.stats;

import org.apache.commons.math3.special.Erf;

/** The standard normal distribution. */
public final class Normal {
    private Normal() {}

    /** NaN stays NaN. */
    public static double twoSidedP(double z) {
        return Double.isNaN(z) ? z : Erf.erfc(Math.abs(z) / Math.sqrt(2));
    }
}
