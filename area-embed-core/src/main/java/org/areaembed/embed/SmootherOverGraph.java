package org.areaembed.embed;

import org.areaembed.internal.graphs.Graphs;
import org.areaembed.spatial.AreaGraph;

/** A smoother that is bound to the caller's own graph. */
record SmootherOverGraph(Smoother smoother, AreaGraph chosen) implements Smoother {
    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        if (!chosen.hasSameAreas(graph)) {
            throw new IllegalArgumentException(
                    "The smoother's graph (" + chosen + ") is not over the areas of the vectors (" + graph + ")");
        }
        return smoother.smooth(vectors, chosen);
    }

    @Override
    public Smoother betweenEpochs() {
        return smoother.betweenEpochs().over(chosen);
    }

    @Override
    public String description() {
        return smoother.description() + ".over(graph " + Graphs.fingerprint(chosen) + ")";
    }

    @Override
    public String toString() {
        return description();
    }
}
