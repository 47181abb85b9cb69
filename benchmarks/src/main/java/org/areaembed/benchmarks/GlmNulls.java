package org.areaembed.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.Well512a;
import org.areaembed.regression.Glm;

/**
 * Prints the percentage of true nulls that {@link Glm} rejects at 5%, as a Markdown table. Each cell gives it for small
 * and for large counts. The first column of x has an effect; the others, of which one is binary, have none.
 */
public final class GlmNulls {
    private static final int TESTS_PER_CELL = 3000;
    private static final List<Shape> SHAPES = List.of(new Shape(30, 3), new Shape(200, 30), new Shape(2000, 6));
    /** Of the logarithm of uneven exposures and trials. The largest of 200 is some 50,000 times the smallest. */
    private static final double UNEVEN_DEVIATION = 2;

    private record Shape(int rows, int columns) {}

    private enum Counts {
        POISSON,
        POISSON_TIMES_4,
        NEGATIVE_BINOMIAL,
        POISSON_LOGNORMAL,
        BINOMIAL,
        BINOMIAL_TIMES_4,
        BETA_BINOMIAL,
        LOGIT_NORMAL,
        ZERO_OR_ONE;

        boolean hasTrials() {
            return compareTo(BINOMIAL) >= 0;
        }
    }

    private final RandomDataGenerator random = new RandomDataGenerator(new Well512a(1));

    private GlmNulls() {}

    public static void main(String[] args) {
        GlmNulls nulls = new GlmNulls();
        System.out.println(SHAPES.stream()
                .map(shape -> shape.rows + " × " + shape.columns)
                .collect(Collectors.joining(" | ", "| Counts | Sizes | ", " |")));
        System.out.println("|---".repeat(2 + SHAPES.size()) + "|");
        for (Counts counts : Counts.values()) {
            nulls.printRow(counts, 0);
            if (counts != Counts.ZERO_OR_ONE) {
                nulls.printRow(counts, UNEVEN_DEVIATION);
            }
        }
    }

    private void printRow(Counts counts, double deviation) {
        String name = counts.name().charAt(0)
                + counts.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
        System.out.println(SHAPES.stream()
                .map(shape -> String.format(
                        Locale.ROOT,
                        "%.1f, %.1f",
                        rejected(counts, shape, false, deviation),
                        rejected(counts, shape, true, deviation)))
                .collect(Collectors.joining(
                        " | ", "| " + name + " | " + (deviation > 0 ? "uneven" : "equal") + " | ", " |")));
    }

    private double rejected(Counts counts, Shape shape, boolean large, double deviation) {
        int tests = 0;
        long rejections = 0;
        for (; tests < TESTS_PER_CELL; tests += shape.columns - 1) {
            double[][] x = new double[shape.rows][shape.columns];
            double[] y = new double[shape.rows];
            double[] sizes = new double[shape.rows];
            for (int row = 0; row < shape.rows; row++) {
                Arrays.setAll(x[row], column -> normal());
                x[row][1] = row % 3 == 0 ? 1 : 0;
                double size = counts == Counts.ZERO_OR_ONE
                        ? 1
                        : Math.ceil((large ? 100 : 3) * Math.exp(deviation * normal()));
                double intercept = counts == Counts.ZERO_OR_ONE && large ? 0 : -1;
                y[row] = draw(counts, size, intercept + 0.4 * x[row][0]);
                sizes[row] = counts == Counts.BINOMIAL_TIMES_4 ? 4 * size : size;
            }
            Glm glm = counts.hasTrials() ? Glm.binomial() : Glm.poisson();
            rejections += Arrays.stream(glm.threads(1).fit(x, y, sizes).pValues())
                    .skip(2)
                    .filter(p -> p < 0.05)
                    .count();
        }
        return 100.0 * rejections / tests;
    }

    private double draw(Counts counts, double size, double predictor) {
        double mean = size * Math.exp(predictor);
        double chance = 1 / (1 + Math.exp(-predictor));
        return switch (counts) {
            case POISSON -> poisson(mean);
            case POISSON_TIMES_4 -> 4 * poisson(mean / 4);
            case NEGATIVE_BINOMIAL -> poisson(mean * random.nextGamma(2, 0.5));
            case POISSON_LOGNORMAL -> poisson(mean * Math.exp(0.7 * normal()));
            case BINOMIAL, ZERO_OR_ONE -> binomial(size, chance);
            case BINOMIAL_TIMES_4 -> 4 * binomial(size, chance);
            case BETA_BINOMIAL -> binomial(size, beta(5 * chance, 5 * (1 - chance)));
            case LOGIT_NORMAL -> binomial(size, 1 / (1 + Math.exp(-predictor - normal())));
        };
    }

    /** Both samplers skip ahead by order statistics, since those of Commons Math are slow for large counts. */
    private double poisson(double mean) {
        double events = Math.max(1, Math.floor(0.875 * mean));
        double time = random.nextGamma(events, 1);
        return time < mean ? events + poisson(mean - time) : binomial(events - 1, mean / time);
    }

    private double binomial(double trials, double chance) {
        if (trials == 0) {
            return 0;
        }
        double rank = Math.ceil(trials / 2);
        double median = beta(rank, trials + 1 - rank);
        return median < chance
                ? rank + binomial(trials - rank, (chance - median) / (1 - median))
                : binomial(rank - 1, chance / median);
    }

    private double beta(double a, double b) {
        double first = random.nextGamma(a, 1);
        return first / (first + random.nextGamma(b, 1));
    }

    private double normal() {
        return random.nextGaussian(0, 1);
    }
}
