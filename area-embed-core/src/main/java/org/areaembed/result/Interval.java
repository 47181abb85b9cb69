package org.areaembed.result;

import java.util.Locale;

/**
 * An estimate with its confidence interval, which is at 95% unless the method that gives it says otherwise. A bound that the data
 * cannot fix is infinite.
 *
 * @param estimate the best single value
 * @param low the lower bound, in the units of the estimate
 * @param high the upper bound
 */
public record Interval(double estimate, double low, double high) {
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", estimate, low, high);
    }
}
