package org.areaembed.map;

import java.awt.Color;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;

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

    static Map<String, Fill> of(AreaVectors vectors) {
        List<String> withData =
                vectors.ids().stream().filter(id -> !vectors.isBorrowed(id)).toList();
        List<double[]> sample = (withData.isEmpty() ? vectors.ids() : withData)
                .stream()
                        .map(id -> padded(vectors.vector(id)))
                        .filter(VectorColors::isWhole)
                        .toList();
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

        Map<String, Fill> fills = new HashMap<>();
        for (String id : vectors.ids()) {
            double[] point = padded(vectors.vector(id));
            if (isWhole(point)) {
                Arrays.setAll(point, axis -> scale * (point[axis] - center[axis]));
                double lightness = LIGHTNESS + LIGHTNESS_RANGE * Math.tanh(point[2] / LIGHTNESS_RANGE);
                // The strongest dimension runs from blue to yellow, which nearly all color-blind readers see.
                fills.put(id, new Fill(nearestColor(lightness, point[1], point[0]), vectors.isBorrowed(id)));
            }
        }
        return fills;
    }

    /** Fades a color that a screen cannot show toward gray, keeping its hue and lightness. */
    private static Color nearestColor(double lightness, double a, double b) {
        for (double chroma = Math.min(1, 0.4 / Math.hypot(a, b)); ; chroma *= 0.98) {
            double[] rgb = linearRgb(lightness, chroma * a, chroma * b);
            if (Arrays.stream(rgb).allMatch(channel -> channel >= 0 && channel <= 1)) {
                return new Color(gamma(rgb[0]), gamma(rgb[1]), gamma(rgb[2]));
            }
        }
    }

    /** The matrices are those of Ottosson's definition of Oklab. */
    private static double[] linearRgb(double lightness, double a, double b) {
        double l = Math.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
        double m = Math.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
        double s = Math.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
        return new double[] {
            4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
            -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
            -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s
        };
    }

    private static int gamma(double linear) {
        return (int) Math.round(
                255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
    }

    private static double[] padded(float[] vector) {
        return IntStream.range(0, 3)
                .mapToDouble(axis -> axis < vector.length ? vector[axis] : 0)
                .toArray();
    }

    private static boolean isWhole(double[] point) {
        return Arrays.stream(point).noneMatch(Double::isNaN);
    }
}
