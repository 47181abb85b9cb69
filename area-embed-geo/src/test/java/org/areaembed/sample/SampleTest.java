package org.areaembed.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
    private static double shareWithNearestOfSameDialect(Sample sample) {
        AreaVectors vectors = PvDbow.create().dimensions(32).fit(sample.areas().collect(sample.posts()));
        return vectors.ids().stream()
                .filter(id -> vectors.evidence(id) >= 30)
                .mapToInt(id -> sample.dialectOf(id)
                                .equals(sample.dialectOf(
                                        vectors.mostSimilar(id, 1).get(0).name()))
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
    }

    @Tag("slow")
    @Test
    void plantedDialectsAreFoundWithoutAnySmoothing() {
        assertThat(shareWithNearestOfSameDialect(Sample.create().seed(1))).isGreaterThan(0.9);
    }

    @Test
    @Tag("slow")
    void anotherSeedHasItsDialectsToo() {
        assertThat(shareWithNearestOfSameDialect(Sample.create().seed(2))).isGreaterThan(0.9);
    }

    @Test
    @Tag("slow")
    void theControlHasNoDialects() {
        assertThat(shareWithNearestOfSameDialect(Sample.create().withoutDialects()))
                .isLessThan(0.45);
    }

    @Tag("slow")
    @Test
    void hasEmptyCountrysideAndReadsBackFromItsFiles(@TempDir Path folder) {
        Sample sample = Sample.create().postCount(20_000);
        Corpus corpus = sample.areas().collect(sample.posts());
        assertThat(sample.areas().repaired()).isEmpty();
        assertThat(corpus.postCount()).isEqualTo(20_000);
        assertThat(corpus.report().coverage().emptyAreas()).hasSizeBetween(100, 300);
        List<String> north = sample.areas().where("dialect", "north").ids();
        assertThat(corpus.characteristicWords(north, 8).names())
                .containsExactlyInAnyOrderElementsOf(sample.dialectTerms().termsOf("north"));

        sample.save(folder.resolve("posts.csv.gz"), folder.resolve("areas.geojson.gz"));
        Corpus read = Areas.read(folder.resolve("areas.geojson.gz"), "id")
                .collect(Posts.read(folder.resolve("posts.csv.gz")));
        assertThat(corpus.ids()).allMatch(id -> read.row(id).equals(corpus.row(id)));
    }
}
