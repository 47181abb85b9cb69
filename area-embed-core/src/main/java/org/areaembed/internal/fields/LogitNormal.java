package org.areaembed.internal.fields;

/** A share whose log odds have a normal distribution. */
public record LogitNormal(double center, double variance) {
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
        Quadrature rule = Quadrature.forDeviation(deviation);
        double sum = 0;
        for (int node = 0; node < rule.nodes.length; node++) {
            sum += rule.weights[node] * shareAt(center + deviation * rule.nodes[node]);
        }
        return sum;
    }

    /** The share at so many standard deviations from the center. */
    public double at(double deviations) {
        return shareAt(center + deviations * Math.sqrt(variance));
    }
}
