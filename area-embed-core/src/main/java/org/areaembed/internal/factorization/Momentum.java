package org.areaembed.internal.factorization;

/** Carries Dirichlet parameters on along their last step, by Nesterov's rule, but at most halfway to their prior. */
final class Momentum {
    private static final double MOST = 0.9;
    /** Haste in the first steps binds rare terms to components too early, and ends at poorer optima. */
    private static final int FIRST_STEPS = 10;

    private final double[][] parameters;
    private final double[][] last;
    private final double prior;

    Momentum(double[][] parameters, double prior) {
        this.parameters = parameters;
        this.prior = prior;
        last = new double[parameters.length][parameters[0].length];
    }

    /** Call it after each step, with the number of those before it since the last stop. */
    void carry(int steps) {
        int pushed = Math.max(0, steps - FIRST_STEPS);
        double share = Math.min(MOST, pushed / (pushed + 3.0));
        for (int row = 0; row < parameters.length; row++) {
            carry(parameters[row], last[row], share);
        }
    }

    private void carry(double[] values, double[] before, double share) {
        for (int index = 0; index < values.length; index++) {
            double value = values[index];
            values[index] = Math.max(value + share * (value - before[index]), (value + prior) / 2);
            before[index] = value;
        }
    }
}
