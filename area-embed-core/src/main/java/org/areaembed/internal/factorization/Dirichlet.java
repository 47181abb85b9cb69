package org.areaembed.internal.factorization;

import java.util.stream.Stream;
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

    /** Writes exp E[ln p] of each outcome. */
    static void expect(double[] parameters, double[] expected) {
        double scale = 1 / expDigamma(sum(parameters));
        for (int outcome = 0; outcome < parameters.length; outcome++) {
            expected[outcome] = scale * expDigamma(parameters[outcome]);
        }
    }

    /** The same for several distributions over many outcomes. */
    public static void expect(double[][] parameters, Interleaved expected) {
        double[] scales = Stream.of(parameters)
                .mapToDouble(own -> 1 / expDigamma(sum(own)))
                .toArray();
        long outcomes = parameters[0].length;
        Workers.runAll(SparseRows.TASKS, part -> {
            double[] entries = expected.newEntries();
            int end = (int) ((part + 1) * outcomes / SparseRows.TASKS);
            for (int outcome = (int) (part * outcomes / SparseRows.TASKS); outcome < end; outcome++) {
                for (int each = 0; each < scales.length; each++) {
                    entries[each] = expDigamma(parameters[each][outcome]) * scales[each];
                }
                expected.set(outcome, entries);
            }
        });
    }

    /** The Kullback-Leibler divergence of a distribution from a symmetric prior. */
    static double divergence(double[] parameters, double prior) {
        double sum = sum(parameters);
        int outcomes = parameters.length;
        double total = outcomes * Gamma.logGamma(prior) - Gamma.logGamma(outcomes * prior);
        total += Gamma.logGamma(sum) - (sum - outcomes * prior) * Math.log(expDigamma(sum));
        for (double parameter : parameters) {
            total += (parameter - prior) * Math.log(expDigamma(parameter)) - Gamma.logGamma(parameter);
        }
        return total;
    }

    private static double sum(double[] parameters) {
        double sum = 0;
        for (double parameter : parameters) {
            sum += parameter;
        }
        return sum;
    }
}
