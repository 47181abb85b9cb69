package org.areaembed.regression;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.spatial.GeoPoint;

/** Random fields that vary over the map as a given variable does, and are otherwise unrelated to anything. */
final class NullFields {
    private final double[][] directions;
    private final int count;
    private final int waves;
    private final long seed;

    /** Few points get more fields and waves: that is cheap, and their findings lie nearer the threshold, where the fields' randomness shows. */
    private NullFields(List<GeoPoint> points, long seed) {
        directions = points.stream().map(GeoPoint::unitVector).toArray(double[][]::new);
        count = Math.max(300, Math.min(1500, 750_000 / directions.length));
        waves = Math.max(128, Math.min(384, 200_000 / directions.length));
        this.seed = seed;
    }

    /** For each point, its value in each field. The two halves are two families, one for each estimate of the variogram. */
    static double[][] like(double[] values, List<GeoPoint> points, long seed) {
        NullFields fields = new NullFields(points, seed);
        double[][] first = fields.family(new Variogram(fields.directions, values, false));
        double[][] second = fields.family(new Variogram(fields.directions, values, true));
        Arrays.setAll(first, point -> MathArrays.concatenate(first[point], second[point]));
        return first;
    }

    private double[][] family(Variogram variogram) {
        double[][] fields = new double[directions.length][count];
        for (int scale = 0; scale < variogram.scales.length; scale++) {
            double deviation = Math.sqrt(variogram.variances[scale]);
            if (deviation > 0) {
                Rng random = new Rng(seed, scale);
                if (variogram.scales[scale] == 0) {
                    Stream.of(fields)
                            .forEach(
                                    row -> Arrays.setAll(row, field -> row[field] + deviation * random.nextGaussian()));
                } else {
                    addWaves(fields, variogram.scales[scale], deviation, random);
                }
            }
        }
        return fields;
    }

    /** A Gaussian field is a sum of plane waves with normally distributed frequencies (Bochner's theorem). */
    private void addWaves(double[][] fields, double scale, double deviation, Rng random) {
        double[][] frequencies = normals(waves, 3, 1 / scale, random);
        double[][] amplitudes = normals(2 * waves, count, deviation / Math.sqrt(waves), random);
        Workers.runAll(fields.length, point -> {
            double[] heights = new double[amplitudes.length];
            for (int wave = 0; wave < frequencies.length; wave++) {
                double phase = Dense.dot(frequencies[wave], directions[point]);
                heights[2 * wave] = StrictMath.cos(phase);
                heights[2 * wave + 1] = StrictMath.sin(phase);
            }
            Dense.addRows(fields[point], 0, amplitudes, heights, 0, heights.length);
        });
    }

    private static double[][] normals(int rows, int columns, double deviation, Rng random) {
        double[][] values = new double[rows][columns];
        Stream.of(values).forEach(row -> Arrays.setAll(row, column -> deviation * random.nextGaussian()));
        return values;
    }
}
