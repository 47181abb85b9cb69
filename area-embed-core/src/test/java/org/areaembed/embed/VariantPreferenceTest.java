package org.areaembed.embed;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.Variants;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;

class VariantPreferenceTest {
    private static final Variants SETS = Variants.of("pop/soda/coke", "odd/even", "rare/scarce", "you all/y'all");

    /** Soda rules the west of 40 areas and pop the last 15; odd and even alternate; area 40 uses no variant. */
    private static List<Post> posts() {
        List<Post> posts = new ArrayList<>(List.of(post(40, "a", "nothing")));
        for (int author = 0; author < 3; author++) {
            posts.add(post(0, "loud" + author, "coke coke rare"));
        }
        for (int area = 0; area < 40; area++) {
            posts.add(post(area, "a" + area, (area < 25 ? "soda " : "pop ") + (area % 2 == 0 ? "even" : "odd")));
        }
        return posts;
    }

    private final PlacedPosts placed = Fixtures.place(Fixtures.chain(41), Posts.of(posts()));
    private final Corpus corpus = placed.collect();

    @Test
    void keepsOnlyCommonRegionalSetsAndSaysWhy() {
        VariantPreference.Selection selection = VariantPreference.of(SETS).select(corpus);
        assertThat(selection.kept()).containsExactly(SETS.get(0));
        assertThat(selection.toTable().numbers("kept")).containsExactly(0, 0, 0, 1);
        assertThat(selection.toTable().texts("reason"))
                .endsWith("")
                .containsAll(selection.dropped().values());
        assertThat(selection.provenance().input()).isEqualTo(corpus.fingerprint());
        assertThat(selection.dropped().get(SETS.get(1))).contains("no more alike");
        assertThat(selection.dropped().get(SETS.get(2))).contains("used in 1 area, and needs 6");
        assertThat(selection.dropped().get(SETS.get(3))).contains("never counted");
        assertThat(VariantPreference.of(SETS)
                        .maxMoranP(1)
                        .minAreaShare(0)
                        .select(corpus)
                        .kept())
                .hasSize(3);
        assertThat(VariantPreference.of(SETS)
                        .maxMoranP(0)
                        .select(corpus)
                        .dropped()
                        .get(SETS.get(0)))
                .contains("not under maxMoranP")
                .doesNotContain("no more alike");
    }

    @Test
    void givesTheCommonestFormsSharePooledOrByAuthor() {
        AreaVectors pooled = VariantPreference.of(SETS).fit(corpus);
        assertThat(pooled.vector("0")).containsExactly(1f / 7);
        assertThat(pooled.evidence("0", 0)).isEqualTo(7);
        assertThat(pooled.vector("30")).containsExactly(0);
        assertThat(pooled.has("40")).isFalse();
        assertThat(VariantPreference.of(SETS)
                        .averagedOverAuthors(placed)
                        .fit(corpus)
                        .vector("0"))
                .containsExactly(0.25f);
    }

    @Test
    void honorsRemovedWordsAndRefusesOtherPosts() {
        assertThat(VariantPreference.of(SETS)
                        .select(corpus.without("coke"))
                        .dropped()
                        .get(SETS.get(0)))
                .contains("removed");
        assertThatThrownBy(() -> VariantPreference.of(SETS).fit(corpus.without("coke")))
                .hasMessageContaining("No variant set passes");
        assertThatThrownBy(() ->
                        VariantPreference.of(SETS).averagedOverAuthors(placed).fit(corpus.merge(corpus)))
                .hasMessageContaining("not those of the corpus");
    }
}
