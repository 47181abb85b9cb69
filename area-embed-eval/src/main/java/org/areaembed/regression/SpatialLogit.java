package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.glm.Response;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Interval;
import org.areaembed.spatial.GeoPoint;

/**
 * Tests whether a share goes with a variable across places that are not independent. It is a logistic score test whose
 * variance is the largest of three: the binomial one, the one that the places' own residuals give, and the one seen
 * among random fields as smooth as the variable. The interval holds the effects that this test does not reject.
 *
 * <pre>{@code
 * List<GeoPoint> points = areas.graph().points();
 * double[] students = areas.table().column("pct_students").on(areas.graph()).toArray();
 * double[] pop = corpus.people().weights("pop");
 * double[] both = corpus.people().weights("soda");
 * Arrays.setAll(both, area -> both[area] + pop[area]);
 * Optional<SpatialLogit.Slope> slope = SpatialLogit.of(points, students, List.of(), 1).test(pop, both);
 * }</pre>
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

    /**
     * Prepares the test by drawing its random fields.
     *
     * @param points the places, at least {@link #FEWEST_PLACES}
     * @param variable a value for each place
     * @param controls further variables to hold constant, each with a value for each place
     * @param seed for the random fields
     * @return the test, for any number of shares
     * @throws IllegalArgumentException if the places are too few, a length differs, a value is not finite, or the variable is
     *     constant or follows from the controls
     */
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

    /** {@return the variable's standard deviation, which is the unit of an effect} */
    public double deviation() {
        return deviation;
    }

    /**
     * Tests one share.
     *
     * @param successes for each place; they need not be whole
     * @param trials for each place, with zero where it says nothing
     * @return the slope, or nothing if the places with trials all have one outcome, or leave the variable nothing to vary in
     * @throws IllegalArgumentException if a length differs, a count is negative or not finite, or successes exceed trials
     * @throws NotConvergedException if the regression finds no estimate
     */
    public Optional<Slope> test(double[] successes, double[] trials) {
        Response response = Response.checked(Family.BINOMIAL, successes, trials, variable.length);
        int[] used = response.informativeRows().toArray();
        UnaryOperator<double[]> pick = all -> Dense.pick(all, used);
        double[][] picked = Stream.of(controls).map(pick).toArray(double[][]::new);
        double hits = Arrays.stream(successes).sum();
        if (hits == 0
                || hits == Arrays.stream(trials).sum()
                || !new WeightedBasis(pick.apply(trials), picked).add(pick.apply(variable))) {
            return Optional.empty();
        }
        Response discounted = response.select(used).discounted();
        return new SlopeScore(discounted, pick.apply(variable), picked, Dense.pick(fields, used)).effect();
    }
}
