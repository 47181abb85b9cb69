package org.areaembed.shares;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.change.Front;
import org.areaembed.internal.change.Rises;
import org.areaembed.internal.change.Timing;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.jspecify.annotations.Nullable;

/**
 * Whether a variant spread outward from one place, as in the wave model of change, from {@link Trend#spread}. It did if it rose later
 * the farther a place is from some point. A rise at one time, in a region or everywhere, is no spread. Immutable.
 */
public final class Spread implements Result {
    private static final int FEWEST_PERIODS = 3;

    /** The share of the differences in timing that the distance from the origin must explain. */
    private static final double LEAST_EXPLAINED = 0.5;

    private static final Interval NO_SPEED = new Interval(Double.NaN, Double.NaN, Double.NaN);

    private final String name;
    private final Provenance provenance;
    private final double p;
    private final String doubt;
    private final @Nullable String origin;
    private final double withinKm;
    private final Interval speed;

    Spread(VariableHistory fit, String name) {
        this.name = name;
        provenance = fit.provenance.then("spread(" + name + ")");
        VariantHistory variant = fit.of(name);
        Series series = fit.series;
        long periods = fit.shares.stream().filter(shares -> shares.people() > 0).count();
        boolean hasRisen = variant.ofNoChange.above.length > 0;
        Rises rises = new Rises(variant.history, variant.isMirrored, series.map.unitVectors);
        Timing timing = periods >= FEWEST_PERIODS && hasRisen && rises.areEnough() ? Timing.of(rises) : null;
        p = timing == null ? Double.NaN : timing.p();
        if (timing == null) {
            doubt = periods < FEWEST_PERIODS
                    ? "That needs users in three periods."
                    : hasRisen
                            ? "Too few people use it to compare the timing of places."
                            : "It did not surely rise in any area.";
        } else if (p > Estimator.SIGNIFICANCE) {
            doubt = "It may have risen at one time wherever it rose " + Estimator.inBrackets(p) + ".";
        } else {
            doubt = timing.explained() < LEAST_EXPLAINED
                    ? "It rose earlier in some places than in others, but not by their distance from one point."
                    : "";
        }
        if (!doubt.isEmpty()) {
            origin = null;
            withinKm = Double.NaN;
            speed = NO_SPEED;
            return;
        }
        Front.Course course = new Front(rises).course(series.estimators.get(0).level);
        IntToDoubleFunction away = area -> PointIndex.EARTH_RADIUS_KM
                * MathArrays.distance(
                        series.map.unitVectors.get(area), course.origin().toArray());
        int nearest = Order.rising(fit.uses.covered.stream(), away).findFirst().orElseThrow();
        origin = series.idOf(nearest);
        withinKm = course.withinKm() + away.applyAsDouble(nearest);
        int steps = series.size() - 1;
        speed = new Interval(
                course.speed().estimate() / steps,
                course.speed().low() / steps,
                course.speed().high() / steps);
    }

    /** {@return whether the variant spread outward from one place, at a significance level of 5%} */
    public boolean isOutward() {
        return origin != null;
    }

    /**
     * {@return the id of the area from which it spread, or nothing if it did not} A form that came in from beyond the map has its origin at
     * the edge.
     */
    public Optional<String> origin() {
        return Optional.ofNullable(origin);
    }

    /** {@return how far from that area's point the true origin may be, at the model's level, or NaN if it did not spread} */
    public double originWithinKm() {
        return withinKm;
    }

    /** {@return how far the front moved in a period of mean length, or NaN if it did not spread} */
    public Interval kmPerPeriod() {
        return speed;
    }

    /** {@return the p-value of the test that the time of the rise depends on the distance from some point, or NaN if none could be made} */
    public double pValue() {
        return p;
    }

    /** {@return one row} The columns are variant, outward, origin, origin_within_km, km_per_period, km_per_period_low, km_per_period_high and p. */
    @Override
    public Table toTable() {
        return Table.ofRows(1)
                .text("variant", row -> name)
                .flag("outward", row -> isOutward())
                .text("origin", row -> origin().orElse(""))
                .number("origin_within_km", "%.0f", row -> withinKm)
                .interval("km_per_period", "%.1f", row -> speed)
                .number("p", "%.3f", row -> p)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return origin == null
                ? "There is no sign that " + Text.quote(name) + " spread outward from one place. " + doubt
                : Text.quote(name) + " spread outward from within " + Text.whole((long) Math.ceil(withinKm))
                        + " km of area " + Text.quote(origin) + ", at about "
                        + Text.number(new BigDecimal(speed.estimate(), new MathContext(2)).doubleValue())
                        + " km a period " + Estimator.inBrackets(p) + ".";
    }
}
