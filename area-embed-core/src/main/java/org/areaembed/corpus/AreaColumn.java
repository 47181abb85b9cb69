package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.tables.TextTable;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.AreaVariable;

/** A column of an {@link AreaTable} as numbers. Immutable: each transform returns a copy. */
public final class AreaColumn implements AreaVariable {
    private final String name;
    private final TextTable table;
    private final double[] values;
    private final List<String> lostToTransforms;
    private final List<String> capped;

    AreaColumn(String name, TextTable table, double[] values, List<String> lostToTransforms, List<String> capped) {
        this.capped = capped;
        this.name = name;
        this.table = table;
        this.values = values;
        this.lostToTransforms = lostToTransforms;
    }

    @Override
    public String name() {
        return name;
    }

    /** {@return the natural logarithm} Zero has none, so it becomes missing; {@link #log1p} keeps it. */
    public AreaColumn log() {
        return transform("log", StrictMath::log);
    }

    /** {@return the natural logarithm of one more than the value} */
    public AreaColumn log1p() {
        return transform("log1p", StrictMath::log1p);
    }

    /** {@return the square root, which is missing for a negative value} */
    public AreaColumn sqrt() {
        return transform("sqrt", Math::sqrt);
    }

    /**
     * Applies any function. A result that is not finite is missing.
     *
     * @param function a name for results to show, such as "logit"
     * @param operator applied to each value that is not missing
     * @return the transformed column
     */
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
        return new AreaColumn(function + "(" + name + ")", table, changed, List.copyOf(lost), capped);
    }

    /** {@return the ids of the rows without a value} */
    public List<String> missing() {
        return IntStream.range(0, values.length)
                .filter(row -> Double.isNaN(values[row]))
                .mapToObj(table.ids()::get)
                .toList();
    }

    /** {@return those of the {@link #missing()} ids that had a value before a transform} */
    public List<String> lostToTransforms() {
        return lostToTransforms;
    }

    /** {@return the ids of the rows that give only a limit, such as 250,000+ or 2,500-, which stands for their value} */
    public List<String> capped() {
        return capped;
    }

    /**
     * Joins by id. An area without a row has no value; {@link AreaTable#join} lists those.
     *
     * @throws org.areaembed.AreaEmbedException if most ids match no area
     */
    @Override
    public AreaValues on(AreaGraph graph) {
        TableJoin join = new TableJoin(table, graph).required();
        double[] joined = new double[graph.size()];
        Arrays.setAll(joined, area -> join.rowOf(area) < 0 ? Double.NaN : values[join.rowOf(area)]);
        String input = Hashes.fingerprint(out -> out.putDoubles(joined));
        return new AreaValues(name, graph, joined).withProvenance(Provenance.of("column(" + name + ")", input));
    }

    @Override
    public String toString() {
        return name + " in " + Text.count(values.length, "row") + " of "
                + table.source()
                + TableJoin.listed(missing(), "row", "without a value")
                + TableJoin.listed(lostToTransforms, "row", "of these had a value for which " + name + " is undefined")
                + TableJoin.listed(capped, "row", "with a capped value")
                + table.describeRowsWithoutId();
    }
}
