package org.areaembed.examples.conformance;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.embed.VariantPreference;
import org.areaembed.examples.extensions.LogRates;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;

class EmbedderConformanceTest extends EmbedderContract {
    @Override
    protected Stream<Embedder> embedders() {
        PvDbow pvDbow = PvDbow.create().dimensions(8).epochs(3);
        Embedder lambda = corpus -> AreaVectors.of(
                corpus,
                "unnamed",
                corpus.ids().stream().filter(SmallMap::hasPosts).collect(Collectors.toMap(id -> id, id ->
                        new float[] {corpus.count(id, "pop")})));
        return Stream.of(
                pvDbow,
                pvDbow.alternating(Retrofitting.create()),
                SpatialLsa.create(),
                SmallMap.PREFERENCE,
                VariantPreference.of(SmallMap.PAIRS).averagedOverAuthors(SmallMap.POSTS),
                Baselines.constant(),
                Baselines.coordinates(),
                Baselines.random(4, 1),
                Nmf.create().components(2).asEmbedder(),
                Lda.create().components(2).asEmbedder(),
                LogRates.of("pop", "soda", "wee"),
                lambda.named("uses of pop"));
    }
}
