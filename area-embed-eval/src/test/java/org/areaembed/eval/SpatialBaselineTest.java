package org.areaembed.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SpatialBaselineTest {
    private static final Variants DRINKS = Variants.of("soda/pop");
    private static final Areas SMALL = Areas.grid(new GeoPoint(0, 0), new GeoPoint(1, 1), 14);

    /** Each person chooses once in each of seven pairs, and takes the first form with the area's share. */
    private static Corpus corpus(Areas areas, ToIntFunction<String> people, ToDoubleFunction<String> share) {
        List<Post> posts = new ArrayList<>();
        for (String id : areas.ids()) {
            Random random = new Random(31L * areas.graph().indexOf(id) * 1_000_003);
            for (int person = 0; person < people.applyAsInt(id); person++) {
                for (String pair : List.of(
                        "soda pop", "wee small", "aye yes", "nae not", "ken know", "kirk church", "bairn child")) {
                    String word = pair.split(" ", -1)[random.nextDouble() < share.applyAsDouble(id) ? 0 : 1];
                    posts.add(Post.of(word).inArea(id).by(id + " " + person));
                }
            }
        }
        return areas.collect(Posts.of(posts));
    }

    private static Embedder knowing(ToDoubleFunction<String> value) {
        return corpus -> AreaVectors.of(corpus, "oracle", corpus.ids().stream().collect(Collectors.toMap(id -> id, id ->
                new float[] {(float) value.applyAsDouble(id)})));
    }

    private static double eastward(String id) {
        return SMALL.point(id).longitude();
    }

    @Test
    @Tag("slow")
    void aThinPatchDeepInsideARegionIsPredictedLikeThatRegion() {
        Areas areas = Areas.grid(new GeoPoint(0, 0), new GeoPoint(2, 4), 14);
        Predicate<String> inPatch = id -> areas.point(id).kilometersTo(new GeoPoint(1, 1)) < 55;
        Corpus corpus = corpus(
                areas,
                id -> inPatch.test(id) ? areas.graph().indexOf(id) % 2 : 30,
                id -> areas.point(id).longitude() < 2 ? 0.07 : 0.93);
        Comparison comparison = Comparison.of(corpus)
                .add("plain", PvDbow.create().dimensions(10))
                .add("alternating", PvDbow.create().dimensions(10).alternating(Retrofitting.create()))
                .add("recommended", SpatialLsa.create())
                .add(
                        "blind in the patch",
                        knowing(id -> inPatch.test(id)
                                ? 0
                                : Math.signum(areas.point(id).longitude() - 2)))
                .withoutInSample()
                .on(DRINKS);
        for (String method : comparison.methods()) {
            AreaValues soda = comparison.predictions(method, "soda/pop");
            assertThat(soda.ids().stream().filter(inPatch).map(soda::get))
                    .as(method)
                    .hasSizeGreaterThan(20)
                    .allSatisfy(share -> assertThat(share).isBetween(0.02, 0.13));
        }
    }

    @Test
    void aMethodGainsOnlyWhatPlaceCannotTell() {
        ToDoubleFunction<String> scattered = id -> new Random(7919L * id.hashCode()).nextInt(3) - 1;
        Corpus corpus = corpus(SMALL, id -> 30, id -> 0.25 + 0.5 * eastward(id) + 0.2 * scattered.applyAsDouble(id));
        Comparison comparison = Comparison.of(corpus)
                .add("scattered", knowing(scattered))
                .add("east", knowing(SpatialBaselineTest::eastward))
                .add("constant", Baselines.constant())
                .withoutInSample()
                .on(DRINKS);
        double spatial = comparison.heldOutR2(Comparison.SPATIAL_MODEL);

        assertThat(comparison.gain("scattered").low()).isGreaterThan(0.2);
        assertThat(comparison.gain("scattered").estimate())
                .isCloseTo(comparison.combinedR2("scattered") - spatial, within(1e-9));
        assertThat(comparison.heldOutR2("east")).isGreaterThan(0.2);
        assertThat(comparison.gain("east").estimate()).isLessThan(0.08);
        assertThat(comparison.combinedR2("constant")).isEqualTo(spatial);
        assertThat(comparison.heldOutR2("constant")).isCloseTo(0, within(1e-9));
    }

    @Test
    void nothingOfAFoldsOwnCountsReachesItsPredictions() {
        Corpus before = corpus(SMALL, id -> 20, SpatialBaselineTest::eastward);
        Folds folds = new Folds(before.graph(), before.idsWithPosts(), 1);
        Predicate<String> isHeldOut = id -> folds.random[before.graph().indexOf(id)] == 2;
        Corpus after = corpus(SMALL, id -> 20, id -> isHeldOut.test(id) ? 1 - eastward(id) : eastward(id));
        List<AreaValues> predicted = Stream.of(before, after)
                .map(corpus -> Comparison.of(corpus).withoutInSample().on(DRINKS))
                .map(comparison -> comparison.predictions(Comparison.SPATIAL_MODEL, "soda/pop"))
                .toList();
        assertThat(SMALL.ids())
                .allMatch(id -> (predicted.get(0).get(id) == predicted.get(1).get(id)) == isHeldOut.test(id));
    }

    @Test
    void aDialectsRateIsPerPost() {
        Corpus corpus = corpus(SMALL, id -> 30, id -> 0.2 + 0.6 * eastward(id));
        AreaValues rate = Comparison.of(corpus)
                .withoutInSample()
                .on(DialectTerms.of(Map.of("scots", List.of("wee", "aye", "nae"))))
                .predictions(Comparison.SPATIAL_MODEL, "scots");
        assertThat(SMALL.ids())
                .allSatisfy(id -> assertThat(rate.get(id)).isCloseTo(3 * (0.2 + 0.6 * eastward(id)) / 7, within(0.06)));
    }

    @Test
    void itsNameIsTaken() {
        ComparisonPlan plan = Comparison.of(corpus(SMALL, id -> 1, id -> 0.5));
        assertThatThrownBy(() -> plan.add(Comparison.SPATIAL_MODEL, Baselines.constant()))
                .hasMessageContaining("Two methods");
    }
}
