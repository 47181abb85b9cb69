package org.areaembed.internal.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptTextsTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 60, 100, 10_000})
    void givesEveryonesWordsAgainHoweverFewFit(long room) {
        PostRecorder recorder = new PostRecorder(Tokenizer.social(), true);
        recorder.add(1, Post.of("pop pop soda").by("ann"));
        recorder.add(0, Post.of("soda coke").by("bob"));
        recorder.add(1, Post.of("coke"));
        recorder.add(1, Post.of("pop").by("ann"));
        Persons persons = new Persons(new OpenLedger(new Ledger(List.of(recorder.finish()), true)), 2);
        KeptTexts kept = new KeptTexts(persons, room);
        int[][] expected = {{1, 1, 2, 1}, {0, 3, 1, 1}, {2, 1}};

        assertThat(pass(persons, kept::gather)).isDeepEqualTo(expected);
        assertThat(pass(persons, kept::take)).isDeepEqualTo(expected);
    }

    private static int[][] pass(Persons persons, Function<ResidentTexts, int[]> usesOf) {
        List<int[]> all = new ArrayList<>();
        ResidentTexts texts = new ResidentTexts(persons);
        for (int area = 0; area < 2; area++) {
            for (texts.visit(area); texts.advance(); ) {
                all.add(usesOf.apply(texts));
            }
        }
        return all.toArray(int[][]::new);
    }
}
