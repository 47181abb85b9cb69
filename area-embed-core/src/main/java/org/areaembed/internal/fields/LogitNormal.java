package org.areaembed.internal.fields;

import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;

/** A share whose log odds have a normal distribution. */
public record LogitNormal(double center, double variance) {
    private static final GaussIntegrator HERMITE = new GaussIntegratorFactory().hermite(9);

    /** The nodes of Gauss-Hermite quadrature for the standard normal distribution, and their weights. */
    static final double[] NODES = IntStream.range(0, HERMITE.getNumberOfPoints())
            .mapToDouble(node -> Math.sqrt(2) * HERMITE.getPoint(node))
            .toArray();

    static final double[] WEIGHTS = IntStream.range(0, NODES.length)
            .mapToDouble(node -> HERMITE.getWeight(node) / Math.sqrt(Math.PI))
            .toArray();

    public static double shareAt(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** That of one trial with this share of successes. */
    public static double logLikelihood(double share, double logOdds) {
        return share * logOdds - (Math.max(0, logOdds) + Math.log(1 + Math.exp(-Math.abs(logOdds))));
    }

    public LogitNormal plus(double shift) {
        return new LogitNormal(center + shift, variance);
    }

    public LogitNormal times(double factor) {
        return new LogitNormal(center * factor, variance * factor * factor);
    }

    /** The mean of the share, which lies nearer to a half than the share at the center. */
    public double mean() {
        double deviation = Math.sqrt(variance);
        double sum = 0;
        for (int node = 0; node < NODES.length; node++) {
            sum += WEIGHTS[node] * shareAt(center + deviation * NODES[node]);
        }
        return sum;
    }

    /** The share at so many standard deviations from the center. */
    public double at(double deviations) {
        return shareAt(center + deviations * Math.sqrt(variance));
    }
}
