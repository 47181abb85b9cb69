package org.areaembed.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupsWithoutPointsTest {
    private static final int PLACED = 40;
    private static final Corpus ALL_PLACED = speakers(PLACED, speaker -> true);
    private static final Corpus MIXED = speakers(60, speaker -> speaker < PLACED);
    private static final Corpus NONE_PLACED = speakers(60, speaker -> false);
    private static final Variants DRINKS = Variants.of("soda/pop");

    /** Those with a point lie along a line from south to north. */
    private static Corpus speakers(int count, IntPredicate hasPoint) {
        List<Post> posts = IntStream.range(0, count)
                .mapToObj(speaker -> {
                    Post post = Post.of("we drink " + "soda ".repeat(1 + speaker % 7) + "pop ".repeat(1 + speaker % 3))
                            .by("s" + speaker);
                    return hasPoint.test(speaker) ? post.at(45 + speaker * speaker / 500.0, 8) : post;
                })
                .toList();
        return Corpus.groupedBy("author", Posts.of(posts), Tokenizer.words());
    }

    @Test
    void theyAreNearNobodyEvenAfterSaving(@TempDir Path folder) {
        MIXED.save(folder.resolve("speakers"));
        AreaGraph graph = Corpus.load(folder.resolve("speakers")).graph();
        int[][] nearest = graph.nearestAmong(area -> true, 50);
        assertThat(nearest[0]).containsExactly(IntStream.range(1, PLACED).toArray());
        assertThat(nearest[PLACED]).isEmpty();
        assertThat(graph.linkingIslands().neighbors(PLACED)).isEmpty();
        assertThat(graph.point("s0").kilometersTo(graph.point("s59"))).isNaN();
        assertThat(graph.toString()).endsWith("20 without a point");
        assertThatThrownBy(() -> graph.positionsOf(NONE_PLACED.graph())).hasMessageContaining("not made for these");
    }

    @Test
    void theAdaptiveKernelNeitherMovesNorUsesThem() {
        AreaVectors raw = Baselines.random(3, 1).fit(MIXED);
        AreaVectors smoothed = raw.smooth(AdaptiveKernel.create());
        assertThat(smoothed.vector("s50")).isEqualTo(raw.vector("s50"));
        // So wide that it reaches for everybody.
        AdaptiveKernel wide = AdaptiveKernel.create().multiplier(50);
        assertThat(raw.smooth(wide).vector("s3"))
                .isEqualTo(Baselines.random(3, 1).fit(ALL_PLACED).smooth(wide).vector("s3"));
    }

    @Test
    void theBaselinesOfPlaceGiveThemNoVector() {
        assertThat(Baselines.coordinates().fit(MIXED).ids()).isEqualTo(ALL_PLACED.ids());
        assertThat(MethodLists.geographyOnly(5, 1).fit(MIXED).ids()).isEqualTo(ALL_PLACED.ids());
    }

    @Test
    void theyAreDealtOverTheBlocksAndShapeNone() {
        Folds folds = foldsOf(MIXED);
        int[] all = IntStream.range(0, folds.blockCount).toArray();
        assertThat(Arrays.copyOf(folds.blocks, PLACED)).containsOnly(all);
        assertThat(Arrays.copyOfRange(folds.blocks, PLACED, 60)).containsOnly(all);
        assertThat(foldsOf(speakers(60, speaker -> speaker < 2)).blocks).containsOnly(all);
    }

    @Test
    void withoutAnyPointGeographyExplainsNothing() {
        Comparison comparison =
                Comparison.of(NONE_PLACED).withoutInSample().withBaselines().on(DRINKS);
        assertThat(comparison.heldOutR2(Comparison.GEOGRAPHY_ONLY)).isCloseTo(0, within(1e-9));
        assertThat(comparison.heldOutR2(Comparison.SPATIAL_MODEL)).isCloseTo(0, within(1e-9));
        assertThat(comparison.toString()).contains("no group has a point");
    }

    @Test
    void whatCannotDoWithoutPlacesSaysSo() {
        AreaVectors noise = Baselines.random(3, 1).fit(NONE_PLACED);
        assertThatThrownBy(() -> noise.smooth(AdaptiveKernel.create())).hasMessageContaining("no group has a point");
        assertThatThrownBy(() -> noise.graph().nearestAmong(area -> true, 3))
                .hasMessageContaining("no group has a point");
        AreaValues age = new AreaValues(
                "age", MIXED.graph(), IntStream.range(20, 80).asDoubleStream().toArray());
        SocialAxis axis = SocialAxis.of(Baselines.random(20, 1).fit(MIXED), age);
        assertThatThrownBy(() -> axis.rank(DRINKS, MIXED)).hasMessageContainingAll("no point for", "s40");
    }

    private static Folds foldsOf(Corpus corpus) {
        return new Folds(corpus.graph(), corpus.idsWithPosts(), 1);
    }
}
