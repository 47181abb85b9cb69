package org.areaembed.reduce;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.NearestRows;
import org.areaembed.internal.math.PointColumns;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;

/**
 * t-distributed stochastic neighbor embedding (van der Maaten and Hinton, 2008), from a PCA start. It runs 250
 * iterations with P exaggerated twelvefold and then a fixed number without, as openTSNE does.
 *
 * <p>Few rows are laid out exactly. For more, P keeps each row's 3 × perplexity + 1 nearest rows, and an iteration
 * costs about rows × log rows by Barnes-Hut. The neighbors are exact up to 12,000 rows. Beyond that, a row is compared with
 * the 12,000 or so that lie in its part of the space. Memory is linear in the rows. Equal rows count once and share a place. The number of threads never changes the result. Immutable.
 *
 * <pre>{@code
 * AreaVectors three = vectors.reduce(Tsne.create());
 * double[][] layout = Tsne.create().dimensions(2).perplexity(20).fit(vectors.toArray()).layout();
 * }</pre>
 */
public final class Tsne extends Computation<Tsne> implements Reducer {
    /** Above this many rows, Barnes-Hut is the faster. */
    static final int MOST_EXACT_ROWS = 120;

    private static final int UNSET = 0;
    private static final double USUAL_PERPLEXITY = 30;
    private static final int EARLY_ITERATIONS = 250;
    private static final double EARLY_EXAGGERATION = 12;

    /** The start needs only rough components. */
    private static final int ROWS_FOR_PCA = 1000;

    private int dimensions = 3;
    private double perplexity = UNSET;
    private int iterations = 500;
    private int freedom = UNSET;
    private long seed = 1;

    private Tsne() {}

    /** {@return the method with three dimensions, as a map needs} */
    public static Tsne create() {
        return new Tsne();
    }

    /**
     * Sets the dimensions of the layout.
     *
     * @param dimensions 2 or 3; 3 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Tsne dimensions(int dimensions) {
        return with(copy -> copy.dimensions = Check.range("dimensions", dimensions, 2, 3));
    }

    /**
     * Sets about how many neighbors each row attends to.
     *
     * @param perplexity from 1 to 1,000; by default 30, or a third of the other rows if that is less
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Tsne perplexity(double perplexity) {
        return with(copy -> copy.perplexity = Check.range("perplexity", perplexity, 1, 1000));
    }

    /**
     * Sets the iterations after the early exaggeration.
     *
     * @param iterations from 1 to 1,000,000; 500 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Tsne iterations(int iterations) {
        return with(copy -> copy.iterations = Check.range("iterations", iterations, 1, 1_000_000));
    }

    /**
     * Sets the degrees of freedom of the layout's t-distribution.
     *
     * @param degrees 1 or 2; by default one less than the dimensions, as in scikit-learn, while openTSNE takes 1
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is out of range
     */
    public Tsne degreesOfFreedom(int degrees) {
        return with(copy -> copy.freedom = Check.range("degreesOfFreedom", degrees, 1, 2));
    }

    /**
     * Seeds a slight jitter of the start.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public Tsne seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Lays out rows.
     *
     * @param rows one for each observation; they are left as they are
     * @return the layout and its divergence
     * @throws IllegalArgumentException if the rows are ragged or not finite, or too few for a perplexity that was set
     */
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
        Provenance provenance = Provenance.of(description(), Hashes.fingerprint(rows));
        if (others == 0) {
            return new TsneFit(new double[rows.length][dimensions], 0, used, provenance);
        }
        boolean exact = points.length <= MOST_EXACT_ROWS;
        return compute(() -> {
            NearestRows nearest = NearestRows.of(points, exact ? others : Math.min(others, (int) (3 * used + 1)));
            Divergence divergence =
                    new Divergence(Affinities.of(nearest, used), new StudentKernel(degreesOfFreedom()), exact);
            LayoutDescent descent = new LayoutDescent(principalComponents(points), dimensions, divergence, seed);
            AtomicInteger done = new AtomicInteger();
            Runnable step = () -> report("t-SNE", done.incrementAndGet(), EARLY_ITERATIONS + iterations);
            descent.run(EARLY_ITERATIONS, EARLY_EXAGGERATION, step);
            descent.run(iterations, 1, step);
            double[][] places = descent.rows();
            double[][] layout = Arrays.stream(positionOfRow)
                    .mapToObj(position -> places[position])
                    .toArray(double[][]::new);
            return new TsneFit(layout, divergence.at(descent.layout), used, provenance);
        });
    }

    @Override
    public double[][] reduce(double[][] rows) {
        return fit(rows).layout();
    }

    @Override
    public String toString() {
        return "Tsne(dimensions=" + dimensions + ", perplexity="
                + (perplexity == UNSET ? "up to 30" : Text.number(perplexity)) + ", iterations=" + iterations
                + ", degreesOfFreedom=" + degreesOfFreedom() + ", seed=" + seed + ")";
    }

    private int degreesOfFreedom() {
        return freedom == UNSET ? dimensions - 1 : freedom;
    }

    private double[][] principalComponents(float[][] points) {
        double[][] rows = Stream.of(points).map(Dense::toDoubles).toArray(double[][]::new);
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
