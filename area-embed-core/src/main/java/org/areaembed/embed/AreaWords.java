package org.areaembed.embed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.People;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.NearPoints;
import org.areaembed.internal.privacy.Source;
import org.jspecify.annotations.Nullable;

/** Finds each area's characteristic words, pooling a thin area with those most like it. Safe to share between threads. */
final class AreaWords {
    /** An area with less text than this is pooled with similar ones to find its words. */
    private static final int ENOUGH_TOKENS = 2000;

    private static final int MOST_AREAS_POOLED = 5;

    private final Corpus corpus;
    private final People people;
    private final List<String> withData;
    private final Map<String, float[]> directions = new HashMap<>();
    private final @Nullable NearPoints candidates;

    AreaWords(AreaVectors vectors, Corpus corpus) {
        Graphs.requireSameAreas(vectors.graph(), corpus.graph());
        this.corpus = corpus;
        people = corpus.people();
        double[][] rows = vectors.directions();
        IntStream.range(0, rows.length)
                .forEach(row -> directions.put(vectors.ids().get(row), Dense.toFloats(rows[row])));
        withData = vectors.ids().stream().filter(id -> !vectors.isBorrowed(id)).toList();
        float[][] points = withData.stream().map(directions::get).toArray(float[][]::new);
        candidates = points.length == 0 ? null : new NearPoints(points, NearPoints.MOST_EXACT);
    }

    Ranking of(String id, int count) {
        List<String> pool = new ArrayList<>(List.of(id));
        if (candidates != null && isThin(pool)) {
            for (int near : candidates.nearest(requireNonNull(directions.get(id)), MOST_AREAS_POOLED)) {
                if (pool.size() < MOST_AREAS_POOLED
                        && isThin(pool)
                        && !withData.get(near).equals(id)) {
                    pool.add(withData.get(near));
                }
            }
        }
        return corpus.characteristicWords(
                pool, count, token -> corpus.tokenCount(id) == 0 || corpus.count(id, token) > 0);
    }

    private boolean isThin(List<String> pool) {
        double tokens = pool.stream()
                .map(people::row)
                .mapToDouble(AreaCounts::weightedTokens)
                .sum();
        Source source = Insides.convert(corpus, Source.class);
        return (tokens < ENOUGH_TOKENS && !source.isQuestionnaire())
                || pool.stream().mapToLong(people::count).sum() < source.fewest;
    }
}
