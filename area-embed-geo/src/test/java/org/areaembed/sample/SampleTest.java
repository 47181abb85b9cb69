package org.areaembed.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.spatial.GeoPoint;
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

    private static long hashOf(Sample sample) {
        long[] hash = {0};
        sample.posts()
                .forEach(post -> hash[0] =
                        31 * hash[0] + (post + " " + post.text() + post.author().orElseThrow()).hashCode());
        return hash[0];
    }

    /** The share of the spreading form in each pair of years, within a band of distances from its origin. */
    private static double[] sharesOverTime(Sample sample, double nearest, double farthest) {
        Sample.Innovation planted = sample.innovation();
        GeoPoint origin = sample.areas().point(planted.origin());
        double[] form = new double[4];
        double[] both = new double[4];
        sample.posts().forEach(post -> {
            double kilometers = origin.kilometersTo(post.location().orElseThrow());
            if (kilometers >= nearest && kilometers < farthest) {
                int period = (post.date().orElseThrow().getYear() - 2011) / 2;
                boolean hasForm = post.text().contains(planted.form());
                form[period] += hasForm ? 1 : 0;
                both[period] += hasForm || post.text().contains(planted.rival()) ? 1 : 0;
            }
        });
        return IntStream.range(0, 4)
                .mapToDouble(period -> form[period] / both[period])
                .toArray();
    }

    @Test
    void textsAuthorsAndPlacesOfASeedNeverChange() {
        Sample small = Sample.create().postCount(3000);
        assertThat(hashOf(small)).isEqualTo(3220213369195665523L);
        assertThat(hashOf(small.withoutDialects())).isEqualTo(-5767343997226337991L);
        assertThat(hashOf(small.seed(7))).isEqualTo(-1010811764050253496L);
    }

    @Test
    @Tag("slow")
    void oneFormSpreadsOutwardButNotInTheControl() {
        Sample sample = Sample.create();
        assertThat(hashOf(sample)).isEqualTo(8317423292708012666L);
        assertThat(sharesOverTime(sample, 0, 25)).containsExactly(new double[] {0, 0.7, 1, 1}, within(0.15));
        assertThat(sharesOverTime(sample, 60, 90)).containsExactly(new double[] {0, 0.15, 0.85, 1}, within(0.15));
        assertThat(sharesOverTime(sample, 140, 300)).containsExactly(new double[] {0, 0, 0.25, 0.95}, within(0.15));
        assertThat(sharesOverTime(sample.withoutDialects(), 0, 90))
                .containsExactly(new double[] {0.4, 0.4, 0.4, 0.4}, within(0.1));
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
