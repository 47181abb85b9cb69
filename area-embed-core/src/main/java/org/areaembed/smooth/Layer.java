package org.areaembed.smooth;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/** Columns of some vectors that rest on the same evidence. An area without a value in them has a null row. */
final class Layer {
    /** The default number of steps over which an area without data may borrow. */
    static final int DEFAULT_REACH = 1;

    final float[] @Nullable [] rows;
    final double[] evidence;
    final int width;

    private Layer(AreaVectors vectors, float[] @Nullable [] whole, int firstColumn, int width) {
        this.width = width;
        rows = new float[whole.length][];
        evidence = new double[whole.length];
        for (int area = 0; area < whole.length; area++) {
            if (whole[area] != null && !Float.isNaN(whole[area][firstColumn])) {
                rows[area] = Arrays.copyOfRange(whole[area], firstColumn, firstColumn + width);
                evidence[area] = vectors.evidence(vectors.graph().ids().get(area), firstColumn);
            }
        }
    }

    /** Gives new rows to a layer's areas: to all that have one, and to no others than those allowed. */
    interface Blend {
        float[] @Nullable [] apply(Layer layer, BitSet allowed);
    }

    /** Blends all columns together or, if their evidence differs, each alone. */
    static AreaVectors smooth(AreaVectors vectors, AreaGraph graph, int reach, Blend blend) {
        List<String> ids = vectors.graph().ids();
        float[] @Nullable [] whole = new float[ids.size()][];
        vectors.ids().forEach(id -> whole[graph.indexOf(id)] = vectors.vector(id));
        // Counted over real borders from the areas with data, so that no smoothing can creep across the map.
        BitSet allowed =
                vectors.graph().within(reach, area -> whole[area] != null && vectors.evidence(ids.get(area)) > 0);
        IntStream.range(0, whole.length).filter(area -> whole[area] != null).forEach(allowed::set);

        int width = vectors.hasCellEvidence() ? 1 : vectors.dimensions();
        Map<String, float[]> result = new HashMap<>();
        for (int column = 0; column < vectors.dimensions(); column += width) {
            float[] @Nullable [] blended = blend.apply(new Layer(vectors, whole, column, width), allowed);
            for (int area = 0; area < blended.length; area++) {
                if (blended[area] != null) {
                    float[] row = result.computeIfAbsent(ids.get(area), id -> blank(vectors.dimensions()));
                    System.arraycopy(blended[area], 0, row, column, width);
                }
            }
        }
        return vectors.with(result);
    }

    static void addScaled(float[] sum, float[] row, float weight) {
        for (int column = 0; column < sum.length; column++) {
            sum[column] += weight * row[column];
        }
    }

    private static float[] blank(int dimensions) {
        float[] row = new float[dimensions];
        Arrays.fill(row, Float.NaN);
        return row;
    }
}
