package org.areaembed.shares;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.fields.FittedKriging;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.Kriging;
import org.areaembed.internal.fields.WordShares;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.variants.CommonWords;

/**
 * What the rest of the vocabulary says about each area. Each common word's map is smoothed, and counts for more the further it stands
 * out from noise. A variable gets the leading components of these maps, found anew without its own words.
 *
 * <p>The same people use those words and the variable, so a few migrants shift both. The model would take that for
 * a fact about the place, so a component is cleared of the noise that it shares with the variable before it is smoothed. Safe for threads to share.
 */
final class OtherWords {
    private static final String TASK = "Mapping the other words";
    private static final int FEWEST_USERS = 20;
    private static final int MOST_CANDIDATES = 2000;
    private static final int MOST_WORDS = 300;
    private static final int COMPONENTS = 12;
    private static final int NOISE_MAPS = 32;

    /** For choosing words and axes. They smooth less than would suit one word, since a component averages the noise of many. */
    private static final double SPATIAL_VARIANCE = 0.3;

    private static final double OWN_VARIANCE = 0.01;

    /** The two forms of each pair go together anyway, which makes people differ up to twice as much as independent words would. */
    private static final double NOISE_OF_PAIRS = 2;

    private final Kriging kriging;
    private final FittedKriging fitted;

    /** How many people of average wordiness each area's people are worth, and that as a share of all. */
    private final double[] people;

    private final double[] weights;

    /** The same, but never more than there are, since all the words of one person may go together. */
    private final double[] heads;

    /** For each candidate word, its users in each area. */
    private final SparseRows users;

    private final double[] usualShares;

    /** The candidates that were kept, with their spellings and their weights. */
    private final int[] kept;

    private final List<String> words;
    private final double[] strengths;
    private final LeadingAxes axes;

    /** The rows are those of the people at home in each of the knots' areas. */
    OtherWords(List<String> vocabulary, List<Row> rows, Knots knots) {
        double[] sizes = rows.stream()
                .mapToDouble(row ->
                        IntStream.range(0, row.size()).mapToLong(row::count).sum())
                .toArray();
        double allPeople = rows.stream().mapToDouble(Row::posts).sum();
        weights = MathArrays.normalizeArray(sizes, 1);
        people = MathArrays.scale(allPeople, weights);
        kriging = new Kriging(knots, people, SPATIAL_VARIANCE, OWN_VARIANCE);
        heads = IntStream.range(0, people.length)
                .mapToDouble(
                        area -> Math.min(people[area], (double) rows.get(area).posts()))
                .toArray();
        fitted = new FittedKriging(knots, heads);
        CommonWords common = new CommonWords(rows, vocabulary.size(), FEWEST_USERS, MOST_CANDIDATES);
        int[] candidates = common.positions;
        users = common.users;
        usualShares = Stream.of(users.values)
                .mapToDouble(counts -> StatUtils.sum(counts) / allPeople)
                .toArray();

        Workers.report(TASK, 0, 1);
        double[] variances = new WordShares(users.transposed(), people, usualShares).variances(kriging::smooth);
        Arrays.setAll(variances, word -> variances[word] / betweenPeople(word));
        SummaryStatistics noise = varianceOfNoise();
        kept = Order.falling(IntStream.range(0, candidates.length), word -> variances[word])
                .filter(word -> variances[word] > noise.getMean() + noise.getStandardDeviation())
                .limit(MOST_WORDS)
                .toArray();
        words = Arrays.stream(kept)
                .mapToObj(word -> vocabulary.get(candidates[word]))
                .toList();
        strengths = Arrays.stream(kept)
                .mapToDouble(word -> Math.pow(1 - noise.getMean() / variances[word], 2))
                .toArray();
        double[][] maps = new double[kept.length][];
        Workers.runAll(kept.length, rank -> maps[rank] = MathArrays.scale(strengths[rank], mapOf(kept[rank])));
        axes = new LeadingAxes(maps, weights);
        Workers.report(TASK, 1, 1);
    }

    /**
     * The components for a choice, whose variances sum to one. There are none if no other word differs from place to place.
     *
     * @param own the variable's words
     * @param surplus as {@link org.areaembed.internal.fields.Trials#surplus} gives it
     */
    double[][] beside(Collection<String> own, double[] surplus) {
        Set<String> left = Set.copyOf(own);
        int[] used = IntStream.range(0, kept.length)
                .filter(rank -> !left.contains(words.get(rank)))
                .toArray();
        int[] candidates = Arrays.stream(used).map(rank -> kept[rank]).toArray();
        double[] choice = new double[people.length];
        Arrays.setAll(choice, area -> people[area] == 0 ? 0 : surplus[area] / people[area]);
        List<double[]> components = axes.of(COMPONENTS, used).stream()
                .flatMap(axis ->
                        component(candidates, MathArrays.ebeMultiply(axis, Dense.pick(strengths, used)), choice)
                                .stream())
                .filter(component -> varianceOf(component) > 0)
                .toList();
        double total = components.stream().mapToDouble(this::varianceOf).sum();
        return components.stream()
                .map(component -> MathArrays.scale(1 / Math.sqrt(total), component))
                .toArray(double[][]::new);
    }

    private Optional<double[]> component(int[] candidates, double[] loadings, double[] choice) {
        double[] averages = departures(candidates, loadings);
        // People differ most if all the words go together.
        double mostNoise = Math.pow(Arrays.stream(loadings).map(Math::abs).sum(), 2);
        return fitted.smooth(averages, mostNoise)
                .flatMap(smoothed -> {
                    double togetherness = Math.min(1, smoothed.noise / StatUtils.sumSq(loadings) - NOISE_OF_PAIRS);
                    // Where neighbors really differ, the rough part of a map is no measure of noise.
                    if (togetherness <= 0 || smoothed.hasOwnDepartures()) {
                        return Optional.of(smoothed);
                    }
                    double[] rough = smoothed.roughPartOf(choice);
                    double[] weighted = MathArrays.ebeMultiply(rough, heads);
                    double slope = Dense.dot(weighted, smoothed.roughPartOf(averages))
                            / Math.max(Double.MIN_NORMAL, Dense.dot(weighted, rough));
                    Dense.addOne(averages, 0, choice, -togetherness * slope);
                    return fitted.smooth(averages, mostNoise);
                })
                .map(smoothed -> centered(smoothed.values));
    }

    private double[] mapOf(int word) {
        return centered(kriging.smooth(departures(new int[] {word}, new double[] {1})));
    }

    /** A weighted sum over some candidates of the share of people who use each, less the usual share, in standard deviations between people. */
    private double[] departures(int[] some, double[] loadings) {
        double[] sums = new double[people.length];
        double expected = 0;
        for (int index = 0; index < some.length; index++) {
            double factor = loadings[index] / Math.sqrt(betweenPeople(some[index]));
            int[] areas = users.columns[some[index]];
            double[] counts = users.values[some[index]];
            for (int cell = 0; cell < areas.length; cell++) {
                sums[areas[cell]] += factor * counts[cell];
            }
            expected += factor * usualShares[some[index]];
        }
        for (int area = 0; area < sums.length; area++) {
            sums[area] = people[area] == 0 ? 0 : sums[area] / people[area] - expected;
        }
        return sums;
    }

    private double betweenPeople(int word) {
        return usualShares[word] * Math.max(0.1, 1 - usualShares[word]);
    }

    private SummaryStatistics varianceOfNoise() {
        SummaryStatistics variances = new SummaryStatistics();
        Rng random = new Rng(0, 0);
        for (int map = 0; map < NOISE_MAPS; map++) {
            variances.addValue(varianceOf(centered(kriging.smooth(Arrays.stream(people)
                    .map(count -> count == 0 ? 0 : random.nextGaussian() / Math.sqrt(count))
                    .toArray()))));
        }
        return variances;
    }

    private double[] centered(double[] map) {
        double mean = Dense.dot(map, weights);
        for (int area = 0; area < map.length; area++) {
            map[area] -= mean;
        }
        return map;
    }

    private double varianceOf(double[] centered) {
        return Dense.dot(MathArrays.ebeMultiply(centered, weights), centered);
    }
}
