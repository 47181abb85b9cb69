package org.areaembed.embed;

import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;

/** Blends each area's vector with those around it. A lambda will do; build its result with {@link AreaVectors#with}. */
@FunctionalInterface
public interface Smoother {
    /** The graph has the areas of the vectors, and their neighbors unless {@link #over} chose others. */
    AreaVectors smooth(AreaVectors vectors, AreaGraph graph);

    /** The form of this smoother that runs after each epoch of alternating training. */
    default Smoother betweenEpochs() {
        return this;
    }

    /** This smoother on other neighbors, such as all areas of the same larger region. */
    default Smoother over(AreaGraph graph) {
        return new SmootherOverGraph(this, graph);
    }

    /** How results name this step. */
    default String description() {
        return Text.nameOf(this);
    }
}
