package org.areaembed.internal.fields;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.threads.Workers;

/**
 * The log odds of a choice in every area, as the sum of a linear term, a smooth surface and each area's own departure. It learns the
 * surface's range and smoothness, the variances and the strength of habits from the counts. Immutable.
 */
public final class SurfaceFit {
    private static final Variances OPEN_MINDED = new Variances(0.02, 0, 0.5);
    private static final int MOST_ROUNDS = 25;

    /** A change so small ends the rounds, in standard deviations or in the log of the marginal likelihood. */
    private static final double SETTLED = 0.1;

    /** A mesh is too coarse once the surface uses this share of its degrees of freedom. */
    private static final double CROWDED = 1.0 / 6;

    /** A learned term is expected to take over so much of what place explained, and that counts as one degree of freedom. */
    private static final double TAKEN_OVER = 0.7;

    /** What a kernel loses in log evidence: for each step of smoothness, and for the square of its range's doublings or halvings. */
    private static final double COST_OF_SMOOTHNESS = 0.7;

    private static final double COST_OF_RANGE = 0.5;

    /** The shares of the test's level that go to a smooth pattern, to areas that differ without one, and to one area that stands out. */
    private static final double FOR_SURFACE = 0.8;

    private static final double FOR_DIFFERENCES = 0.18;
    private static final double FOR_ONE_AREA = 1 - FOR_SURFACE - FOR_DIFFERENCES;

    /** A fit is plausible if its log evidence is within this of the best. */
    private static final double PLAUSIBLE = 1;

    /** How far a sharp border is blurred, as a multiple of the distance that the data resolves. */
    private static final double BLUR = 3;

    private final Knots knots;
    private final Sites sites;
    private final Predictors predictors;
    private final Predictors observed;
    private final Variances variances;
    private final Posterior posterior;

    private SurfaceFit(
            Knots knots, Sites sites, Predictors predictors, Predictors observed, Variances variances, Prior prior) {
        Workers.stopIfInterrupted();
        this.knots = knots;
        this.sites = sites;
        this.predictors = predictors;
        this.observed = observed;
        this.variances = variances;
        posterior = new Posterior(prior, sites, observed);
    }

    /** Fits place alone. Some area must have a trial. */
    public static SurfaceFit of(Knots knots, Trials trials) {
        Predictors intercept = Predictors.of(knots.areaCount(), List.of());
        Prior first = new Prior(knots.coarse().field(new Matern(1, knots.usualRangeKm())), 0.5, 0.02, 1);
        SurfaceFit fit =
                new SurfaceFit(knots, Sites.of(trials), intercept, intercept.in(trials.areas), OPEN_MINDED, first);
        return fit.settled(4).reshaped().settled(MOST_ROUNDS);
    }

    /** Fits place alone to other counts, such as part of these. It keeps the range and smoothness, which saves most of the work. */
    public SurfaceFit on(Trials other) {
        Predictors intercept = Predictors.of(knots.areaCount(), List.of());
        return new SurfaceFit(
                        knots, Sites.of(other), intercept, intercept.in(other.areas), OPEN_MINDED, posterior.prior)
                .settled(MOST_ROUNDS);
    }

    /** Fits again with a linear term, starting from this fit. */
    public SurfaceFit with(Predictors linear) {
        Prior prior = posterior.prior;
        Variances beliefs = variances;
        if (linear.hasLearned()) {
            double explained = posterior.sharedVariance() + prior.own();
            beliefs = new Variances((1 - TAKEN_OVER) * prior.spatial(), TAKEN_OVER * explained, 1);
            prior = new Prior(prior.field(), beliefs.expectedSpatial(), prior.own(), beliefs.expectedLearned());
        }
        return new SurfaceFit(knots, sites, linear, linear.in(sites.trials.areas), beliefs, prior).settled(MOST_ROUNDS);
    }

    public LogitNormal[] logOdds() {
        return posterior.everywhere(predictors);
    }

    public Matern kernel() {
        return posterior.prior.field().kernel;
    }

    /** How far a person's uses are alike, from 0 for independent uses. */
    public double habit() {
        return sites.habits.own();
    }

    /** The value that fits best if all areas share it, given the habits and own departures that were learned. */
    public CommonValue common() {
        return new CommonValue(sites.trials, sites.habits, posterior.prior.own());
    }

    /** The p-value of the areas differing, with a pattern or without one. */
    public double pOfPlace() {
        return DoubleStream.of(
                        1,
                        pOfSurface() / FOR_SURFACE,
                        sites.trials.pOfDifferences() / FOR_DIFFERENCES,
                        sites.trials.pOfOneArea() / FOR_ONE_AREA)
                .min()
                .orElseThrow();
    }

    /** The fit whose surface has the largest variance, up to a limit, that the counts do not speak against. */
    public SurfaceFit openTo(double mostVariance) {
        Prior prior = posterior.prior;
        for (double spatial = mostVariance; spatial > prior.spatial(); spatial /= 2) {
            SurfaceFit open = changed(sites, new Prior(prior.field(), spatial, prior.own(), prior.learned()));
            if (open.posterior.evidence > posterior.evidence - PLAUSIBLE) {
                return open;
            }
        }
        return this;
    }

    /** For every area, the value of its sign that is farthest from zero among the knots that the fit blurs it with. */
    public double[] nearbyPeaks(double[] values) {
        Mesh mesh = posterior.prior.field().mesh;
        double reach = BLUR * resolvedKm();
        double[] peaks = values.clone();
        for (int knot = 0; knot < mesh.size(); knot++) {
            double value = values[mesh.areasOfKnots[knot]];
            for (int area = 0; area < peaks.length; area++) {
                if (value / peaks[area] > 1
                        && PointIndex.squaredDistance(mesh.knotPoints[knot], knots.points[area]) < reach * reach) {
                    peaks[area] = value;
                }
            }
        }
        return peaks;
    }

    /** The coefficient of a covariate, counted from 0. */
    public LogitNormal effect(int covariate) {
        return new LogitNormal(posterior.coefficients[1 + covariate], posterior.coefficientVariances[1 + covariate]);
    }

    /**
     * The p-value of nearby areas being alike, from the likelihood ratio against areas that differ only by themselves. The variance
     * lies on its bound and the range was searched for, so the ratio is taken as chi-squared with two degrees of freedom half of the time.
     */
    public double pOfSurface() {
        Prior prior = posterior.prior;
        Posterior flat = posterior;
        double before = Double.NEGATIVE_INFINITY;
        double best = before;
        for (int round = 0; round < MOST_ROUNDS && (round < 2 || Math.abs(flat.evidence - before) > SETTLED); round++) {
            before = flat.evidence;
            flat = new Posterior(
                    new Prior(
                            knots.coarse().field(kernel()),
                            Variances.LEAST,
                            Variances.own(flat, index -> true),
                            prior.learned()),
                    sites,
                    observed);
            best = Math.max(best, flat.evidence);
        }
        return Math.min(1, Math.exp(best - posterior.evidence) / 2);
    }

    /** Refines the sites and the variances in turn, until the fit hardly moves. */
    private SurfaceFit settled(int mostRounds) {
        SurfaceFit fit = this;
        for (int round = 0; round < mostRounds; round++) {
            SurfaceFit last = fit;
            fit = last.changed(last.sites.refined(last.posterior), last.variances.improved(last.posterior));
            if (fit.posterior.distanceFrom(last.posterior) < SETTLED * SETTLED) {
                break;
            }
        }
        return fit;
    }

    /** Climbs to the best range and smoothness, and then to finer meshes for as long as the surface needs them. */
    private SurfaceFit reshaped() {
        Set<Matern> tried = new HashSet<>(Set.of(kernel()));
        SurfaceFit best = this;
        Mesh mesh = posterior.prior.field().mesh;
        for (boolean hasMoved = true; hasMoved; ) {
            hasMoved = false;
            for (Matern next : neighborsOf(best.kernel())) {
                if (tried.add(next)) {
                    SurfaceFit trial = best.on(mesh.field(next));
                    if (trial.merit() > best.merit()) {
                        best = trial;
                        hasMoved = true;
                        break;
                    }
                }
            }
        }
        boolean isCrowded = best.posterior.spatialFreedom > CROWDED * mesh.size();
        return isCrowded && knots.finerThan(mesh) != mesh
                ? best.on(knots.finerThan(mesh).field(best.kernel())).settled(2).reshaped()
                : best;
    }

    /** A smoother surface needs a shorter range to fit the same data, so the two also change together. */
    private List<Matern> neighborsOf(Matern kernel) {
        int order = kernel.smoothness();
        double range = kernel.rangeKm();
        return Stream.of(
                        new Matern(order, range / 2),
                        new Matern(order, range * 2),
                        new Matern(order + 1, range),
                        new Matern(order + 1, range / 2),
                        new Matern(order - 1, range * 2))
                .filter(next -> next.smoothness() >= 0 && next.smoothness() <= Matern.SMOOTHEST)
                .filter(next -> next.rangeKm() >= knots.radiusKm() / 64 && next.rangeKm() <= knots.radiusKm() * 8)
                .toList();
    }

    /** The evidence, with a mild preference for the usual range and for rough surfaces, whose intervals are wider. */
    private double merit() {
        double octaves = Math.log(kernel().rangeKm() / knots.usualRangeKm()) / Math.log(2);
        return posterior.evidence - COST_OF_RANGE * octaves * octaves - COST_OF_SMOOTHNESS * kernel().smoothness();
    }

    /** The same sites on another field, with variances that suit it. */
    private SurfaceFit on(Field field) {
        Prior prior = posterior.prior;
        // Two surfaces fit about alike if they vary as much over the distance that the data resolves.
        double resolved = resolvedKm();
        double spatial =
                prior.spatial() * (1 - kernel().correlation(resolved)) / (1 - field.kernel.correlation(resolved));
        SurfaceFit fit = changed(sites, new Prior(field, spatial, prior.own(), prior.learned()));
        for (int round = 0; round < 3; round++) {
            SurfaceFit last = fit;
            fit = last.changed(sites, variances.improved(last.posterior));
            if (fit.posterior.evidence - last.posterior.evidence < 1) {
                break;
            }
        }
        return fit;
    }

    private double resolvedKm() {
        return 2.5 * knots.radiusKm() / Math.sqrt(1 + posterior.spatialFreedom);
    }

    private SurfaceFit changed(Sites other, Prior prior) {
        return new SurfaceFit(knots, other, predictors, observed, variances, prior);
    }
}
