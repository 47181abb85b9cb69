package org.areaembed.eval;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.wording.Check;
import org.areaembed.regression.Omp;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few coordinates of the vectors that predict a social variable, which Rosenfeld and Hinrichs (2023) call its gene.
 * {@link Omp} chooses them on the areas with posts of their own. An axis describes areas, never the people in them.
 *
 * <pre>{@code
 * SocialAxis axis = SocialAxis.of(vectors, areas.table().column("pct_students"));
 * AxisFit fit = axis.fit();
 * PairRanking ranked = axis.rank(pairs, corpus);
 * }</pre>
 *
 * <p>The first method that needs {@link #fit()} computes it, and it is then kept. Immutable and safe to share
 * between threads.
 */
public final class SocialAxis extends Computation<SocialAxis> implements AreaVariable {
    private AxisData data;
    private int most = 10;
    private long seed = 1;

    /** Shared with the copies that differ only in their threads or their listener. */
    private AtomicReference<@Nullable AxisFit> kept = new AtomicReference<>();

    private SocialAxis(AxisData data) {
        this.data = data;
    }

    /**
     * Starts with ten coordinates and no controls.
     *
     * @param vectors the areas' vectors, without empty cells
     * @param variable such as a column of the census
     * @return the settings
     * @throws org.areaembed.AreaEmbedException if fewer than 20 areas have posts and a value, or the variable is the same in all of them
     */
    public static SocialAxis of(AreaVectors vectors, AreaVariable variable) {
        return new SocialAxis(new AxisData(vectors, variable.on(vectors.graph()), List.of()));
    }

    /**
     * Keeps to what the variable has beyond some others, in the axis, in the ranking and in the tests.
     *
     * @param controls added to any earlier ones
     * @return a copy with this setting
     * @throws IllegalArgumentException if the controls explain the variable entirely
     * @throws org.areaembed.AreaEmbedException if fewer than 20 areas have posts and every value
     */
    public SocialAxis controllingFor(AreaVariable... controls) {
        return refitted(copy -> copy.data = data.controllingFor(controls));
    }

    /**
     * Sets the most coordinates to choose.
     *
     * @param count at least 1; 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public SocialAxis coordinates(int count) {
        return refitted(copy -> copy.most = Check.atLeast("coordinates", count, 1));
    }

    /**
     * Seeds the held-out folds and the tests' random fields.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public SocialAxis seed(long seed) {
        return refitted(copy -> copy.seed = seed);
    }

    /** {@return the chosen coordinates and how well they predict, which takes a hundred regressions the first time} */
    public AxisFit fit() {
        return requireNonNull(
                kept.updateAndGet(fit -> fit != null ? fit : compute(() -> new AxisFit(data, most, seed))));
    }

    /** {@return the estimate of {@link AxisFit#heldOut()}} */
    public double heldOutR2() {
        return fit().heldOut().estimate();
    }

    /** {@return the predicted variable, as {@link AxisFit#expression()}} */
    public AreaValues expression() {
        return fit().expression();
    }

    /** {@return the {@link #expression()} in these areas} */
    @Override
    public AreaValues on(AreaGraph graph) {
        return expression().on(graph);
    }

    @Override
    public String name() {
        return "Expression of " + data.subject();
    }

    /**
     * Ranks pairs by {@link PairOrder#EXPRESSION}, and tests each against the variable.
     *
     * @param pairs a set of more than two forms gives a pair of its first with each other
     * @param corpus the counts, on the same areas as the vectors
     * @return the pairs, the closest first
     * @throws org.areaembed.AreaEmbedException if no pair has enough data
     * @throws IllegalArgumentException if the corpus has other areas
     */
    public PairRanking rank(Variants pairs, Corpus corpus) {
        return rank(pairs, corpus, PairOrder.EXPRESSION);
    }

    /**
     * Ranks pairs by how closely they follow the axis, and tests each against the variable with {@link
     * org.areaembed.regression.SpatialLogit}.
     *
     * @param pairs a set of more than two forms gives a pair of its first with each other
     * @param corpus the counts, on the same areas as the vectors
     * @param order the score to rank by
     * @return the pairs, the closest first
     * @throws org.areaembed.AreaEmbedException if no pair has enough data
     * @throws IllegalArgumentException if the corpus has other areas
     */
    public PairRanking rank(Variants pairs, Corpus corpus, PairOrder order) {
        Graphs.requireSameAreas(data.vectors.graph(), corpus.graph());
        return compute(() -> new PairRanker(fit(), data, order, seed).rank(pairs, corpus));
    }

    @Override
    public String toString() {
        return "SocialAxis(" + data.subject() + ", coordinates=" + most + ", seed=" + seed
                + "); fit() gives its coefficients and score";
    }

    private SocialAxis refitted(Consumer<SocialAxis> change) {
        return with(change.andThen(copy -> copy.kept = new AtomicReference<>()));
    }
}
