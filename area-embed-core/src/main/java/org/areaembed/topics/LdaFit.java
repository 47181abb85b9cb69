package org.areaembed.topics;

import org.areaembed.internal.wording.Text;

/** LDA of documents that were given as numbers. Immutable. */
public final class LdaFit {
    final LdaComponents components;
    final double[][] byDocument;
    private final double perplexity;

    LdaFit(LdaComponents components, double[][] byDocument, double perplexity) {
        this.components = components;
        this.byDocument = byDocument;
        this.perplexity = perplexity;
    }

    /** A document's mixture of the components. One without tokens has equal shares. */
    public double[] shares(int document) {
        return Vectors.shares(byDocument[document]);
    }

    /** The chance of each term in a component. */
    public double[] termChances(int component) {
        return Vectors.shares(components.weights[component]);
    }

    public double perplexity() {
        return perplexity;
    }

    @Override
    public String toString() {
        return "LDA of " + Text.count(byDocument.length, "document") + ", perplexity "
                + Text.decimal("%.1f", perplexity);
    }
}
