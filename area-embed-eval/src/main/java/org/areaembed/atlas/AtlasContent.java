package org.areaembed.atlas;

import java.util.List;
import java.util.function.Consumer;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.Comparison;
import org.areaembed.geo.Areas;
import org.areaembed.internal.drawing.Layer;
import org.areaembed.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Everything that an {@link Atlas} was given. It is changed only as a fresh copy, before an atlas publishes it. */
final class AtlasContent extends Settings<AtlasContent> {
    AtlasContent changed(Consumer<AtlasContent> change) {
        return with(change);
    }

    final Areas areas;
    final Corpus corpus;
    final AreaVectors vectors;
    String title = "Dialect atlas";
    String nameProperty;
    boolean showsFewAuthors;

    @Nullable
    Layer colors;

    List<Layer> layers = List.of();
    List<VariantSet> pairs = List.of();

    @Nullable
    Comparison comparison;

    AtlasContent(Areas areas, Corpus corpus, AreaVectors vectors) {
        this.areas = areas;
        this.corpus = corpus;
        this.vectors = vectors;
        nameProperty = areas.propertyNames().stream()
                .filter("name"::equalsIgnoreCase)
                .findFirst()
                .orElse("");
    }

    boolean withholds(String id) {
        return !showsFewAuthors && corpus.hasFewAuthors(id);
    }
}
