package org.areaembed.shares;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.fields.Components;
import org.areaembed.internal.fields.Knots;
import org.areaembed.internal.fields.Kriging;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/**
 * What the rest of the vocabulary says about each area. Each common word's map is smoothed, and counts for more the further it stands
 * out from noise. A variable gets the leading components of these maps, found anew without its own words. Immutable.
 */
final class OtherWords {
    private static final int FEWEST_USERS = 20;
    private static final int MOST_CANDIDATES = 2000;
    private static final int MOST_WORDS = 300;
    private static final int COMPONENTS = 20;
    private static final int NOISE_MAPS = 32;

    /** They smooth less than would suit one word, since a component averages the noise of many. */
    private static final double SPATIAL_VARIANCE = 0.3;

    private static final double OWN_VARIANCE = 0.01;

    private final Kriging kriging;

    /** How many people of average wordiness each area's people are worth, and that as a share of all. */
    private final double[] people;

    private final double[] weights;
    private final double allPeople;

    /** For each candidate word, its users in each area. */
    private final SparseRows users;

    private final List<String> words;
    private final Components components;

    /** The rows are those of the people at home in each of the knots' areas. */
    OtherWords(List<String> vocabulary, List<Row> rows, Knots knots) {
        double[] totals = new double[vocabulary.size()];
        double[] sizes = new double[rows.size()];
        for (int area = 0; area < sizes.length; area++) {
            Row row = rows.get(area);
            for (int cell = 0; cell < row.size(); cell++) {
                totals[row.word(cell)] += row.count(cell);
                sizes[area] += row.count(cell);
            }
        }
        allPeople = rows.stream().mapToDouble(Row::posts).sum();
        weights = MathArrays.normalizeArray(sizes, 1);
        people = MathArrays.scale(allPeople, weights);
        kriging = new Kriging(knots, people, SPATIAL_VARIANCE, OWN_VARIANCE);
        int[] candidates = Order.falling(
                        IntStream.range(0, totals.length).filter(word -> totals[word] >= FEWEST_USERS),
                        word -> totals[word])
                .limit(MOST_CANDIDATES)
                .toArray();
        users = usersOf(candidates, rows, totals.length);

        double[] variances = new double[candidates.length];
        Workers.runAll("Mapping the other words", candidates.length, word -> variances[word] = varianceOf(mapOf(word)));
        SummaryStatistics noise = varianceOfNoise();
        int[] kept = Order.falling(IntStream.range(0, candidates.length), word -> variances[word])
                .filter(word -> variances[word] > noise.getMean() + noise.getStandardDeviation())
                .limit(MOST_WORDS)
                .toArray();
        words = Arrays.stream(kept)
                .mapToObj(word -> vocabulary.get(candidates[word]))
                .toList();
        double[][] maps = new double[kept.length][];
        Workers.runAll(
                kept.length,
                rank -> maps[rank] =
                        MathArrays.scale(Math.pow(1 - noise.getMean() / variances[kept[rank]], 2), mapOf(kept[rank])));
        components = new Components(maps, weights);
    }

    /** The columns for a variable with these words. There are none if no other word differs from place to place. */
    double[][] without(Collection<String> own) {
        Set<String> left = Set.copyOf(own);
        return components.leading(COMPONENTS, word -> !left.contains(words.get(word)));
    }

    private static SparseRows usersOf(int[] candidates, List<Row> rows, int vocabularySize) {
        int[] numbers = new int[vocabularySize];
        Arrays.fill(numbers, -1);
        IntStream.range(0, candidates.length).forEach(number -> numbers[candidates[number]] = number);
        int[][] columns = new int[rows.size()][];
        double[][] values = new double[rows.size()][];
        Workers.runAll(rows.size(), area -> {
            Row row = rows.get(area);
            int[] cells = IntStream.range(0, row.size())
                    .filter(cell -> numbers[row.word(cell)] >= 0)
                    .toArray();
            columns[area] =
                    Arrays.stream(cells).map(cell -> numbers[row.word(cell)]).toArray();
            values[area] = Arrays.stream(cells).mapToDouble(row::count).toArray();
        });
        return new SparseRows(columns, values, candidates.length).transposed();
    }

    /** The share of people who use a word, less the usual share, in standard deviations between people. */
    private double[] mapOf(int word) {
        double[] departures = new double[people.length];
        users.addRow(word, departures, 0);
        double usual = StatUtils.sum(users.values[word]) / allPeople;
        double deviation = Math.sqrt(usual * Math.max(0.1, 1 - usual));
        for (int area = 0; area < departures.length; area++) {
            departures[area] = people[area] == 0 ? 0 : (departures[area] / people[area] - usual) / deviation;
        }
        return smoothed(departures);
    }

    private SummaryStatistics varianceOfNoise() {
        SummaryStatistics variances = new SummaryStatistics();
        Rng random = new Rng(0, 0);
        for (int map = 0; map < NOISE_MAPS; map++) {
            variances.addValue(varianceOf(smoothed(Arrays.stream(people)
                    .map(count -> count == 0 ? 0 : random.nextGaussian() / Math.sqrt(count))
                    .toArray())));
        }
        return variances;
    }

    private double[] smoothed(double[] departures) {
        double[] map = kriging.smooth(departures);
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
