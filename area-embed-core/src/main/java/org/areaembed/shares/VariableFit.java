package org.areaembed.shares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.VariantUses;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.stats.Normal;
import org.areaembed.internal.threads.Workers;
import org.areaembed.shares.Estimator.Choice;

/**
 * The estimates for the variants of one set, in the set's order. Each variant is fitted against all the others together, and the
 * shares are scaled to sum to one. All sums run in the order of the names, so the set's order changes no bit.
 */
final class VariableFit {
    private static final double TINY = 1e-12;

    /** There are none unless two variants have three users each. */
    final List<Choice> choices = new ArrayList<>();

    final List<Estimate> estimates = new ArrayList<>();

    /** For each variant and each area of the graph, the probability that it is commoner than its strongest rival. */
    final List<double[]> leads = new ArrayList<>();

    /** For each area of the graph, the people who use any variant. */
    final double[] people;

    /** The positions of the variants, in the order of their names. */
    final int[] byName;

    VariableFit(VariantUses uses, Estimator estimator) {
        PlacedAreas map = estimator.map;
        List<String> names = uses.names();
        byName = byName(names);
        double[][] users =
                IntStream.range(0, names.size()).mapToObj(uses::users).toArray(double[][]::new);
        double[] anyUsers = sum(variant -> users[variant]);
        people = atMostResidents(anyUsers.clone(), estimator);
        double[] placedPeople = map.pick(people);
        if (Stream.of(users)
                        .filter(own -> StatUtils.sum(map.pick(own)) >= Privacy.FEWEST_PEOPLE)
                        .count()
                < 2) {
            double[] nothing = map.spread(new BitSet(), area -> 0);
            for (int variant = 0; variant < names.size(); variant++) {
                estimates.add(new Estimate(estimator, new BitSet(), List.of(), nothing, 1));
                leads.add(nothing);
            }
            return;
        }
        double[] all = map.pick(sum(uses::of));
        double[] usesOfAPerson = MathArrays.ebeDivide(all, placedPeople);

        double[] lumped = map.pick(sum(variant -> lumped(users[variant], uses.leastUsers(variant))));
        double[] mostOfAPerson = mostOfAPerson(all, placedPeople, lumped, map.pick(anyUsers));
        Choice[] fits = new Choice[names.size()];
        Workers.runAll(
                fits.length == 2 ? 1 : fits.length,
                rank -> fits[byName[rank]] = estimator.fit(
                        new Trials(map.pick(uses.of(byName[rank])), all, usesOfAPerson, mostOfAPerson), uses.words()));
        if (fits.length == 2) {
            fits[byName[1]] = fits[byName[0]].reversed();
        }
        choices.addAll(List.of(fits));
        summarize(estimator, Reach.covered(map, placedPeople));
    }

    /** From fits that were made elsewhere, which hold in some of the placed areas. */
    VariableFit(VariantUses uses, Estimator estimator, List<Choice> fits, BitSet covered) {
        byName = byName(uses.names());
        people = peopleOf(uses, estimator);
        choices.addAll(fits);
        summarize(estimator, covered);
    }

    static int[] byName(List<String> names) {
        return names.stream().sorted().mapToInt(names::indexOf).toArray();
    }

    /** People who use two variants are not known, so they count twice here. The learned habit makes up for that. */
    static double[] peopleOf(VariantUses uses, Estimator estimator) {
        return atMostResidents(sum(byName(uses.names()), uses::users), estimator);
    }

    private static double[] atMostResidents(double[] people, Estimator estimator) {
        Arrays.setAll(people, area -> Math.min(people[area], estimator.residents[area]));
        return people;
    }

    /** The p-value of place mattering for any variant, by Bonferroni's rule. */
    double p() {
        return amongVariants(choices.stream().mapToDouble(Choice::p).min().orElse(Double.NaN), choices.size());
    }

    /** Allows for a test of each variant. Those of a pair are one test. */
    static double amongVariants(double p, int variants) {
        return Math.min(1, variants == 2 ? p : variants * p);
    }

    /** A variant's users, each times the words that they would use if they were as few as they can be. */
    private static double[] lumped(double[] users, double[] least) {
        return IntStream.range(0, users.length)
                .mapToDouble(area -> users[area] * users[area] / Math.max(1, least[area]))
                .toArray();
    }

    /** No area gets less than the usual, since it is by chance that one has no keen users. */
    private static double[] mostOfAPerson(double[] uses, double[] people, double[] lumped, double[] users) {
        double usual = Trials.mostOfAPerson(
                StatUtils.sum(uses) / StatUtils.sum(people), StatUtils.sum(lumped) / StatUtils.sum(users));
        double[] most = new double[uses.length];
        Arrays.setAll(
                most,
                area -> Math.min(
                        uses[area],
                        Math.max(usual, Trials.mostOfAPerson(uses[area] / people[area], lumped[area] / users[area]))));
        return most;
    }

    private void summarize(Estimator estimator, BitSet covered) {
        double[][] means = choices.stream()
                .map(choice ->
                        choice.logOdds().stream().mapToDouble(LogitNormal::mean).toArray())
                .toArray(double[][]::new);
        double[] totals = sum(variant -> means[variant]);
        List<List<LogitNormal>> logOdds = new ArrayList<>();
        for (int variant = 0; variant < means.length; variant++) {
            double[] shares = MathArrays.ebeDivide(means[variant], totals);
            List<LogitNormal> moved = new ArrayList<>();
            for (LogitNormal odds : choices.get(variant).logOdds()) {
                double mean = means[variant][moved.size()];
                double others = totals[moved.size()] - mean;
                moved.add(
                        means.length == 2
                                ? odds
                                : new LogitNormal(
                                        odds.center() + Math.log((1 - mean + TINY) / (others + TINY)),
                                        odds.variance()));
            }
            logOdds.add(moved);
            estimates.add(new Estimate(estimator, covered, moved, shares, 1));
        }
        for (int variant = 0; variant < means.length; variant++) {
            int own = variant;
            leads.add(estimator.map.spread(covered, area -> {
                int rival = -1;
                for (int other : byName) {
                    rival = other != own && (rival < 0 || means[other][area] > means[rival][area]) ? other : rival;
                }
                return lead(logOdds.get(own).get(area), logOdds.get(rival).get(area));
            }));
        }
    }

    /** Two shares of one whole are taken to be correlated as multinomial counts are, which for a pair is perfectly. */
    private static double lead(LogitNormal one, LogitNormal other) {
        double correlation = -Math.min(1, Math.exp((one.center() + other.center()) / 2));
        double variance =
                one.variance() + other.variance() - 2 * correlation * Math.sqrt(one.variance() * other.variance());
        double z = (one.center() - other.center()) / Math.sqrt(variance);
        return z > 0 ? 1 - Normal.twoSidedP(z) / 2 : Normal.twoSidedP(z) / 2;
    }

    private double[] sum(IntFunction<double[]> ofVariant) {
        return sum(byName, ofVariant);
    }

    static double[] sum(int[] byName, IntFunction<double[]> ofVariant) {
        return Arrays.stream(byName)
                .mapToObj(ofVariant)
                .reduce(MathArrays::ebeAdd)
                .orElseThrow();
    }
}
