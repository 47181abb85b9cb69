package org.areaembed.shares;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.Predictors;
import org.areaembed.internal.fields.SurfaceFit;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaVariable;
import org.jspecify.annotations.Nullable;

/** Fits choices in one corpus, with what all of them share: the knots, the covariates and the other words. Safe for threads to share. */
final class Estimator {
    static final double SIGNIFICANCE = 0.05;

    /** The other words' maps are estimates too. So much of the square of the change that they make is added to its variance. */
    private static final double DOUBT_OF_WORDS = 0.4;

    /**
     * One choice between two things.
     *
     * @param logOdds for each of the placed areas
     * @param effects of each covariate on the log odds, for one of its units
     */
    record Choice(List<LogitNormal> logOdds, double p, double rangeKm, List<Interval> effects) {
        /** The same for the other thing. */
        Choice reversed() {
            return new Choice(
                    logOdds.stream()
                            .map(odds -> new LogitNormal(-odds.center(), odds.variance()))
                            .toList(),
                    p,
                    rangeKm,
                    effects.stream()
                            .map(effect -> new Interval(-effect.estimate(), -effect.high(), -effect.low()))
                            .toList());
        }
    }

    final Corpus corpus;
    final PlacedAreas map;
    final List<String> covariateNames;
    final double level;

    /** The people at home in each area of the graph. */
    final double[] residents;

    private final List<double[]> covariates = new ArrayList<>();
    private final List<Double> deviations = new ArrayList<>();
    private final @Nullable OtherWords otherWords;

    Estimator(Corpus corpus, List<AreaVariable> variables, boolean usesOtherWords, double level) {
        this(corpus, new PlacedAreas(corpus.graph(), residentsOf(corpus)), variables, usesOtherWords, level);
    }

    Estimator(Corpus corpus, PlacedAreas map, List<AreaVariable> variables, boolean usesOtherWords, double level) {
        this.corpus = corpus;
        this.level = level;
        this.map = map;
        residents = residentsOf(corpus);
        covariateNames = variables.stream().map(AreaVariable::name).toList();
        variables.forEach(this::addCovariate);
        List<Row> rows = requireNonNull(Insides.convert(corpus, Counts.class).people());
        List<Row> placed = Arrays.stream(map.positions).mapToObj(rows::get).toList();
        otherWords = usesOtherWords && placed.stream().anyMatch(row -> row.size() > 0)
                ? new OtherWords(corpus.vocabulary(), placed, map.knots)
                : null;
    }

    static double[] residentsOf(Corpus corpus) {
        return corpus.ids().stream().mapToDouble(corpus.people()::count).toArray();
    }

    /** Place is tested alone, and the covariates' effects are taken before the other words can claim them. */
    Choice fit(Trials trials, List<String> ownWords) {
        SurfaceFit fit = SurfaceFit.of(map.knots, trials);
        double p = fit.pOfPlace();
        double rangeKm = fit.kernel().rangeKm();
        Predictors linear = Predictors.of(map.positions.length, covariates);
        fit = covariates.isEmpty() ? fit : fit.with(linear);
        List<Interval> effects = new ArrayList<>();
        for (int covariate = 0; covariate < covariates.size(); covariate++) {
            LogitNormal effect = fit.effect(covariate);
            double center = effect.center() / deviations.get(covariate);
            double reach = reach() * Math.sqrt(effect.variance()) / deviations.get(covariate);
            effects.add(new Interval(center, center - reach, center + reach));
        }
        double[][] words = otherWords == null
                ? new double[0][]
                : otherWords.beside(ownWords, trials.surplus(map.positions.length));
        LogitNormal[] logOdds = fit.logOdds();
        if (words.length > 0) {
            LogitNormal[] helped = fit.with(linear.withLearned(words)).logOdds();
            Arrays.setAll(
                    logOdds,
                    area -> new LogitNormal(
                            helped[area].center(),
                            helped[area].variance()
                                    + DOUBT_OF_WORDS * Math.pow(helped[area].center() - logOdds[area].center(), 2)));
        }
        return new Choice(List.of(logOdds), p, rangeKm, effects);
    }

    static String verdict(double p) {
        return (p <= SIGNIFICANCE ? "Place matters " : "There is no sign that place matters ") + inBrackets(p) + ".";
    }

    static String inBrackets(double p) {
        return p < 0.001 ? "(p < 0.001)" : "(p = " + Text.decimal("%.3f", p) + ")";
    }

    /** A row for each choice and covariate. */
    Table effects(List<String> names, List<Choice> choices) {
        int count = covariateNames.size();
        return Table.ofRows(choices.size() * count)
                .text("variant", row -> names.get(row / count))
                .text("covariate", row -> covariateNames.get(row % count))
                .interval(
                        "effect",
                        "%+.3g",
                        row -> choices.get(row / count).effects().get(row % count))
                .build();
    }

    /** How many standard deviations an interval reaches to each side. */
    double reach() {
        return Intervals.reach(level, Double.POSITIVE_INFINITY);
    }

    /** An area without a value gets the mean. */
    private void addCovariate(AreaVariable variable) {
        double[] values = map.pick(variable.on(corpus.graph()).toArray());
        double[] people = map.pick(residents);
        SummaryStatistics known = new SummaryStatistics();
        IntStream.range(0, values.length)
                .filter(area -> people[area] > 0 && !Double.isNaN(values[area]))
                .forEach(area -> known.addValue(values[area]));
        if (!(known.getMax() > known.getMin())) {
            throw new AreaEmbedException("The covariate " + Text.quote(variable.name())
                    + " does not vary over the areas where people are at home.");
        }
        deviations.add(known.getStandardDeviation());
        covariates.add(Arrays.stream(values)
                .map(value -> Double.isNaN(value) ? 0 : (value - known.getMean()) / known.getStandardDeviation())
                .toArray());
    }
}
