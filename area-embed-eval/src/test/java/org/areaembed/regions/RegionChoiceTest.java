package org.areaembed.regions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.areaembed.Planted;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.sample.Sample;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegionChoiceTest {
    private static final Embedder EMBEDDER =
            PvDbow.create().dimensions(8).epochs(2).alternating(Retrofitting.create());

    @Test
    void theSampleHasThreeRegionsAndItsControlOne() {
        Sample sample = Planted.SAMPLE.postCount(4000);
        Regions regions =
                RegionFinder.create().choose(SpatialLsa.create(), sample.areas().collect(sample.posts()));
        assertThat(regions.count()).isEqualTo(3);
        assertThat(regions.toString()).contains("support 3 regions");
        Regions none = RegionFinder.create()
                .choose(
                        EMBEDDER,
                        sample.areas().collect(sample.withoutDialects().posts()));
        assertThat(none.members(0)).isEqualTo(none.vectors().ids());
        assertThat(none.choice().orElseThrow().verdict()).startsWith("No division");
        assertThat(none.borders(sample.areas())).isEmpty();
    }

    @Test
    void everyoneIsKeptFromTheEmbedderOnce() {
        List<Corpus> seen = new ArrayList<>();
        Embedder watching = corpus -> {
            seen.add(corpus);
            return AreaVectors.of(corpus, "latitude", corpus.ids().stream().collect(Collectors.toMap(id -> id, id ->
                    new float[] {(float) corpus.graph().point(id).latitude()})));
        };
        RegionFinder.create().mostRegions(2).choose(watching, Planted.CORPUS);
        for (String id : Planted.CORPUS.people().ids()) {
            assertThat(seen.subList(0, 5))
                    .filteredOn(corpus -> corpus.tokenCount(id) == 0)
                    .hasSize(1);
        }
    }

    @Test
    void vectorsThatHaveSeenEveryoneAreRefused() {
        assertThatThrownBy(() -> RegionFinder.create().choose(corpus -> Planted.VECTORS, Planted.CORPUS))
                .hasMessageContaining("held-out people");
    }

    @Test
    void namesReachTheTablesAndTheAtlas(@TempDir Path folder) throws IOException {
        Regions regions = RegionFinder.create()
                .count(2)
                .fit(Planted.VECTORS, Planted.CORPUS)
                .named("Uplandish", "Lowlandish");
        assertThat(regions.summaryTable().texts("name")).containsExactly("Uplandish", "Lowlandish");
        assertThat(regions.toTable().texts("name"))
                .filteredOn("Lowlandish"::equals)
                .hasSameSizeAs(regions.members(1));
        assertThat(regions.characteristicWords(1, 1).title()).contains("Lowlandish");
        Atlas.of(Planted.SAMPLE.areas(), Planted.CORPUS, Planted.VECTORS)
                .regions(regions)
                .save(folder.resolve("atlas.html"));
        assertThat(Files.readString(folder.resolve("atlas.html")))
                .contains("\"name\":\"Uplandish\"", "0: Uplandish")
                .doesNotContain("Region 0");
    }
}
