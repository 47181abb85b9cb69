package org.areaembed.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.math.Dense;

/**
 * Vectors as a regression's rows: every area with posts or a vector. What a method lacks is filled with its column's
 * mean, so that all methods are scored on the same areas.
 */
final class PredictorRows {
    /** Each row's position in the corpus. */
    final int[] areas;

    final double[][] rows;

    PredictorRows(AreaVectors vectors, Corpus corpus) {
        Graphs.requireSameAreas(vectors.graph(), corpus.graph());
        List<String> ids = corpus.ids().stream()
                .filter(id -> vectors.has(id) || corpus.postCount(id) > 0)
                .toList();
        double[][] known = vectors.toArray();
        double[] means = new double[vectors.dimensions()];
        Arrays.setAll(
                means,
                column -> Stream.of(known)
                        .mapToDouble(row -> row[column])
                        .filter(value -> !Double.isNaN(value))
                        .average()
                        .orElse(0));
        areas = ids.stream().mapToInt(corpus.graph()::indexOf).toArray();
        rows = new double[areas.length][];
        for (int index = 0, next = 0; index < rows.length; index++) {
            double[] row = vectors.has(ids.get(index)) ? known[next++] : means.clone();
            Arrays.setAll(row, column -> Double.isNaN(row[column]) ? means[column] : row[column]);
            rows[index] = row;
        }
    }

    double[] pick(double[] byArea) {
        return Dense.pick(byArea, areas);
    }
}
