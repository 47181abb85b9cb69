package org.areaembed.internal.glm;

import static org.apache.commons.math3.special.Gamma.logGamma;

/** A distribution of counts with its canonical link. A row's size is its trials or its exposure. */
public enum Family {
    BINOMIAL("Binomial", "successes", "trials") {
        @Override
        public double rate(double predictor) {
            return 1 / (1 + Math.exp(-predictor));
        }

        @Override
        public double link(double rate) {
            return Math.log(rate / (1 - rate));
        }

        @Override
        void slopes(double[] counts, double[] sizes, double[] predictors, double[] scores, double[] weights) {
            for (int row = 0; row < counts.length; row++) {
                // Both tails from one exponential, so that neither is lost to rounding near 0 or 1.
                double odds = Math.exp(-Math.abs(predictors[row]));
                double likely = 1 / (1 + odds);
                double unlikely = odds * likely;
                scores[row] = predictors[row] < 0
                        ? counts[row] - sizes[row] * unlikely
                        : counts[row] - sizes[row] + sizes[row] * unlikely;
                weights[row] = sizes[row] * likely * unlikely;
            }
        }

        @Override
        public double skew(double predictor) {
            return 1 - 2 * rate(predictor);
        }

        @Override
        double deviance(double count, double size, double predictor) {
            double tail = Math.log1p(Math.exp(-Math.abs(predictor)));
            double logSize = Math.log(size);
            return 2
                    * (surprise(count, logSize - tail + Math.min(predictor, 0))
                            + surprise(size - count, logSize - tail - Math.max(predictor, 0)));
        }

        @Override
        double loss(double count, double size, double predictor) {
            return size * (Math.max(predictor, 0) + Math.log(1 + Math.exp(-Math.abs(predictor)))) - count * predictor;
        }

        @Override
        double bestLogLikelihood(double count, double size) {
            return logGamma(size + 1)
                    - logGamma(count + 1)
                    - logGamma(size - count + 1)
                    + surprise(count, Math.log(size))
                    + surprise(size - count, Math.log(size));
        }

        @Override
        double sizeWith(double size, double pseudoObservations) {
            return size + pseudoObservations;
        }
    },

    POISSON("Poisson", "counts", "exposure") {
        @Override
        public double rate(double predictor) {
            return Math.exp(predictor);
        }

        @Override
        public double link(double rate) {
            return Math.log(rate);
        }

        @Override
        void slopes(double[] counts, double[] sizes, double[] predictors, double[] scores, double[] weights) {
            for (int row = 0; row < counts.length; row++) {
                weights[row] = sizes[row] * Math.exp(predictors[row]);
                scores[row] = counts[row] - weights[row];
            }
        }

        @Override
        public double skew(double predictor) {
            return 1;
        }

        @Override
        double deviance(double count, double size, double predictor) {
            return 2 * (surprise(count, Math.log(size) + predictor) - count + size * Math.exp(predictor));
        }

        @Override
        double loss(double count, double size, double predictor) {
            return size * Math.exp(predictor) - count * predictor;
        }

        @Override
        double bestLogLikelihood(double count, double size) {
            return surprise(count, 0) - count - logGamma(count + 1);
        }

        @Override
        double sizeWith(double size, double pseudoObservations) {
            return size;
        }
    };

    public final String title;
    final String countName;
    public final String sizeName;

    Family(String title, String countName, String sizeName) {
        this.title = title;
        this.countName = countName;
        this.sizeName = sizeName;
    }

    /** The expected count for each unit of size. */
    public abstract double rate(double predictor);

    public abstract double link(double rate);

    /** Fills in the log-likelihood's first derivative, and its negated second, for each row of counts. */
    abstract void slopes(double[] counts, double[] sizes, double[] predictors, double[] scores, double[] weights);

    /** The slope of the logarithm of a row's weight against its predictor. */
    public abstract double skew(double predictor);

    abstract double deviance(double count, double size, double predictor);

    /** Half of the deviance, less what does not depend on the predictor, which is most of its cost. */
    abstract double loss(double count, double size, double predictor);

    /** The log-likelihood of a row that is fitted exactly, with its constants. */
    abstract double bestLogLikelihood(double count, double size);

    /** A row's size after adding pseudo-observations, each of which adds half to its count. */
    abstract double sizeWith(double size, double pseudoObservations);

    /** count × log(count / expected), which is zero for a count of zero. */
    private static double surprise(double count, double logExpected) {
        return count == 0 ? 0 : count * (Math.log(count) - logExpected);
    }
}
