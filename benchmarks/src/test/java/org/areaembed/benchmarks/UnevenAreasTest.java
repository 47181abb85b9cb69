package org.areaembed.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.regions.RegionalWords;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A city in one corner of the map, whose areas are all larger than any other. */
@Tag("slow")
class UnevenAreasTest {
    private static final Areas AREAS = Areas.grid(new GeoPoint(40, -100), new GeoPoint(42.7, -96.5), 25);
    private static final Corpus CORPUS = AREAS.collect(Posts.of(posts()));

    private static List<Post> posts() {
        Random random = new Random(1);
        List<Post> posts = new ArrayList<>();
        for (int person = 0; person < 5000; person++) {
            double north = (person < 2000 ? 2.6 : 0.7) * random.nextDouble();
            double east = (person < 2000 ? 3.4 : 1.05) * random.nextDouble();
            String text = random.doubles(40)
                    .mapToObj(rank -> "w" + (int) Math.pow(600, rank))
                    .collect(Collectors.joining(" "));
            boolean saysJawn = north < 0.7 && east < 1.05 && random.nextBoolean();
            posts.add(Post.of(text + (saysJawn ? " jawn" : "") + (person < 120 ? " rare" + person % 30 : ""))
                    .at(40.02 + north, -99.95 + east)
                    .by("p" + person));
        }
        return posts;
    }

    @Test
    void theCitysOwnWordIsFound() {
        assertThat(RegionalWords.create().find(CORPUS, 1).names()).containsExactly("jawn");
        assertThat(GetisOrd.create().test(CORPUS.rate("jawn")).hot())
                .hasSizeBetween(12, 25)
                .allMatch(id ->
                        AREAS.point(id).latitude() < 41.1 && AREAS.point(id).longitude() < -98.5);
    }

    @Test
    void theCityIsNoColdSpotOfAWordThatHardlyAnyoneUses() {
        assertThat(IntStream.range(0, 30))
                .allMatch(word -> GetisOrd.create()
                        .test(CORPUS.rate("rare" + word))
                        .cold()
                        .isEmpty());
    }
}
