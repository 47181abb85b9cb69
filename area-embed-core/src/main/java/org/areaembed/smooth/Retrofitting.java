package org.areaembed.smooth;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/**
 * In each pass, every area at once becomes half itself and half the mean of its neighbors. In the anchored form of
 * Faruqui et al. (2015) and Hovy and Purschke (2018), the first half is the area's original vector.
 *
 * <p>Neighbors without a vector are ignored, so an island stays as it is. An area without a vector takes its neighbors'
 * mean, if it is within reach of data. A pass costs links × dimensions. Immutable.
 *
 * <pre>{@code
 * AreaVectors smoothed = vectors.smooth(Retrofitting.create().iterations(10));
 * }</pre>
 */
public final class Retrofitting extends Computation<Retrofitting> implements Smoother {
    private static final int UNSET = 0;
    private static final int AREAS_AT_ONCE = 1024;

    private final boolean anchored;
    private int iterations = UNSET;
    private int reach = 1;

    private Retrofitting(boolean anchored) {
        this.anchored = anchored;
    }

    /** {@return the plain form, with 50 passes, or one after each epoch when alternating} */
    public static Retrofitting create() {
        return new Retrofitting(false);
    }

    /** {@return the anchored form, with 10 passes, also when alternating} */
    public static Retrofitting anchored() {
        return new Retrofitting(true);
    }

    /**
     * Sets the number of passes each time it runs, also when alternating.
     *
     * @param iterations at least 1
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Retrofitting iterations(int iterations) {
        return with(copy -> copy.iterations = Check.atLeast("iterations", iterations, 1));
    }

    @Override
    public Retrofitting reach(int steps) {
        return with(copy -> copy.reach = Check.atLeast("reach", steps, 0));
    }

    @Override
    public int reach() {
        return reach;
    }

    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        int[][] neighbors =
                IntStream.range(0, graph.size()).mapToObj(graph::neighbors).toArray(int[][]::new);
        int[] allowed =
                vectors.idsWithinReach(reach).stream().mapToInt(graph::indexOf).toArray();
        float[] @Nullable [] original = AreaRows.of(vectors);
        return compute(() -> {
            float[] @Nullable [] rows = original;
            for (int pass = 1; pass <= passes(); pass++) {
                rows = pass(rows, anchored ? original : rows, neighbors, allowed, vectors.dimensions());
                report("Retrofitting", pass, passes());
            }
            return AreaRows.replace(vectors, rows);
        });
    }

    @Override
    public Smoother betweenEpochs() {
        // A single anchored pass would be no different from a plain one.
        return iterations == UNSET && !anchored ? iterations(1) : this;
    }

    @Override
    public String toString() {
        return "Retrofitting(" + (anchored ? "anchored, " : "") + "iterations=" + passes() + ", reach=" + reach + ")";
    }

    private int passes() {
        return iterations != UNSET ? iterations : anchored ? 10 : 50;
    }

    private static float[] @Nullable [] pass(
            float[] @Nullable [] rows, float[] @Nullable [] anchors, int[][] neighbors, int[] allowed, int width) {
        float[] @Nullable [] next = rows.clone();
        Workers.runAll((allowed.length + AREAS_AT_ONCE - 1) / AREAS_AT_ONCE, part -> {
            int first = part * AREAS_AT_ONCE;
            float[] sum = new float[width];
            for (int area : Arrays.copyOfRange(allowed, first, Math.min(allowed.length, first + AREAS_AT_ONCE))) {
                Arrays.fill(sum, 0);
                int known = 0;
                for (int neighbor : neighbors[area]) {
                    if (rows[neighbor] != null) {
                        AreaRows.addScaled(sum, rows[neighbor], 1);
                        known++;
                    }
                }
                if (known > 0) {
                    next[area] = new float[width];
                    AreaRows.addScaled(next[area], sum, (anchors[area] == null ? 1f : 0.5f) / known);
                    if (anchors[area] != null) {
                        AreaRows.addScaled(next[area], anchors[area], 0.5f);
                    }
                }
            }
        });
        return next;
    }
}
