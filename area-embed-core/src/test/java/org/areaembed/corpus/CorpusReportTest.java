package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.areaembed.Fixtures;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;

class CorpusReportTest {
    @Test
    void accountsForEveryRow() {
        Posts posts = Posts.of(List.of(
                        post(0, "a", "kept"),
                        post(0, "a", "kept"),
                        post(9, "a", "far"),
                        Post.of("nowhere"),
                        post(1, "b", " "),
                        post(1, "b", "#tag"),
                        post(1, "b", "#more"),
                        post(1, "b", "fine")))
                .withoutHashtags()
                .withoutDuplicates();
        Corpus corpus = Fixtures.place(Fixtures.chain(2), posts).collect();
        CorpusReport report = corpus.report();
        assertThat(report.rowsRead()).isEqualTo(8);
        assertThat(report.kept()).isEqualTo(2);
        assertThat(report.dropped())
                .map(Object::toString)
                .containsExactly(
                        "has a hashtag: 2 rows (lines 6, 7)",
                        "duplicate: 1 row (line 2)",
                        "no location: 1 row (line 4)",
                        "no text: 1 row (line 5)",
                        "outside every area: 1 row (line 3)");
        assertThat(corpus).isEqualTo(Fixtures.corpus(2, List.of(post(0, "a", "kept"), post(1, "b", "fine"))));
        assertThat(report.toTable().texts("outcome")).startsWith("kept", "dropped");
        assertThat(report.toTable().texts("reason")).startsWith("", "has a hashtag", "duplicate");
        assertThat(report.toTable().numbers("rows")).containsExactly(2, 2, 1, 1, 1, 1);
        assertThat(report.toTable().texts("first_line")).containsExactly("", "6", "2", "4", "5", "3");
        assertThat(report.filtersAppliedByPart()).isEmpty();
        assertThat(report.provenance().input()).isEqualTo(corpus.fingerprint());

        CorpusReport merged = corpus.merge(corpus).report();
        assertThat(merged.parts()).isEqualTo(2);
        assertThat(merged.filtersAppliedByPart()).containsExactly("duplicate");
        assertThat(merged.toString()).contains("16 rows read", "one part at a time", ": duplicate.");
    }

    @Test
    void findsAreasThatThePostsCannotCarry() {
        List<Post> posts = new ArrayList<>();
        for (int number = 0; number < 12; number++) {
            posts.add(post(0, "solo", "text"));
            posts.add(post(1, number < 8 ? "loud" : "a" + number, "text"));
            posts.add(post(2, "b" + number, "text"));
        }
        Coverage coverage = Fixtures.corpus(4, posts).report().coverage();
        assertThat(coverage.singleAuthorAreas()).containsExactly("0");
        assertThat(coverage.dominatedAreas()).containsExactly("1");
        assertThat(coverage.wellSupportedAreas()).containsExactly("2");
        assertThat(coverage.emptyAreas()).containsExactly("3");
        assertThat(coverage.carriesAreas()).isFalse();
        assertThat(coverage.toTable().numbers("posts")).containsExactly(12, 12, 12, 0);
        assertThat(coverage.toTable().texts("authors")).containsExactly("1", "5", "12", "");
        assertThat(coverage.toTable().numbers("top_author_posts")).containsExactly(12, 8, 1, 0);
        assertThat(coverage.toTable().numbers("well_supported")).containsExactly(0, 0, 1, 0);
    }

    @Test
    void suggestsTheFinestGridThatWouldDo() {
        int[] fourEach = new int[30];
        Arrays.fill(fourEach, 4);
        Coverage thin = Fixtures.corpusWithPosts(fourEach).report().coverage();
        // Three areas reach ten posts, and they lie 111 km apart.
        assertThat(thin.suggestedGridKilometers()).hasValue(300);
        assertThat(thin.toString()).contains("too few posts", "areas.grid(300)");
        assertThat(Fixtures.corpusWithPosts(10, 10).report().coverage().suggestedGridKilometers())
                .isEmpty();
    }

    @Test
    void noPostInsideIsAnErrorThatSaysWhy() {
        assertThatThrownBy(() -> Fixtures.corpus(3, List.of(Post.of("a").at(2, 0))))
                .hasMessageContainingAll("No post", "swapped");
        assertThatThrownBy(() -> Fixtures.corpus(3, List.of(Post.of("a").at(50, 50))))
                .hasMessageContaining("cover the same place");
        assertThatThrownBy(() -> Fixtures.corpus(3, List.of(Post.of("a")))).hasMessageContaining("need a latitude");
        assertThatThrownBy(() -> Fixtures.corpus(3, List.of())).hasMessageContaining("no rows");
    }

    @Test
    void aSwappedFileIsRefusedEvenIfAFewPostsLandInside() {
        List<Post> posts = new ArrayList<>(Collections.nCopies(50, Post.of("a").at(2, 0)));
        posts.add(post(0, "", "a"));
        assertThatThrownBy(() -> Fixtures.corpus(3, posts)).hasMessageContainingAll("Almost no post", "swapped");
    }
}
