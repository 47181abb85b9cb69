package org.areaembed.shares;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.VariantSet;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each list of groups, "pop" rises from the first to the last. */
class GroupOrderTest {
    private static final VariantSet DRINK = VariantSet.of("soda", "pop");

    @ParameterizedTest
    @ValueSource(strings = {"8|9|10", "5-9|10-59|60+", "band 2|band 10|band 11", "0.25|0.5|1", "female|male"})
    void aTrendFollowsTheNumbersInTheNames(String names) {
        assertPopRises(groups(names));
    }

    @ParameterizedTest
    @ValueSource(strings = {"young|middle|old", "under 20|20-39|40+", "500|999|1,000", "-1|0|1", "1b|1a|2"})
    void anyOtherOrderMustBeChosen(String names) {
        Corpora groups = groups(names);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShareModel.create().trend(DRINK, groups))
                .withMessageContaining("select(");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChangeFinder.create().find(groups));
        assertPopRises(groups.select(names.split("\\|")));
    }

    private static void assertPopRises(Corpora groups) {
        assertThat(ShareModel.create()
                        .trend(DRINK, groups)
                        .change()
                        .overall("pop")
                        .low())
                .isPositive();
    }

    private static Corpora groups(String names) {
        List<String> inOrder = List.of(names.split("\\|"));
        List<Post> posts = new ArrayList<>();
        for (int group = 0; group < inOrder.size(); group++) {
            for (int person = 0; person < 100; person++) {
                posts.add(Fixtures.post(person % 4, group + "-" + person, person < 20 + 30 * group ? "pop" : "soda")
                        .with("group", inOrder.get(group)));
            }
        }
        return Fixtures.place(Fixtures.chain(4), Posts.of(posts)).collectBy(post -> post.field("group"));
    }
}
