package org.areaembed.reduce;

import java.util.Arrays;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;

/** A t-SNE layout, and how well it keeps the neighborhoods. Immutable. */
public final class TsneFit {
    private final double[][] layout;
    private final double klDivergence;
    private final double perplexity;
    private final boolean exact;
    private final String method;

    TsneFit(double[][] layout, double klDivergence, double perplexity, boolean exact, String method) {
        this.layout = layout;
        this.klDivergence = klDivergence;
        this.perplexity = perplexity;
        this.exact = exact;
        this.method = method;
    }

    /** One row for each row given. */
    public double[][] layout() {
        return Arrays.stream(layout).map(double[]::clone).toArray(double[][]::new);
    }

    /** The objective at the end. Lower is better, among layouts of the same rows with the same perplexity. */
    public double klDivergence() {
        return klDivergence;
    }

    /** The perplexity used, which by default is lower for few rows. */
    public double perplexity() {
        return perplexity;
    }

    /** Whether every pair of rows was computed, and Barnes-Hut was not used. */
    public boolean isExact() {
        return exact;
    }

    @Override
    public String toString() {
        return "Layout of " + Text.count(layout.length, "row") + " with KL divergence "
                + Text.decimal("%.4f", klDivergence)
                + " (" + (exact ? "exact" : "Barnes-Hut") + ", perplexity " + Text.decimal("%.3g", perplexity) + ")\n  "
                + method + "; area-embed " + Provenance.of("", "").libraryVersion();
    }
}
