package org.areaembed.corpus;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.areaembed.internal.Text;
import org.areaembed.spatial.AreaGraph;

/** A number for each area, or none. Immutable. */
public final class AreaValues {
    private final String name;
    private final AreaGraph graph;
    private final double[] values;

    /** One value for each area of the graph, in its order. NaN is no value. */
    public AreaValues(String name, AreaGraph graph, double[] values) {
        if (values.length != graph.size()) {
            throw new IllegalArgumentException(
                    "There are " + Text.count(values.length, "value") + " for " + Text.count(graph.size(), "area"));
        }
        this.name = name;
        this.graph = graph;
        this.values = values.clone();
    }

    public String name() {
        return name;
    }

    public AreaGraph graph() {
        return graph;
    }

    /** The areas that have a value. */
    public List<String> ids() {
        return graph.ids().stream().filter(this::has).toList();
    }

    public boolean has(String id) {
        return !Double.isNaN(values[graph.indexOf(id)]);
    }

    /** An area without a value is an error; ask {@link #has} first. */
    public double get(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " has no value for " + name + ". Ask has(id) first.");
        }
        return values[graph.indexOf(id)];
    }

    /** One number for each area of the graph, with NaN where there is no value. */
    public double[] toArray() {
        return values.clone();
    }

    @Override
    public String toString() {
        double[] known = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        return name + " in " + Text.whole(known.length) + " of " + Text.count(values.length, "area")
                + (known.length == 0
                        ? ""
                        : String.format(Locale.ROOT, ", from %.3g to %.3g", known[0], known[known.length - 1]));
    }
}
