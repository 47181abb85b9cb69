package org.areaembed.topics;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.factorization.Factorization;
import org.areaembed.internal.factorization.Interleaved;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.factorization.TfIdf;
import org.areaembed.internal.factorization.Vectors;

/** Components whose weighted sum approximates a document: NMF's rows of H with each term's inverse document frequency, or a user's with ones. */
final class LinearComponents extends Components {

    private static final int SWEEPS = 500;
    /** Of a document's length, which is one. */
    private static final double NEGLIGIBLE = 1e-4;

    private final double[][] gram;
    private final Interleaved packed;

    LinearComponents(Kind kind, double[][] h, double[] idf) {
        super(kind, h, idf);
        gram = Vectors.gram(h);
        packed = new Interleaved(h.length, idf.length).copy(h, 0, idf.length);
    }

    @Override
    double[] infer(SparseRows counts) {
        double[][] products = new double[weights.length][1];
        double[][] own = new double[weights.length][1];
        packed.multiply(TfIdf.of(counts, termFacts, kind == Kind.NMF), products, 0, 1);
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            Factorization.improve(own, products, gram, 0, 1);
        }
        return column(own, 0);
    }

    /** A document's weights in W. One that no component fits is left with specks of weight, which must not be scaled up to a mixture. */
    double[] column(double[][] w, int document) {
        double[] own = Stream.of(w).mapToDouble(row -> row[document]).toArray();
        double length = IntStream.range(0, own.length)
                .mapToDouble(one -> own[one] * Math.sqrt(gram[one][one]))
                .sum();
        return length < NEGLIGIBLE ? new double[own.length] : own;
    }
}
