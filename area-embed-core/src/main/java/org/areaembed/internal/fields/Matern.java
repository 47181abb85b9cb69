package org.areaembed.internal.fields;

/**
 * How the likeness of two places falls with their distance.
 *
 * @param derivatives 0 for a rough surface, and 1 or 2 for smoother ones; Matérn's ν is half more
 * @param rangeKm where the correlation has fallen to about a half, or for a rough surface to 0.37
 */
public record Matern(int derivatives, double rangeKm) {
    static final int MOST_DERIVATIVES = 2;

    double correlation(double kilometers) {
        double x = Math.sqrt(2 * derivatives + 1) * kilometers / rangeKm;
        return Math.exp(-x) * (derivatives == 0 ? 1 : derivatives == 1 ? 1 + x : 1 + x + x * x / 3);
    }
}
