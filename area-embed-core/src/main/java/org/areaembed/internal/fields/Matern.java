package org.areaembed.internal.fields;

/**
 * How the likeness of two places falls with their distance.
 *
 * @param smoothness from 0 to {@link #SMOOTHEST}, for a Matérn ν of 1/2, 3/2, 5/2 and infinity
 * @param rangeKm where the correlation has fallen to about a half
 */
public record Matern(int smoothness, double rangeKm) {
    static final int SMOOTHEST = 3;

    double correlation(double kilometers) {
        double x = Math.sqrt(2 * smoothness + 1) * kilometers / rangeKm;
        return switch (smoothness) {
            case 0 -> Math.exp(-x);
            case 1 -> Math.exp(-x) * (1 + x);
            case 2 -> Math.exp(-x) * (1 + x + x * x / 3);
            default -> Math.exp(-kilometers * kilometers / (2 * rangeKm * rangeKm));
        };
    }
}
