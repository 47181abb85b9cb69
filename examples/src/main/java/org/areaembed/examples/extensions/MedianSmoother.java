package org.areaembed.examples.extensions;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.spatial.AreaGraph;

/**
 * A smoother of your own: each cell becomes the median of an area and its neighbors, which keeps an isogloss sharp. It needs no code for
 * empty cells or for its reach, since the library handles both. Immutable.
 */
public record MedianSmoother() implements Smoother {
    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        Map<String, float[]> result = new HashMap<>();
        for (String id : graph.ids()) {
            List<float[]> around = Stream.concat(Stream.of(id), graph.neighbors(id).stream())
                    .filter(vectors::has)
                    .map(vectors::vector)
                    .toList();
            if (!around.isEmpty()) {
                result.put(id, median(around));
            }
        }
        return vectors.with(result);
    }

    @Override
    public String toString() {
        return "MedianSmoother()";
    }

    private static float[] median(List<float[]> rows) {
        float[] median = new float[rows.get(0).length];
        float[] cells = new float[rows.size()];
        for (int column = 0; column < median.length; column++) {
            for (int row = 0; row < cells.length; row++) {
                cells[row] = rows.get(row)[column];
            }
            Arrays.sort(cells);
            median[column] = (cells[(cells.length - 1) / 2] + cells[cells.length / 2]) / 2;
        }
        return median;
    }
}
