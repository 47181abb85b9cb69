package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;

/** A column of an {@link AreaTable} as numbers. Each transform returns a copy. */
public final class AreaColumn implements AreaVariable {
    private final String name;
    private final AreaTable table;
    private final double[] values;
    private final List<String> lostToTransforms;

    AreaColumn(String name, AreaTable table, double[] values, List<String> lostToTransforms) {
        this.name = name;
        this.table = table;
        this.values = values;
        this.lostToTransforms = lostToTransforms;
    }

    @Override
    public String name() {
        return name;
    }

    /** The natural logarithm. Zero has none, so it becomes missing; {@link #log1p} keeps it. */
    public AreaColumn log() {
        return transform("log", StrictMath::log);
    }

    /** The logarithm of one more than the value. */
    public AreaColumn log1p() {
        return transform("log1p", StrictMath::log1p);
    }

    public AreaColumn sqrt() {
        return transform("sqrt", Math::sqrt);
    }

    /** Any function, under a name for results to show. A result that is not finite is missing. */
    public AreaColumn transform(String function, DoubleUnaryOperator operator) {
        double[] changed = values.clone();
        List<String> lost = new ArrayList<>(lostToTransforms);
        for (int row = 0; row < changed.length; row++) {
            if (!Double.isNaN(values[row])) {
                changed[row] = operator.applyAsDouble(values[row]);
                if (!Double.isFinite(changed[row])) {
                    changed[row] = Double.NaN;
                    lost.add(table.ids().get(row));
                }
            }
        }
        return new AreaColumn(function + "(" + name + ")", table, changed, List.copyOf(lost));
    }

    /** The ids of the rows without a value. */
    public List<String> missing() {
        return IntStream.range(0, values.length)
                .filter(row -> Double.isNaN(values[row]))
                .mapToObj(table.ids()::get)
                .toList();
    }

    /** Joins by id. An area without a row has no value; {@link AreaTable#join} lists those. */
    @Override
    public AreaValues on(AreaGraph graph) {
        TableJoin join = table.join(graph).required();
        double[] joined = new double[graph.size()];
        Arrays.setAll(joined, area -> join.rowOf(area) < 0 ? Double.NaN : values[join.rowOf(area)]);
        return new AreaValues(name, graph, joined);
    }

    @Override
    public String toString() {
        return name + " in " + Text.count(values.length, "row") + " of "
                + table.source().name()
                + TableJoin.listed(missing(), "row", "without a value")
                + TableJoin.listed(lostToTransforms, "value", "among them lost to a transform")
                + table.source().describeRowsWithoutId();
    }
}
