package org.areaembed.smooth;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Smoother;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/**
 * In each pass, every area at once becomes half itself and half the mean of its neighbors. In the anchored form of
 * Faruqui et al. (2015) and Hovy and Purschke (2018), the first half is the area's original vector.
 *
 * <p>Neighbors without a vector are ignored, so an island stays as it is. An area without a vector takes its neighbors'
 * mean, if it is within reach of data. A pass costs links × dimensions. Immutable.
 */
public final class Retrofitting implements Smoother {
    private static final int UNSET = 0;

    private final boolean anchored;
    private final int iterations;
    private final int reach;

    private Retrofitting(boolean anchored, int iterations, int reach) {
        this.anchored = anchored;
        this.iterations = iterations;
        this.reach = reach;
    }

    /** 50 passes, or one after each epoch when alternating. */
    public static Retrofitting create() {
        return new Retrofitting(false, UNSET, Layer.DEFAULT_REACH);
    }

    /** The anchored form: 10 passes, also when alternating. */
    public static Retrofitting anchored() {
        return new Retrofitting(true, UNSET, Layer.DEFAULT_REACH);
    }

    /** The number of passes each time it runs, also when alternating. */
    public Retrofitting iterations(int iterations) {
        return new Retrofitting(anchored, Check.atLeast("iterations", iterations, 1), reach);
    }

    /** An area without data gets a vector only within so many neighbor steps of one with data; 1 by default. */
    public Retrofitting reach(int steps) {
        return new Retrofitting(anchored, iterations, Check.atLeast("reach", steps, 0));
    }

    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        int[][] neighbors =
                IntStream.range(0, graph.size()).mapToObj(graph::neighbors).toArray(int[][]::new);
        return Layer.smooth(vectors, graph, reach, (layer, allowed) -> {
            float[] @Nullable [] rows = layer.rows;
            for (int pass = 0; pass < passes(); pass++) {
                Workers.stopIfInterrupted();
                rows = pass(rows, anchored ? layer.rows : rows, neighbors, allowed, layer.width);
            }
            return rows;
        });
    }

    @Override
    public Smoother betweenEpochs() {
        // A single anchored pass would be no different from a plain one.
        return iterations == UNSET && !anchored ? iterations(1) : this;
    }

    @Override
    public String description() {
        return "Retrofitting(" + (anchored ? "anchored, " : "") + "iterations=" + passes() + ", reach=" + reach + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    private int passes() {
        return iterations != UNSET ? iterations : anchored ? 10 : 50;
    }

    private static float[] @Nullable [] pass(
            float[] @Nullable [] rows, float[] @Nullable [] anchors, int[][] neighbors, BitSet allowed, int width) {
        float[] @Nullable [] next = rows.clone();
        for (int area = allowed.nextSetBit(0); area >= 0; area = allowed.nextSetBit(area + 1)) {
            float[] sum = new float[width];
            int known = 0;
            for (int neighbor : neighbors[area]) {
                if (rows[neighbor] != null) {
                    Layer.addScaled(sum, rows[neighbor], 1);
                    known++;
                }
            }
            if (known > 0) {
                next[area] = new float[width];
                Layer.addScaled(next[area], sum, (anchors[area] == null ? 1f : 0.5f) / known);
                if (anchors[area] != null) {
                    Layer.addScaled(next[area], anchors[area], 0.5f);
                }
            }
        }
        return next;
    }
}
