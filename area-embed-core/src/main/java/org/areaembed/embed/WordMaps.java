package org.areaembed.embed;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.ItemTotals;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.fields.WordShares;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.variants.CommonWords;

/**
 * For each common word, a smoothed map of how far the share of people who use it departs from the usual. The maps are never all in
 * memory: smoothing is linear, so a sum of maps is the smoothed sum of their counts.
 */
final class WordMaps {
    private static final int NOISE_MAPS = 64;
    private static final int EXTRA_AXES = 10;
    private static final int ITERATIONS = 6;

    /** Keeps the vectors from being all zero where no word stands out. */
    private static final double LEAST_WEIGHT = 0.01;

    /** Nearly everyone uses some words, which would otherwise seem not to vary by chance at all. */
    private static final double LEAST_NONUSERS = 0.1;

    /** A row for each word, with its users in each area. */
    private final SparseRows users;

    private final SparseRows usersByArea;

    /** How many people of average wordiness each area's people are worth. */
    private final double[] people;

    private final double allPeople;
    /** The sites of a survey are taken at their word. */
    final boolean areSmoothed;

    private final UnaryOperator<double[]> smoother;

    /** For each word, the share of all people who use it. */
    private final double[] usual;

    /** For each word, what turns a share into standard deviations between people, times the part of its map that is not noise. */
    private final double[] scales;

    WordMaps(Corpus corpus, int minPeople, int maxWords) {
        Source source = Insides.convert(corpus, Source.class);
        areSmoothed = source != Source.SITES;
        CommonWords common = requireCommonWords(corpus, areSmoothed ? minPeople : 1, maxWords);
        users = source.isQuestionnaire()
                ? new ItemTotals(Insides.convert(corpus, Counts.class)).users(common.positions)
                : common.users;
        allPeople = (double) corpus.people().count();
        people = source.isQuestionnaire()
                ? corpus.ids().stream().mapToDouble(corpus.people()::count).toArray()
                : MathArrays.normalizeArray(users.totals(IntStream.range(0, users.height())), allPeople);
        usersByArea = users.transposed();
        MapSmoother kriging = areSmoothed ? new MapSmoother(corpus.graph(), people) : null;
        smoother = kriging == null ? UnaryOperator.identity() : kriging::smooth;
        usual = Stream.of(users.values)
                .mapToDouble(row -> StatUtils.sum(row) / allPeople)
                .toArray();
        scales = new double[usual.length];
        if (kriging != null) {
            weighBySignal(new WordShares(usersByArea, people, usual).variances(kriging::smooth));
        } else {
            Arrays.fill(scales, 1);
        }
    }

    private void weighBySignal(double[] variances) {
        double noise = varianceOfNoise();
        for (int word = 0; word < usual.length; word++) {
            double betweenPeople = usual[word] * Math.max(LEAST_NONUSERS, 1 - usual[word]);
            double variance = variances[word] / betweenPeople;
            double signal = variance > noise ? 1 - noise / variance : 0;
            scales[word] = Math.max(LEAST_WEIGHT, signal) / Math.sqrt(betweenPeople);
        }
    }

    /** At most so many leading principal components, each as a map and shrunk by its share of noise, by subspace iteration (Halko et al., 2011). */
    double[][] components(int most) {
        Rng random = new Rng(0, 0);
        double[][] axes = new double[Math.min(usual.length, most + EXTRA_AXES)][usual.length];
        Stream.of(axes).forEach(axis -> Arrays.setAll(axis, word -> random.nextGaussian()));
        for (int iteration = 0; iteration < ITERATIONS; iteration++) {
            axes = covariancesWith(sumsOfMaps(axes));
            WeightedBasis.orthonormalize(axes);
        }
        double[][] maps = sumsOfMaps(axes);
        double[][] products = new double[maps.length][];
        Workers.runAll(maps.length, axis -> {
            double[] weighted = MathArrays.ebeMultiply(maps[axis], people);
            products[axis] =
                    Stream.of(maps).mapToDouble(map -> Dense.dot(map, weighted)).toArray();
        });
        Svd rotation = Svd.of(products);
        double[][] components = new double[Math.min(most, maps.length)][people.length];
        double[] variances = rotation.values();
        // The weakest of the extra axes shows how much variance chance gives to any axis.
        double chance = maps.length == most + EXTRA_AXES ? variances[maps.length - 1] : 0;
        for (int index = 0; index < components.length; index++) {
            double signal = variances[index] > chance ? 1 - chance / variances[index] : 0;
            Dense.addRows(
                    components[index], 0, maps, MathArrays.scale(signal, rotation.rightVector(index)), 0, maps.length);
        }
        return components;
    }

    /** Whether two words have so many people. */
    static boolean hasWords(Corpus corpus, int minPeople) {
        return commonWords(corpus, minPeople, 2).positions.length == 2;
    }

    private static CommonWords commonWords(Corpus corpus, int minPeople, int maxWords) {
        List<Row> rows = requireNonNull(Insides.convert(corpus, Counts.class).people());
        return new CommonWords(rows, corpus.vocabulary().size(), minPeople, maxWords);
    }

    private static CommonWords requireCommonWords(Corpus corpus, int minPeople, int maxWords) {
        String basis = corpus.people().basis();
        CommonWords common = commonWords(corpus, minPeople, maxWords);
        if (common.positions.length < 2) {
            throw new AreaEmbedException("SpatialLsa needs at least two words that " + minPeople
                    + " people or more use, but this corpus has " + common.positions.length + " (" + basis
                    + "). Add posts" + (minPeople > Privacy.FEWEST_PEOPLE ? ", or lower minPeople." : "."));
        }
        return common;
    }

    /** For each axis, the sum of the words' maps, each multiplied by its place on the axis. One pass over the counts serves them all. */
    private double[][] sumsOfMaps(double[][] axes) {
        double[][] scaled = Stream.of(axes)
                .map(axis -> MathArrays.ebeMultiply(axis, scales))
                .toArray(double[][]::new);
        double[][] maps = new double[axes.length][people.length];
        usersByArea.times(scaled, maps);
        Workers.runAll(maps.length, axis -> maps[axis] = mapOf(maps[axis], Dense.dot(scaled[axis], usual)));
        return maps;
    }

    /** How each word's map varies with each centered map. Weighted by people, smoothing is symmetric, so the one map takes it for all. */
    private double[][] covariancesWith(double[][] maps) {
        double[][] smooth = new double[maps.length][];
        Workers.runAll(maps.length, map -> smooth[map] = centered(smoother.apply(maps[map])));
        double[][] covariances = new double[maps.length][usual.length];
        users.times(smooth, covariances);
        for (double[] own : covariances) {
            Arrays.setAll(own, word -> scales[word] * own[word] / allPeople);
        }
        return covariances;
    }

    private double[] mapOf(double[] counts, double usualShare) {
        double[] departures = new double[people.length];
        for (int area = 0; area < departures.length; area++) {
            departures[area] = people[area] == 0 ? 0 : counts[area] / people[area] - usualShare;
        }
        return centered(smoother.apply(departures));
    }

    /** That of a map on which people differ with a variance of one, and places not at all. */
    private double varianceOfNoise() {
        double[] variances = new double[NOISE_MAPS];
        Workers.runAll(NOISE_MAPS, map -> {
            Rng random = new Rng(1, map);
            double[] counts = Arrays.stream(people)
                    .map(count -> random.nextGaussian() * Math.sqrt(count))
                    .toArray();
            variances[map] = variance(mapOf(counts, StatUtils.sum(counts) / allPeople));
        });
        return StatUtils.mean(variances);
    }

    private double[] centered(double[] map) {
        double mean = Dense.dot(map, people) / allPeople;
        double[] centered = new double[map.length];
        for (int area = 0; area < map.length; area++) {
            centered[area] = map[area] - mean;
        }
        return centered;
    }

    private double variance(double[] centered) {
        return Dense.dot(MathArrays.ebeMultiply(centered, people), centered) / allPeople;
    }
}
