package org.areaembed.embed;

import java.util.Arrays;
import java.util.Objects;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;

/** What every smoother gets from the library: no empty cells in its input, and no output beyond its reach. */
final class Smoothing {
    private Smoothing() {}

    static float[] @Nullable [] rows(Smoother smoother, AreaVectors vectors) {
        float[] @Nullable [] blended = vectors.evidence.cells() != null
                ? Workers.within(() -> byColumn(smoother, vectors))
                : apply(smoother, vectors).rows;
        float[] @Nullable [] rows = new float[blended.length][];
        vectors.idsWithinReach(smoother.reach()).stream()
                .mapToInt(vectors.graph()::indexOf)
                .forEach(area -> rows[area] = blended[area]);
        return rows;
    }

    private static float[] @Nullable [] byColumn(Smoother smoother, AreaVectors vectors) {
        float[] @Nullable [] rows = new float[vectors.rows.length][];
        for (int column = 0; column < vectors.dimensions(); column++) {
            Workers.report("Smoothing", column, vectors.dimensions());
            AreaVectors alone = vectors.column(column);
            if (alone == null) {
                continue;
            }
            AreaVectors blended = apply(smoother, alone);

            for (String id : blended.ids()) {
                int area = blended.graph().indexOf(id);
                if (rows[area] == null) {
                    rows[area] = new float[vectors.dimensions()];
                    Arrays.fill(rows[area], Float.NaN);
                }
                rows[area][column] = blended.rows[area][0];
            }
        }
        Workers.report("Smoothing", vectors.dimensions(), vectors.dimensions());
        return rows;
    }

    private static AreaVectors apply(Smoother smoother, AreaVectors vectors) {
        Workers.stopIfInterrupted();
        AreaVectors blended = Objects.requireNonNull(
                smoother.smooth(vectors, vectors.graph()),
                () -> fault(smoother, "returned null, and not vectors.with(...)"));
        if (!blended.graph().hasSameAreas(vectors.graph())) {
            throw new IllegalArgumentException(fault(smoother, "changed the areas"));
        }
        if (blended.dimensions() != vectors.dimensions()) {
            throw new IllegalArgumentException(fault(
                    smoother,
                    "was given vectors of length " + vectors.dimensions() + ", but returned length "
                            + blended.dimensions()));
        }
        return blended;
    }

    private static String fault(Smoother smoother, String what) {
        return "The smoother " + smoother.description() + " " + what;
    }
}
