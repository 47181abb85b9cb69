package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Interval;
import org.areaembed.spatial.GeoPoint;

/**
 * Tests whether a share goes with a variable across places that are not independent. It is a logistic score test whose
 * variance is the largest of three: the binomial one, the one that the places' own residuals give, and the one seen
 * among random fields as smooth as the variable. The interval holds the effects that this test does not reject.
 *
 * <p>One instance serves any number of shares, from any number of threads.
 */
public final class SpatialLogit {
    /** Fewer places say too little about how the variable varies with distance. */
    public static final int FEWEST_PLACES = 20;

    /**
     * How a share changes with the variable.
     *
     * @param logOdds the change in log odds for one standard deviation of the variable, with its 95% interval
     * @param p the two-sided p-value against no change
     */
    public record Slope(Interval logOdds, double p) {}

    private final double[] variable;
    private final double[][] controls;
    private final double[][] fields;
    private final double deviation;

    private SpatialLogit(double[] variable, double[][] controls, List<GeoPoint> points, long seed) {
        double[] shares = new double[variable.length];
        Arrays.fill(shares, 1.0 / shares.length);
        WeightedBasis basis = new WeightedBasis(shares);
        double[] centered = basis.residual(variable);
        this.deviation = Math.sqrt(basis.dot(centered, centered));
        this.variable = Arrays.stream(centered).map(value -> value / deviation).toArray();
        this.controls =
                Stream.of(controls).map(new WeightedBasis(shares)::residual).toArray(double[][]::new);
        Stream.of(controls).forEach(basis::add);
        double[] own = basis.residual(this.variable);
        if (!basis.add(variable)) {
            throw new IllegalArgumentException("The variable is constant, or follows entirely from the controls");
        }
        this.fields = NullFields.like(own, points, seed);
    }

    /** The variable and each control have one value for each point. */
    public static SpatialLogit of(List<GeoPoint> points, double[] variable, List<double[]> controls, long seed) {
        Check.atLeast("The number of places", points.size(), FEWEST_PLACES);
        double[][] all = Stream.concat(Stream.of(variable), controls.stream()).toArray(double[][]::new);
        Check.range(
                "The length of the variable",
                Check.matrix("The variable with its controls", all),
                points.size(),
                points.size());
        return new SpatialLogit(variable, controls.toArray(double[][]::new), points, seed);
    }

    /** The variable's standard deviation, which is the unit of an effect. */
    public double deviation() {
        return deviation;
    }

    /** Empty if the places with trials all have one outcome, or leave the variable nothing to vary in. */
    public Optional<Slope> test(double[] successes, double[] trials) {
        int[] used = Response.checked(Family.BINOMIAL, successes, trials, variable.length)
                .informativeRows()
                .toArray();
        UnaryOperator<double[]> pick =
                all -> Arrays.stream(used).mapToDouble(row -> all[row]).toArray();
        double[][] picked = Stream.of(controls).map(pick).toArray(double[][]::new);
        double hits = Arrays.stream(successes).sum();
        if (hits == 0
                || hits == Arrays.stream(trials).sum()
                || !new WeightedBasis(pick.apply(trials), picked).add(pick.apply(variable))) {
            return Optional.empty();
        }
        double[][] ownFields = Arrays.stream(used).mapToObj(row -> fields[row]).toArray(double[][]::new);
        return new SlopeScore(pick.apply(successes), pick.apply(trials), pick.apply(variable), picked, ownFields)
                .effect();
    }
}
