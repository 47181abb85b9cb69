package org.areaembed.embed;

import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;

/**
 * Blends each area's vector with those around it. A lambda will do; build its result with {@link AreaVectors#with}.
 *
 * <pre>{@code
 * Smoother copying = (given, graph) -> {
 *     Map<String, float[]> result = new HashMap<>();
 *     for (String id : given.ids()) {
 *         graph.neighbors(id).forEach(neighbor -> result.putIfAbsent(neighbor, given.vector(id)));
 *         result.put(id, given.vector(id));
 *     }
 *     return given.with(result);
 * };
 * AreaVectors filled = vectors.smooth(copying.named("copy to empty neighbors"));
 * }</pre>
 *
 * <p>Apply it with {@link AreaVectors#smooth}, {@link Embedder#then(Smoother)} or {@link IterativeEmbedder#alternating}. These do
 * three things for every smoother:
 *
 * <ul>
 *   <li>They never show it an empty cell. Where columns rest on different data, it is called once for each column, with vectors of
 *       length one. An area whose cell is empty has no vector there, and an area's evidence is that of its cell.
 *   <li>They discard what it gives to an area beyond its {@link #reach()}.
 *   <li>They keep the evidence, mark the result as smoothed, and add the {@link #description()} to its provenance.
 * </ul>
 *
 * <p>A smoother must give the same bits for the same input, and be safe to call from several threads.
 */
@FunctionalInterface
public interface Smoother {
    /**
     * Computes the new vectors. This is for {@link AreaVectors#smooth} to call.
     *
     * @param vectors the vectors to blend, in which no cell is empty
     * @param graph the areas of the vectors, with their neighbors unless {@link #over} chose others
     * @return new vectors over the same areas
     */
    AreaVectors smooth(AreaVectors vectors, AreaGraph graph);

    /**
     * {@return the most borders between an area that borrows a vector and an area with data; 1 by default} A smoother that makes
     * several passes should confine them to {@link AreaVectors#idsWithinReach}.
     */
    default int reach() {
        return 1;
    }

    /**
     * Sets how far an area without data may borrow. A class whose {@code smooth} reads {@link #reach()} overrides both methods.
     *
     * @param steps the most borders to cross, or 0 for no borrowing
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is negative
     */
    default Smoother reach(int steps) {
        return new AdaptedSmoother(this, null, null, Check.atLeast("reach", steps, 0));
    }

    /** {@return the form of this smoother that runs after each epoch of alternating training; itself by default} */
    default Smoother betweenEpochs() {
        return this;
    }

    /**
     * {@return this smoother on other neighbors, such as all areas of the same larger region} Its reach is still counted in real borders.
     *
     * @param graph a graph over the same areas as the vectors
     */
    default Smoother over(AreaGraph graph) {
        return new AdaptedSmoother(this, null, graph, reach());
    }

    /**
     * {@return this smoother under another description}
     *
     * @param name what provenances and comparisons call it; it should hold any settings
     */
    default Smoother named(String name) {
        return new AdaptedSmoother(this, name, null, reach());
    }

    /** {@return how results name this step; by default its own {@code toString}, or else its class, or "custom" for a lambda} */
    default String description() {
        return Text.describe(this);
    }
}
