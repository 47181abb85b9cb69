package org.areaembed.reduce;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** A t-SNE layout, and how well it keeps the neighborhoods. Immutable. */
public final class TsneFit implements Result {
    private final double[][] layout;
    private final double klDivergence;
    private final double perplexity;
    private final Provenance provenance;

    TsneFit(double[][] layout, double klDivergence, double perplexity, Provenance provenance) {
        this.layout = layout;
        this.klDivergence = klDivergence;
        this.perplexity = perplexity;
        this.provenance = provenance;
    }

    /** {@return a copy of the places, one for each row given} */
    public double[][] layout() {
        return Arrays.stream(layout).map(double[]::clone).toArray(double[][]::new);
    }

    /** {@return the objective at the end, in nats} Lower is better, among layouts of the same rows with the same perplexity. */
    public double klDivergence() {
        return klDivergence;
    }

    /** {@return the perplexity used, which by default is lower for few rows} */
    public double perplexity() {
        return perplexity;
    }

    /** {@return the layout, with the columns row (its position in the input, from 0), v1, v2 and perhaps v3} */
    @Override
    public Table toTable() {
        Table.Builder<Integer> table = Table.ofRows(layout.length).whole("row", row -> row);
        IntStream.range(0, layout[0].length)
                .forEach(axis -> table.number("v" + (axis + 1), "%.3f", row -> layout[row][axis]));
        return table.build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Layout with KL divergence " + Text.decimal("%.4f", klDivergence) + " at perplexity "
                + Text.decimal("%.3g", perplexity) + "\n" + toTable().toString(5);
    }
}
