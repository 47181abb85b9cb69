package org.areaembed.regression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.areaembed.Reference;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Against brglm2 and R's glm, with the tolerances of the reference folder's README. */
class GlmReferenceTest {
    static Stream<Named<JsonNode>> cases() {
        return Reference.read("glm.json")
                .get("cases")
                .valueStream()
                .map(each -> Named.of(each.get("name").asText(), each));
    }

    private static boolean isBinomial(JsonNode data) {
        return data.get("family").asText().equals("binomial");
    }

    private static double[] numbers(JsonNode values) {
        return values.valueStream()
                .mapToDouble(value -> value.asDouble(Double.NaN))
                .toArray();
    }

    private static double[] sizes(JsonNode data) {
        if (isBinomial(data)) {
            return numbers(data.get("trials"));
        }
        return IntStream.range(0, data.get("y").size())
                .mapToDouble(row -> Math.exp(data.get("offset").path(row).asDouble(0)))
                .toArray();
    }

    private static GlmFit fit(JsonNode data, UnaryOperator<Glm> method) {
        return method.apply(isBinomial(data) ? Glm.binomial() : Glm.poisson())
                .fit(Reference.matrix(data.get("X")), numbers(data.get("y")), sizes(data));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void firth(JsonNode data) {
        GlmFit fit = fit(data, glm -> glm);
        JsonNode expected = data.get("firth");
        if (expected.get("other_maxima").isEmpty()) {
            assertMatches(fit, expected);
        } else {
            assertThat(penalized(data, numbers(expected.get("coefficients"))).value)
                    .isCloseTo(expected.get("penalised_log_likelihood").asDouble(), within(1e-6));
            assertThat(penalized(data, fit.coefficients()).step).isLessThan(1e-6);
            assertMixed(fit.nullDeviance(), expected.get("null_deviance"));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void maximumLikelihood(JsonNode data) {
        if (data.get("ml").isNull()) {
            assertThatThrownBy(() -> fit(data, Glm::maximumLikelihood))
                    .isInstanceOf(NotConvergedException.class)
                    .hasMessageContaining("separated");
        } else {
            assertMatches(fit(data, Glm::maximumLikelihood), data.get("ml"));
        }
    }

    private static void assertMatches(GlmFit fit, JsonNode expected) {
        double[] coefficients = numbers(expected.get("coefficients"));
        double[] errors = numbers(expected.get("standard_errors"));
        for (int i = 0; i < coefficients.length; i++) {
            if (Double.isNaN(coefficients[i])) {
                assertThat(fit.droppedColumns()).contains(i - 1);
            } else {
                assertThat(fit.coefficients()[i]).isCloseTo(coefficients[i], within(1e-6 * errors[i]));
                assertThat(fit.standardErrors()[i]).isCloseTo(errors[i], within(1e-6 * errors[i]));
            }
        }
        double[] fitted = numbers(expected.get("fitted"));
        for (int row = 0; row < fitted.length; row++) {
            assertThat(fit.fitted()[row]).isCloseTo(fitted[row], within(1e-6 * Math.max(1e-8, fitted[row])));
        }
        assertMixed(fit.deviance(), expected.get("deviance"));
        assertMixed(fit.nullDeviance(), expected.get("null_deviance"));
        assertMixed(fit.logLikelihood(), expected.get("log_likelihood"));
        assertMixed(fit.aic(), expected.get("aic"));
        assertThat(fit.rank()).isEqualTo(expected.get("rank").asInt());
        assertThat(fit.residualDegreesOfFreedom())
                .isEqualTo(expected.get("df_residual").asDouble());
        assertThat(fit.observations() - 1).isEqualTo(expected.get("df_null").asInt());
    }

    private static void assertMixed(double actual, JsonNode expected) {
        assertThat(actual).isCloseTo(expected.asDouble(), within(1e-6 * Math.max(1, Math.abs(expected.asDouble()))));
    }

    private record Penalized(double value, double step) {}

    /** Firth's objective and the length of its scoring step in standard errors, by the textbook formulas. */
    private static Penalized penalized(JsonNode data, double[] coefficients) {
        RealMatrix x = MatrixUtils.createRealMatrix(data.get("X")
                .valueStream()
                .map(row -> DoubleStream.concat(DoubleStream.of(1), Arrays.stream(numbers(row)))
                        .toArray())
                .toArray(double[][]::new));
        double[] predictors = x.operate(coefficients);
        Family family = isBinomial(data) ? Family.BINOMIAL : Family.POISSON;
        double[] counts = numbers(data.get("y"));
        double[] sizes = sizes(data);
        double[] scores = new double[counts.length];
        double[] weights = new double[counts.length];
        Response.checked(family, counts, sizes, counts.length).slopes(predictors, scores, weights);
        LUDecomposition information = new LUDecomposition(x.transpose()
                .multiply(MatrixUtils.createRealDiagonalMatrix(weights))
                .multiply(x));
        RealMatrix covariance = information.getSolver().getInverse();
        RealMatrix hat = x.multiply(covariance).multiply(x.transpose());
        for (int row = 0; row < counts.length; row++) {
            scores[row] += weights[row]
                    * hat.getEntry(row, row)
                    * (0.5 - (isBinomial(data) ? family.rate(predictors[row]) : 0));
        }
        double[] score = x.preMultiply(scores);
        Response response = Response.checked(family, counts, sizes, counts.length);
        return new Penalized(
                response.bestLogLikelihood()
                        - response.deviance(row -> predictors[row]) / 2
                        + Math.log(information.getDeterminant()) / 2,
                Math.sqrt(Dense.dot(score, covariance.operate(score))));
    }
}
