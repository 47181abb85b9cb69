package org.areaembed.embed;

import org.areaembed.internal.graphs.Graphs;
import org.areaembed.spatial.AreaGraph;
import org.jspecify.annotations.Nullable;

/** A smoother with another name, graph or reach. A null leaves the base's own. */
record AdaptedSmoother(
        Smoother base, @Nullable String name, @Nullable AreaGraph chosen, int reach) implements Smoother {
    @Override
    public AreaVectors smooth(AreaVectors vectors, AreaGraph graph) {
        if (chosen != null && !chosen.hasSameAreas(graph)) {
            throw new IllegalArgumentException(
                    "The smoother's graph (" + chosen + ") is not over the areas of the vectors (" + graph + ")");
        }
        return base.smooth(vectors, chosen == null ? graph : chosen);
    }

    @Override
    public Smoother reach(int steps) {
        return new AdaptedSmoother(base.reach(steps), name, chosen, steps);
    }

    @Override
    public Smoother betweenEpochs() {
        return new AdaptedSmoother(base.betweenEpochs(), name, chosen, reach);
    }

    @Override
    public String toString() {
        return (name == null ? base.description() : name)
                + (chosen == null ? "" : ".over(graph " + Graphs.fingerprint(chosen) + ")")
                + (reach == (name == null ? base.reach() : 1) ? "" : ".reach(" + reach + ")");
    }
}
