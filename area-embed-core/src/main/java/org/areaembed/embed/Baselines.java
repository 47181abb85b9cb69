package org.areaembed.embed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** The embedders of Rosenfeld and Hinrichs (2023) that read no text. */
public final class Baselines {
    private Baselines() {}

    /** The same number everywhere. */
    public static Embedder constant() {
        return of("Baselines.constant()", graph -> byId(graph, area -> true, area -> new float[] {1}));
    }

    /** Latitude and longitude. A group without a point gets no vector. */
    public static Embedder coordinates() {
        return of("Baselines.coordinates()", graph -> {
            Graphs.requireAnyPoint(graph, "The baseline of coordinates");
            // Continued past 180, so that areas on both sides of the date line stay close.
            double origin = graph.points().stream()
                    .filter(GeoPoint::isKnown)
                    .findFirst()
                    .orElseThrow()
                    .longitude();
            return byId(graph, graph::hasPoint, area -> {
                GeoPoint point = graph.points().get(area);
                return new float[] {
                    (float) point.latitude(), (float) (origin + Math.IEEEremainder(point.longitude() - origin, 360))
                };
            });
        });
    }

    /** Independent standard normal numbers. Retrofitted, they are the baseline "geography only". */
    public static Embedder random(int dimensions, long seed) {
        Check.range("dimensions", dimensions, 1, PvDbow.MOST_DIMENSIONS);
        return of(
                "Baselines.random(dimensions=" + dimensions + ", seed=" + seed + ")",
                graph -> byId(graph, area -> true, area -> gaussians(dimensions, new Rng(seed, area))));
    }

    private static float[] gaussians(int dimensions, Rng random) {
        float[] vector = new float[dimensions];
        for (int column = 0; column < dimensions; column++) {
            vector[column] = (float) random.nextGaussian();
        }
        return vector;
    }

    private static Map<String, float[]> byId(AreaGraph graph, IntPredicate hasVector, IntFunction<float[]> vectorOf) {
        Map<String, float[]> vectors = new HashMap<>();
        IntStream.range(0, graph.size())
                .filter(hasVector)
                .forEach(area -> vectors.put(graph.ids().get(area), vectorOf.apply(area)));
        return vectors;
    }

    private static Embedder of(String description, Function<AreaGraph, Map<String, float[]>> vectorsOf) {
        return new ComposedEmbedder(
                description, List.of(), corpus -> AreaVectors.of(corpus, description, vectorsOf.apply(corpus.graph())));
    }
}
