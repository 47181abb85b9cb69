package org.areaembed.topics;

import java.util.HashMap;
import java.util.Map;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;

/**
 * A way to find components in the documents of a corpus, such as {@link Nmf} or {@link Lda}. One of your own takes its counts
 * from {@link Documents#of} and hands its weights to {@link TopicModel#of}. That model can be mapped, saved and searched like
 * any other. A method should be immutable, and give the same bits each time.
 *
 * <pre>{@code
 * record ByTurns(int count) implements TopicMethod {
 *     public TopicMethod components(int components) {
 *         return new ByTurns(components);
 *     }
 *
 *     public TopicModel fit(Corpus corpus) {
 *         Documents documents = Documents.of(corpus, count);
 *         double[][] byTerm = new double[count][documents.terms().size()];
 *         double[][] byDocument = new double[documents.size()][count];
 *         for (int document = 0; document < documents.size(); document++) {
 *             byDocument[document][document % count] = 1;
 *             for (int term : documents.termsOf(document)) {
 *                 byTerm[document % count][term]++;
 *             }
 *         }
 *         return TopicModel.of(documents, description(), byTerm, byDocument, Double.NaN);
 *     }
 * }
 * }</pre>
 */
public interface TopicMethod {
    /**
     * Sets the number of components.
     *
     * @param components from 2 to 300
     * @return a copy with this setting
     */
    TopicMethod components(int components);

    /**
     * Finds the components.
     *
     * @param corpus a document for each of its areas or groups
     * @return the model
     * @throws org.areaembed.AreaEmbedException if there are fewer documents or terms than components
     */
    TopicModel fit(Corpus corpus);

    /** {@return how results name this method, which is its {@code toString} if it has one of its own} */
    default String description() {
        return Text.describe(this);
    }

    /** {@return an embedder whose vector for each area is its mixture, for a comparison or a map} */
    default Embedder asEmbedder() {
        Embedder mixtures = corpus -> {
            TopicModel model = fit(corpus);
            Map<String, float[]> vectors = new HashMap<>();
            model.ids().forEach(id -> vectors.put(id, Dense.toFloats(model.mixture(id))));
            return AreaVectors.of(corpus, description(), vectors);
        };
        return mixtures.named(description());
    }
}
