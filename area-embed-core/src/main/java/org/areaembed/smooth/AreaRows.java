package org.areaembed.smooth;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.jspecify.annotations.Nullable;

/** Vectors by position in their graph, with a null row for an area that has none. */
final class AreaRows {
    private AreaRows() {}

    static float[] @Nullable [] of(AreaVectors vectors) {
        float[] @Nullable [] rows = new float[vectors.graph().size()][];
        vectors.ids().forEach(id -> rows[vectors.graph().indexOf(id)] = vectors.vector(id));
        return rows;
    }

    static AreaVectors replace(AreaVectors vectors, float[] @Nullable [] rows) {
        return vectors.with(IntStream.range(0, rows.length)
                .filter(area -> rows[area] != null)
                .boxed()
                .collect(Collectors.toMap(vectors.graph().ids()::get, area -> rows[area])));
    }

    static void addScaled(float[] sum, float[] row, float weight) {
        for (int column = 0; column < sum.length; column++) {
            sum[column] += weight * row[column];
        }
    }
}
