package org.areaembed.internal.fields;

import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;

/** Gauss-Hermite quadrature for the standard normal distribution. */
final class Quadrature {
    private static final Quadrature NARROW = new Quadrature(3);
    private static final Quadrature MIDDLING = new Quadrature(5);
    private static final Quadrature WIDE = new Quadrature(9);

    final double[] nodes;
    final double[] weights;

    private Quadrature(int count) {
        GaussIntegrator rule = new GaussIntegratorFactory().hermite(count);
        nodes = IntStream.range(0, count)
                .mapToDouble(node -> Math.sqrt(2) * rule.getPoint(node))
                .toArray();
        weights = IntStream.range(0, count)
                .mapToDouble(node -> rule.getWeight(node) / Math.sqrt(Math.PI))
                .toArray();
    }

    /** The logistic curve hardly bends within a small deviation of the log odds, so there few nodes do as well as nine do for a wide one. */
    static Quadrature forDeviation(double deviation) {
        return deviation <= 0.2 ? NARROW : deviation <= 0.5 ? MIDDLING : WIDE;
    }
}
