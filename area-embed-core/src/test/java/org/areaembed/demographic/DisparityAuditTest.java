package org.areaembed.demographic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.areaembed.result.Table;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;

class DisparityAuditTest {
    private static Posts posts(int count, int right, IntFunction<String> author) {
        return Posts.of(IntStream.range(0, count)
                .mapToObj(post -> Post.of(post < right ? "right" : "wrong").by(author.apply(post)))
                .toList());
    }

    private static Disparity audit(Posts first, Posts second) {
        return DisparityAudit.create()
                .resamples(3000)
                .run(first, second, post -> Score.of(post.text().equals("right")));
    }

    @Test
    void theIntervalIsTheBinomialOneAndWidensWhenAuthorsRepeat() {
        Disparity alone = audit(posts(400, 320, post -> ""), posts(400, 240, post -> ""));
        double margin = 1.96 * Math.sqrt((0.8 * 0.2 + 0.6 * 0.4) / 400);
        assertThat(new double[] {
                    alone.gap().estimate(), alone.gap().low(), alone.gap().high()
                })
                .containsExactly(new double[] {0.2, 0.2 - margin, 0.2 + margin}, within(0.005));
        Disparity repeated = audit(posts(400, 320, post -> "a" + post / 16), posts(400, 240, post -> "b" + post / 16));
        assertThat(repeated.gap().high() - repeated.gap().low()).isCloseTo(4 * 2 * margin, withinPercentage(12));
        assertThat(audit(posts(40, 20, String::valueOf), posts(40, 20, String::valueOf))
                        .gap()
                        .high())
                .isZero();
        assertThatThrownBy(() -> audit(posts(400, 320, post -> "one"), posts(40, 20, post -> "")))
                .hasMessageContaining("first has 1");
    }

    @Test
    void theTableHasBothScoresAndTheGap() {
        Disparity disparity = audit(posts(40, 30, String::valueOf), posts(20, 10, post -> ""));
        Table table = disparity.toTable();
        assertThat(table.columnNames().stream().map(column -> table.numbers(column)[0]))
                .containsExactly(
                        0.75,
                        40.0,
                        0.5,
                        20.0,
                        0.25,
                        disparity.gap().low(),
                        disparity.gap().high());
        assertThat(disparity.provenance().method()).isEqualTo("DisparityAudit(resamples=3000, seed=1)");
    }

    @Test
    void labeledRecallNeedsTheLabelAndIgnoresUnannotatedEdges() {
        List<Score.Edge> annotated = List.of(new Score.Edge(2, 1, "nsubj"), new Score.Edge(2, 3, "dobj"));
        assertThat(Score.labeledRecall(
                        annotated,
                        List.of(
                                new Score.Edge(2, 1, "nsubj"),
                                new Score.Edge(2, 3, "xcomp"),
                                new Score.Edge(3, 4, "amod"))))
                .isEqualTo(new Score(1, 2));
    }

    @Test
    void thePrintoutNamesBothSides() {
        Posts posts = Posts.of(IntStream.range(0, 20).boxed().toList(), number -> Post.of("post " + number));
        Posts some = posts.filter("too short", post -> post.text().length() > 6);
        DisparityAudit audit = DisparityAudit.create().resamples(200);
        assertThat(audit.run(posts, some, post -> Score.of(true)).secondName()).endsWith("less: too short");
        assertThat(audit.names("dialect", "standard")
                        .run(posts, some, post -> Score.of(true))
                        .toString())
                .contains("first:  dialect", "second: standard");
    }
}
