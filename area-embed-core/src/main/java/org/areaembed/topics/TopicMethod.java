package org.areaembed.topics;

import java.util.stream.Collectors;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.math.Dense;

/** A way to find components in the documents of a corpus. */
public interface TopicMethod {
    /** A copy that finds so many components. */
    TopicMethod components(int components);

    TopicModel fit(Corpus corpus);

    /** Each area's mixture as its vector, for a comparison or a map. */
    default Embedder asEmbedder() {
        TopicMethod method = this;
        return new Embedder() {
            @Override
            public AreaVectors fit(Corpus corpus) {
                TopicModel model = method.fit(corpus);
                return AreaVectors.of(
                        corpus,
                        description(),
                        model.ids().stream()
                                .collect(Collectors.toMap(id -> id, id -> Dense.toFloats(model.mixture(id)))));
            }

            @Override
            public String description() {
                return method.toString();
            }
        };
    }
}
