package org.areaembed.reduce;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.internal.math.PointColumns;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * t-distributed stochastic neighbor embedding (van der Maaten and Hinton, 2008), from a PCA start. It runs 250
 * iterations with P exaggerated twelvefold and then a fixed number without, as openTSNE does.
 *
 * <p>Few rows are laid out exactly. For more, P keeps each row's 3 × perplexity + 1 nearest rows, and an iteration
 * costs about rows × log rows by Barnes-Hut. Finding the neighbors costs rows² × columns operations, and memory is
 * linear in the rows. Equal rows count once and share a place. The number of threads never changes the result. Immutable.
 */
public final class Tsne implements Reducer {
    /** Above this many rows, Barnes-Hut is the faster. */
    static final int MOST_EXACT_ROWS = 120;

    private static final int UNSET = 0;
    private static final double USUAL_PERPLEXITY = 30;
    private static final int EARLY_ITERATIONS = 250;
    private static final double EARLY_EXAGGERATION = 12;

    /** The start needs only rough components. */
    private static final int ROWS_FOR_PCA = 1000;

    private final int dimensions;
    private final double perplexity;
    private final int iterations;
    private final int freedom;
    private final long seed;
    private final int threads;
    private final Progress progress;

    private Tsne(
            int dimensions, double perplexity, int iterations, int freedom, long seed, int threads, Progress progress) {
        this.dimensions = dimensions;
        this.perplexity = perplexity;
        this.iterations = iterations;
        this.freedom = freedom;
        this.seed = seed;
        this.threads = threads;
        this.progress = progress;
    }

    /** Three dimensions, as a map needs. */
    public static Tsne create() {
        return new Tsne(3, UNSET, 500, UNSET, 1, Workers.available(), Progress.silent());
    }

    /** 2 or 3. */
    public Tsne dimensions(int dimensions) {
        return new Tsne(
                Check.range("dimensions", dimensions, 2, 3), perplexity, iterations, freedom, seed, threads, progress);
    }

    /** About how many neighbors each row attends to. By default 30, or a third of the other rows if that is less. */
    public Tsne perplexity(double perplexity) {
        return new Tsne(
                dimensions,
                Check.range("perplexity", perplexity, 1, 1000),
                iterations,
                freedom,
                seed,
                threads,
                progress);
    }

    /** The iterations after the early exaggeration; 500 by default. */
    public Tsne iterations(int iterations) {
        return new Tsne(
                dimensions,
                perplexity,
                Check.range("iterations", iterations, 1, 1_000_000),
                freedom,
                seed,
                threads,
                progress);
    }

    /** Of the layout's t-distribution: 1 or 2. By default one less than the dimensions, as in scikit-learn; openTSNE takes 1. */
    public Tsne degreesOfFreedom(int degrees) {
        return new Tsne(
                dimensions,
                perplexity,
                iterations,
                Check.range("degreesOfFreedom", degrees, 1, 2),
                seed,
                threads,
                progress);
    }

    /** Seeds a slight jitter of the start; 1 by default. */
    public Tsne seed(long seed) {
        return new Tsne(dimensions, perplexity, iterations, freedom, seed, threads, progress);
    }

    /** All processors by default. */
    public Tsne threads(int threads) {
        return new Tsne(
                dimensions, perplexity, iterations, freedom, seed, Check.atLeast("threads", threads, 1), progress);
    }

    public Tsne progress(Progress listener) {
        return new Tsne(dimensions, perplexity, iterations, freedom, seed, threads, listener);
    }

    public TsneFit fit(double[][] rows) {
        Check.matrix("The input of t-SNE", rows);
        Map<float[], Integer> positions = new TreeMap<>(Arrays::compare);
        float[][] all = PointColumns.centered(rows);
        int[] positionOfRow = Stream.of(all)
                .mapToInt(point -> positions.computeIfAbsent(point, key -> positions.size()))
                .toArray();
        float[][] points = new float[positions.size()][];
        positions.forEach((point, position) -> points[position] = point);
        int others = points.length - 1;
        if (perplexity > others) {
            throw new IllegalArgumentException("A perplexity of " + Text.number(perplexity)
                    + " needs more than that many different rows, but there are " + points.length
                    + ". Lower it, or leave it unset.");
        }
        double used = perplexity != UNSET
                ? perplexity
                : Math.min(USUAL_PERPLEXITY, Math.max(Math.min(2, others), others / 3.0));
        if (others == 0) {
            return new TsneFit(new double[rows.length][dimensions], 0, used, true, description());
        }
        boolean exact = points.length <= MOST_EXACT_ROWS;
        return Workers.within(threads, null, () -> {
            NearestRows nearest =
                    NearestRows.of(points, exact ? others : Math.min(others, (int) (3 * used + 1)), progress);
            Divergence divergence =
                    new Divergence(Affinities.of(nearest, used), new StudentKernel(degreesOfFreedom()), exact);
            LayoutDescent descent = new LayoutDescent(principalComponents(points), dimensions, divergence, seed);
            AtomicInteger done = new AtomicInteger();
            Runnable report = () -> progress.update("t-SNE", done.incrementAndGet(), EARLY_ITERATIONS + iterations);
            descent.run(EARLY_ITERATIONS, EARLY_EXAGGERATION, report);
            descent.run(iterations, 1, report);
            double[][] places = descent.rows();
            return new TsneFit(
                    Arrays.stream(positionOfRow)
                            .mapToObj(position -> places[position])
                            .toArray(double[][]::new),
                    divergence.at(descent.layout),
                    used,
                    exact,
                    description());
        });
    }

    @Override
    public double[][] reduce(double[][] rows) {
        return fit(rows).layout();
    }

    @Override
    public String description() {
        return "Tsne(dimensions=" + dimensions + ", perplexity="
                + (perplexity == UNSET ? "up to 30" : Text.number(perplexity)) + ", iterations=" + iterations
                + ", degreesOfFreedom=" + degreesOfFreedom() + ", seed=" + seed + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    private int degreesOfFreedom() {
        return freedom == UNSET ? dimensions - 1 : freedom;
    }

    private double[][] principalComponents(float[][] points) {
        double[][] rows = new double[points.length][points[0].length];
        for (int row = 0; row < rows.length; row++) {
            float[] point = points[row];
            Arrays.setAll(rows[row], column -> point[column]);
        }
        double[][] sample = Arrays.stream(new Rng(0, 0).permutation(rows.length))
                .limit(ROWS_FOR_PCA)
                .mapToObj(row -> rows[row])
                .toArray(double[][]::new);
        return Pca.create()
                .dimensions(Math.min(dimensions, Math.min(sample.length, rows[0].length)))
                .fit(sample)
                .transform(rows);
    }
}
