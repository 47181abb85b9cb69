package org.areaembed.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodEmbedder;
import org.areaembed.embed.PeriodVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.geo.Areas;
import org.areaembed.internal.layers.Layer;
import org.areaembed.reduce.Pca;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A square with a western and an eastern dialect. The text moves from west to east, and one corner may change its dialect. */
class PeriodColorsTest {
    private static final Areas AREAS = Areas.grid(new GeoPoint(0, 0), new GeoPoint(1, 1), 14);

    @Test
    void onlyTheChangedCornerChangesColor() {
        PeriodVectors vectors = PeriodEmbedder.create().fit(world(1, true, 0));
        assertCornerMovesWest(vectors);
        PeriodVectors three = vectors.reduce(Pca.create().dimensions(3));
        Layer before = Layer.ofPeriod(three, "2014", AREAS);
        Layer after = Layer.ofPeriod(three, "2016", AREAS);
        assertThat(where(PeriodColorsTest::isFarFromCorner))
                .allMatch(id -> before.fillOf(id).equals(after.fillOf(id)));
        assertThat(where(PeriodColorsTest::isInsideCorner))
                .noneMatch(
                        id -> before.fillOf(id).color().equals(after.fillOf(id).color()));
        assertThat(three.in("2015").ids()).as("the empty year").allMatch(three.in("2015")::isBorrowed);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AreaMap.of(AREAS).colors(three, "2041"))
                .withMessageContaining("2014");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AreaMap.of(AREAS).colors(three, "2015"))
                .withMessageContaining("no data");
    }

    @Tag("slow")
    @Test
    void anyEmbedderCanMakeTheSpace() {
        assertCornerMovesWest(
                PeriodEmbedder.create().embedder(PvDbow.create().dimensions(8)).fit(world(2, true, 0)));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void shiftingTextAndAChangeEverywhereMoveNothing(long seed) {
        PeriodVectors vectors = PeriodEmbedder.create().fit(world(seed, false, seed % 2 == 0 ? 0 : 0.15));
        assertThat(vectors.moved()).hasSizeLessThan(2);
    }

    @Test
    void vectorsThatAreAllAlikeStayAsTheyAre() {
        Corpora years = world(1, true, 0);
        String id = AREAS.ids().get(0);
        AreaVectors one = AreaVectors.of(years.whole(), "constant", Map.of(id, new float[] {1, 2}));
        assertThat(PeriodEmbedder.create().fit(years, one).in("2016").vector(id))
                .containsExactly(1, 2);
    }

    @Test
    void savedCorporaShowTheSameChange(@TempDir Path folder) {
        Corpora years = world(1, true, 0).select("2014", "2016");
        Map<String, Corpus> loaded = new HashMap<>();
        for (String year : years.names()) {
            years.get(year).save(folder.resolve("year.corpus"));
            loaded.put(year, Corpus.load(folder.resolve("year.corpus")));
        }
        SpatialLsa.create().fit(years.whole()).save(folder.resolve("whole.vectors"));
        assertCornerMovesWest(
                PeriodEmbedder.create().fit(Corpora.of(loaded), AreaVectors.load(folder.resolve("whole.vectors"))));
        assertThatThrownBy(() -> PeriodEmbedder.create().fit(Corpora.of(loaded)))
                .hasMessageContaining("fit(corpora, vectors)");
    }

    @Test
    void otherPlacesWithTheSameIdsAreRefused() {
        Posts one = Posts.of(List.of(Post.of("hoi").inArea(AREAS.ids().get(0))));
        Corpus here = AREAS.collect(one);
        Corpus there = Areas.grid(new GeoPoint(0, 5), new GeoPoint(1, 6), 14).collect(one);
        assertThat(there.ids()).isEqualTo(here.ids());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Corpora.of(Map.of("here", here, "there", there)))
                .withMessageContaining("other areas");
        AreaVectors vectors = AreaVectors.of(there, "any", Map.of(there.ids().get(0), new float[] {1}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PeriodEmbedder.create().fit(Corpora.of(Map.of("here", here)), vectors))
                .withMessageContaining("points differ");
    }

    private static void assertCornerMovesWest(PeriodVectors vectors) {
        AreaValues movement = vectors.movement("2014", "2016");
        assertThat(where(PeriodColorsTest::isFarFromCorner))
                .hasSizeGreaterThan(30)
                .allMatch(id -> movement.get(id) == 0);
        String west = where((north, east) -> east < 0.2).get(0);
        assertThat(where(PeriodColorsTest::isInsideCorner))
                .hasSizeGreaterThan(3)
                .allSatisfy(id -> {
                    assertThat(vectors.in("2014").similarity(id, west)).isNegative();
                    assertThat(vectors.in("2016").similarity(id, west)).isPositive();
                });
    }

    private static boolean isInsideCorner(double north, double east) {
        return north > 0.7 && east > 0.7 && north < 0.98 && east < 0.98;
    }

    private static boolean isFarFromCorner(double north, double east) {
        return north < 0.45 || east < 0.45;
    }

    private static List<String> where(BiPredicate<Double, Double> isWanted) {
        return AREAS.ids().stream()
                .filter(id -> isWanted.test(
                        AREAS.point(id).latitude(), AREAS.point(id).longitude()))
                .toList();
    }

    /** People have habits, post very unevenly, and sometimes post away from home. */
    private static Corpora world(long seed, boolean cornerChanges, double riseEverywhere) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Post> posts = new ArrayList<>();
        for (int person = 0; person < 2500; person++) {
            double north = random.nextDouble();
            double east = random.nextDouble();
            double habit = random.nextDouble(-0.15, 0.15);
            for (int left = (int) Math.exp(random.nextDouble(2.5)); left > 0; left--) {
                boolean isLate = random.nextDouble() < 0.1 + 0.7 * east;
                boolean isEastern = east > 0.5 && !(isLate && cornerChanges && north > 0.6 && east > 0.6);
                double chance = (isEastern ? 0.65 : 0.2) + habit + (isLate ? riseEverywhere : 0);
                StringBuilder text = new StringBuilder();
                for (int word = 0; word < 5; word++) {
                    text.append(random.nextDouble() < chance ? " o" : " u").append((char) ('a' + random.nextInt(20)));
                }
                boolean isAway = random.nextDouble() < 0.05;
                posts.add(Post.of(text.toString())
                        .by("person" + person)
                        .at(north, isAway ? random.nextDouble() : east)
                        .on(LocalDate.of(isLate ? 2016 : 2014, 6, 1)));
            }
        }
        return AREAS.collect(Posts.of(posts), Periods.years());
    }
}
