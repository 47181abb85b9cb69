package org.areaembed.embed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.areaembed.internal.Check;
import org.areaembed.internal.Rng;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** The embedders of Rosenfeld and Hinrichs (2023) that read no text. Each gives every area a vector. */
public final class Baselines {
    private Baselines() {}

    /** The same number everywhere. */
    public static Embedder constant() {
        return of("Baselines.constant()", (graph, area) -> new float[] {1});
    }

    /** Latitude and longitude. */
    public static Embedder coordinates() {
        return of("Baselines.coordinates()", (graph, area) -> {
            GeoPoint point = graph.points().get(area);
            // Continued past 180, so that areas on both sides of the date line stay close.
            double origin = graph.points().get(0).longitude();
            return new float[] {
                (float) point.latitude(), (float) (origin + Math.IEEEremainder(point.longitude() - origin, 360))
            };
        });
    }

    /** Independent standard normal numbers. Retrofitted, they are the baseline "geography only". */
    public static Embedder random(int dimensions, long seed) {
        Check.range("dimensions", dimensions, 1, PvDbow.MOST_DIMENSIONS);
        return of("Baselines.random(dimensions=" + dimensions + ", seed=" + seed + ")", (graph, area) -> {
            Rng random = new Rng(seed, area);
            float[] vector = new float[dimensions];
            for (int column = 0; column < dimensions; column++) {
                vector[column] = (float) random.nextGaussian();
            }
            return vector;
        });
    }

    private static Embedder of(String description, BiFunction<AreaGraph, Integer, float[]> vectorOf) {
        return new ComposedEmbedder(description, List.of(), corpus -> {
            Map<String, float[]> vectors = new HashMap<>();
            for (int area = 0; area < corpus.ids().size(); area++) {
                vectors.put(corpus.ids().get(area), vectorOf.apply(corpus.graph(), area));
            }
            return AreaVectors.of(corpus, description, vectors);
        });
    }
}
