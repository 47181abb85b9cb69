package org.areaembed.examples.extensions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.settings.Computation;
import org.areaembed.topics.Documents;
import org.areaembed.topics.TopicMethod;
import org.areaembed.topics.TopicModel;

/**
 * A topic method written with the public API alone: spherical k-means, which gives each document wholly to one component. A
 * component's terms are those that its documents use more than the other components do.
 */
public final class KMeansTopics extends Computation<KMeansTopics> implements TopicMethod {
    private static final int ITERATIONS = 20;

    private int components = 3;
    private long seed = 1;

    @Override
    public KMeansTopics components(int components) {
        return with(copy -> copy.components = components);
    }

    /** Chooses the document that is the first center. */
    public KMeansTopics seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    @Override
    public TopicModel fit(Corpus corpus) {
        return compute(() -> fit(Documents.of(corpus, components)));
    }

    @Override
    public String toString() {
        return "KMeansTopics(components=" + components + ", seed=" + seed + ")";
    }

    private TopicModel fit(Documents documents) {
        double[][] rows = new double[documents.size()][];
        inParallel("Weighting", rows.length, document -> rows[document] = row(documents, document));
        List<double[]> centers = farthestFirst(rows);
        double[][] memberships = new double[rows.length][components];
        for (int iteration = 1; iteration <= ITERATIONS; iteration++) {
            double[][] sums = new double[components][documents.terms().size()];
            for (int document = 0; document < rows.length; document++) {
                double[] row = rows[document];
                int nearest = centers.indexOf(nearest(centers, row));
                Arrays.setAll(memberships[document], component -> component == nearest ? 1 : 0);
                Arrays.setAll(sums[nearest], term -> sums[nearest][term] + row[term]);
            }
            centers = Stream.of(sums).map(KMeansTopics::unit).toList();
            report("k-means", iteration, ITERATIONS);
        }
        return TopicModel.of(documents, description(), aboveTheMean(centers), memberships, Double.NaN);
    }

    /** Each further center is the document least like those so far. */
    private List<double[]> farthestFirst(double[][] rows) {
        List<double[]> withText =
                Stream.of(rows).filter(row -> dot(row, row) > 0).toList();
        List<double[]> centers = new ArrayList<>();
        centers.add(withText.get(new Random(seed).nextInt(withText.size())));
        while (centers.size() < components) {
            centers.add(Collections.min(withText, Comparator.comparingDouble(row -> dot(row, nearest(centers, row)))));
        }
        return centers;
    }

    private static double[][] aboveTheMean(List<double[]> centers) {
        double[][] weights = new double[centers.size()][centers.get(0).length];
        for (int term = 0; term < weights[0].length; term++) {
            double mean = 0;
            for (double[] center : centers) {
                mean += center[term] / centers.size();
            }
            for (int component = 0; component < weights.length; component++) {
                weights[component][term] = Math.max(0, centers.get(component)[term] - mean);
            }
        }
        return weights;
    }

    private static double[] row(Documents documents, int document) {
        double[] row = new double[documents.terms().size()];
        int[] terms = documents.termsOf(document);
        double[] counts = documents.countsOf(document);
        for (int cell = 0; cell < terms.length; cell++) {
            row[terms[cell]] = Math.sqrt(counts[cell]);
        }
        return unit(row);
    }

    private static double[] nearest(List<double[]> centers, double[] row) {
        return Collections.max(centers, Comparator.comparingDouble(center -> dot(center, row)));
    }

    private static double[] unit(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        return length == 0
                ? vector
                : Arrays.stream(vector).map(value -> value / length).toArray();
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int index = 0; index < one.length; index++) {
            sum += one[index] * other[index];
        }
        return sum;
    }
}
