package org.areaembed.internal.factorization;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;
import org.areaembed.internal.threads.Workers;

/** What variational inference needs of the Dirichlet distribution. */
public final class Dirichlet {

    private Dirichlet() {}

    /** The exponential of the digamma function, from its series in x - 1/2, to about 1e-8. */
    static double expDigamma(double x) {
        double below = 0;
        double y = x;
        for (; y < 6; y++) {
            below += 1 / y;
        }
        double inverse = 1 / (y - 0.5);
        double square = inverse * inverse;
        double value = y - 0.5 + inverse * (1.0 / 24 - square * (37.0 / 5760 - square * 10313.0 / 2903040));
        return below == 0 ? value : value * Math.exp(-below);
    }

    /** For parameters stored a row at a time, with a distribution in each column, writes exp E[ln p] of each cell. */
    public static void expectColumns(double[] parameters, int width, double[] expected) {
        double[] scales = Arrays.stream(columnSums(parameters, width))
                .map(sum -> 1 / expDigamma(sum))
                .toArray();
        long rows = parameters.length / width;
        Workers.runAll(SparseRows.TASKS, part -> {
            for (int row = (int) (part * rows / SparseRows.TASKS); row < (part + 1) * rows / SparseRows.TASKS; row++) {
                for (int column = 0; column < width; column++) {
                    expected[row * width + column] = expDigamma(parameters[row * width + column]) * scales[column];
                }
            }
        });
    }

    /** The Kullback-Leibler divergence of each column's distribution from a symmetric prior, summed. */
    static double divergence(double[] parameters, int width, double prior) {
        double[] sums = columnSums(parameters, width);
        int rows = parameters.length / width;
        double total = parameters.length * Gamma.logGamma(prior) - width * Gamma.logGamma(rows * prior);
        for (double sum : sums) {
            total += Gamma.logGamma(sum) - (sum - rows * prior) * Math.log(expDigamma(sum));
        }
        for (double parameter : parameters) {
            total += (parameter - prior) * Math.log(expDigamma(parameter)) - Gamma.logGamma(parameter);
        }
        return total;
    }

    private static double[] columnSums(double[] parameters, int width) {
        double[] sums = new double[width];
        for (int start = 0; start < parameters.length; start += width) {
            for (int column = 0; column < width; column++) {
                sums[column] += parameters[start + column];
            }
        }
        return sums;
    }
}
