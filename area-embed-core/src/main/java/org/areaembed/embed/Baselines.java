package org.areaembed.embed;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/**
 * The embedders of Rosenfeld and Hinrichs (2023) that read no text. They give a vector to areas without posts too, which counts as
 * borrowed. All are immutable.
 *
 * <pre>{@code
 * AreaVectors geographyOnly = Baselines.random(100, 1).then(Retrofitting.create()).fit(corpus);
 * }</pre>
 */
public final class Baselines {
    private Baselines() {}

    /** {@return an embedder that gives every area the same number} */
    public static Embedder constant() {
        return of("Baselines.constant()", graph -> area -> new double[] {1});
    }

    /** {@return an embedder that gives the latitude and longitude in degrees, and no vector to a group without a point} */
    public static Embedder coordinates() {
        return of("Baselines.coordinates()", graph -> {
            Graphs.requireAnyPoint(graph, "The baseline of coordinates");
            // Continued past 180, so that areas on both sides of the date line stay close.
            Stream<GeoPoint> known = graph.points().stream().filter(GeoPoint::isKnown);
            double origin = known.findFirst().orElseThrow().longitude();
            return area -> {
                GeoPoint point = graph.points().get(area);
                return point.isKnown()
                        ? new double[] {point.latitude(), origin + Math.IEEEremainder(point.longitude() - origin, 360)}
                        : new double[0];
            };
        });
    }

    /**
     * {@return an embedder of independent standard normal numbers} Retrofitted, they are the baseline "geography only".
     *
     * @param dimensions the length of each vector, from 1 to 10,000
     * @param seed any number
     * @throws IllegalArgumentException if the length is out of range
     */
    public static Embedder random(int dimensions, long seed) {
        Check.range("dimensions", dimensions, 1, PvDbow.MOST_DIMENSIONS);
        return of(
                "Baselines.random(dimensions=" + dimensions + ", seed=" + seed + ")",
                graph -> area -> DoubleStream.generate(new Rng(seed, area)::nextGaussian)
                        .limit(dimensions)
                        .toArray());
    }

    /** An empty row stands for no vector. */
    private static Embedder of(String description, Function<AreaGraph, IntFunction<double[]>> rowsOf) {
        return new ComposedEmbedder(description, List.of(), corpus -> {
            IntFunction<double[]> rowOf = rowsOf.apply(corpus.graph());
            Map<String, float[]> vectors = new HashMap<>();
            corpus.ids()
                    .forEach(id -> vectors.put(
                            id, Dense.toFloats(rowOf.apply(corpus.graph().indexOf(id)))));
            vectors.values().removeIf(vector -> vector.length == 0);
            return AreaVectors.of(corpus, description, vectors);
        });
    }
}
