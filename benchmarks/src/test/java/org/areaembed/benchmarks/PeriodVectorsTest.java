package org.areaembed.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.areaembed.corpus.Corpora;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodEmbedder;
import org.areaembed.embed.PeriodVectors;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class PeriodVectorsTest {
    @ParameterizedTest
    @CsvSource({
        "swiss-jodel, swiss-areas/municipalities.geojson, id, 8.3, 0.5",
        "swiss-jodel, swiss-areas/municipalities.geojson, id, 8.3, 0.9",
        "geotext, us-counties/counties.geojson, GEOID, -85, 0.5",
        "geotext, us-counties/counties.geojson, GEOID, -85, 0.9"
    })
    void realPeopleSplitByLotMoveUnderOneAreaInAHundred(
            String posts, String areas, String id, double meridian, double shareInEast) {
        Corpora halves = Areas.read(RealData.folder().resolve(areas), id)
                .collectBy(Posts.read(RealData.folder().resolve(posts + "/posts.csv.gz")), post -> {
                    double lot = new SplittableRandom(
                                    post.author().orElse(post.text()).hashCode() + 22)
                            .nextDouble();
                    boolean isEast = post.location().orElseThrow().longitude() > meridian;
                    return lot < (isEast ? shareInEast : 1 - shareInEast) ? "first" : "second";
                });
        PeriodVectors vectors = PeriodEmbedder.create().fit(halves);
        assertThat(vectors.moved()).hasSizeLessThan(vectors.whole().ids().size() / 100);
    }

    @Test
    void manyPeriodsAreNoMoreChancesToMove() {
        Areas towns = Areas.read(RealData.folder().resolve("swiss-areas/municipalities.geojson"), "id");
        Posts posts = Posts.read(RealData.folder().resolve("swiss-jodel/posts.csv.gz"));
        AreaVectors whole = SpatialLsa.create().fit(towns.collect(posts));
        double moved = LongStream.rangeClosed(1, 5)
                .mapToObj(SplittableRandom::new)
                .map(lots -> towns.collectBy(posts, post -> String.valueOf(lots.nextInt(12))))
                .mapToInt(months ->
                        PeriodEmbedder.create().fit(months, whole).moved().size())
                .average()
                .orElseThrow();
        assertThat(moved).isLessThan(whole.ids().size() / 100.0);
    }
}
