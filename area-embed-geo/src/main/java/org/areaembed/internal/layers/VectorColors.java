package org.areaembed.internal.layers;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.canvas.Oklab;
import org.areaembed.internal.math.Dense;

/**
 * Turns three dimensions into colors through Oklab, in which equal distances look about equally different. All three
 * share one scale, so a weak dimension makes a weak difference.
 */
final class VectorColors {
    private static final double LIGHTNESS = 0.68;
    private static final double LIGHTNESS_RANGE = 0.2;
    /** The distance from gray at which nine in ten areas with data lie closer. */
    private static final double TYPICAL_DISTANCE = 0.15;

    private VectorColors() {}

    /** The reference sets the center and the scale, so that vectors of one space get one color in every panel. */
    static Map<String, Color> of(AreaVectors vectors, AreaVectors reference) {
        Map<String, double[]> points = new LinkedHashMap<>();
        vectors.ids().forEach(id -> points.put(id, pointOf(vectors, id)));
        List<String> withData =
                reference.ids().stream().filter(id -> !reference.isBorrowed(id)).toList();
        return colorsOf(
                points,
                (withData.isEmpty() ? reference.ids() : withData).stream().map(id -> pointOf(reference, id)));
    }

    /** Some of the points set the center and the scale. */
    static Map<String, Color> of(Map<String, double[]> points, List<String> measured) {
        return colorsOf(points, measured.stream().map(id -> requireNonNull(points.get(id))));
    }

    private static double[] pointOf(AreaVectors vectors, String id) {
        return Arrays.copyOf(Dense.toDoubles(vectors.vector(id)), 3);
    }

    private static Map<String, Color> colorsOf(Map<String, double[]> points, Stream<double[]> measured) {
        List<double[]> sample = measured.filter(VectorColors::isWhole).toList();
        double[] center = new double[3];
        Arrays.setAll(
                center,
                axis -> sample.stream()
                        .mapToDouble(point -> point[axis])
                        .average()
                        .orElse(0));
        double[] distances = sample.stream()
                .mapToDouble(point ->
                        Math.hypot(Math.hypot(point[0] - center[0], point[1] - center[1]), point[2] - center[2]))
                .sorted()
                .toArray();
        double typical = distances.length == 0 ? 0 : distances[(int) (0.9 * distances.length)];
        double scale = typical > 0 ? TYPICAL_DISTANCE / typical : 0;

        Map<String, Color> fills = new HashMap<>();
        points.forEach((id, given) -> {
            double[] point = given.clone();
            if (isWhole(point)) {
                Arrays.setAll(point, axis -> scale * (point[axis] - center[axis]));
                double lightness = LIGHTNESS + LIGHTNESS_RANGE * Math.tanh(point[2] / LIGHTNESS_RANGE);
                // The strongest dimension runs from blue to yellow, which nearly all color-blind readers see.
                fills.put(id, new Oklab(lightness, point[1], point[0]).toColor());
            }
        });
        return fills;
    }

    private static boolean isWhole(double[] point) {
        return Arrays.stream(point).noneMatch(Double::isNaN);
    }
}
