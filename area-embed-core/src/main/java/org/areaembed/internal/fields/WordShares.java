package org.areaembed.internal.fields;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.threads.Workers;

/** The share of each area's people who use each of many words. Safe for threads to share. */
public final class WordShares {
    /** So many words are smoothed side by side, which fills the processor's vectors and still fits its cache. */
    private static final int AT_ONCE = 192;

    /** Smooths several maps at once. It gets and gives them an area at a time, and only for areas with people, and may change what it gets. */
    public interface Smoother {
        void smooth(int maps, IntFunction<double[]> averages, ObjIntConsumer<double[]> smoothed);
    }

    private final SparseRows usersByArea;
    private final double[] people;
    private final double[] usual;

    /** An area's row has the words in rising order, and each word has a usual share. */
    public WordShares(SparseRows usersByArea, double[] people, double[] usual) {
        this.usersByArea = usersByArea;
        this.people = people;
        this.usual = usual;
    }

    /** For each word, how much its smoothed share varies from one person's home to another's. */
    public double[] variances(Smoother smoother) {
        double allPeople = Arrays.stream(people).sum();
        double[] variances = new double[usual.length];
        Workers.runAll((usual.length + AT_ONCE - 1) / AT_ONCE, part -> {
            int first = part * AT_ONCE;
            double[] expected = Arrays.copyOfRange(usual, first, Math.min(usual.length, first + AT_ONCE));
            double[] departures = new double[expected.length];
            double[] means = new double[expected.length];
            double[] squares = new double[expected.length];
            smoother.smooth(
                    expected.length,
                    area -> departures(area, first, expected, departures),
                    (shares, area) -> addMoments(shares, people[area] / allPeople, means, squares));
            for (int word = 0; word < means.length; word++) {
                variances[first + word] = Math.max(0, squares[word] - means[word] * means[word]);
            }
        });
        return variances;
    }

    private double[] departures(int area, int first, double[] expected, double[] departures) {
        for (int word = 0; word < expected.length; word++) {
            departures[word] = -expected[word];
        }
        int[] words = usersByArea.columns[area];
        double[] users = usersByArea.values[area];
        double each = 1 / people[area];
        int found = Arrays.binarySearch(words, first);
        for (int cell = found < 0 ? ~found : found;
                cell < words.length && words[cell] < first + expected.length;
                cell++) {
            departures[words[cell] - first] += each * users[cell];
        }
        return departures;
    }

    private static void addMoments(double[] values, double weight, double[] means, double[] squares) {
        for (int word = 0; word < values.length; word++) {
            means[word] += weight * values[word];
            squares[word] += weight * values[word] * values[word];
        }
    }
}
