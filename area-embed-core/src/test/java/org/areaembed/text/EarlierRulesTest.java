package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files were counted from {@link #TEXT} by a release that cut words at letter-like marks. */
class EarlierRulesTest {
    private static final String TEXT = "una col·lecció ma˥";

    @ParameterizedTest
    @ValueSource(strings = {"social", "words"})
    void anEarlierCorpusAnswersAndMergesByItsOwnRules(String name, @TempDir Path folder) {
        Tokenizer today = name.equals("social") ? Tokenizer.social() : Tokenizer.words();
        Corpus older = Corpus.load(Fixtures.resource("/format-2/" + name + "-marks.corpus"), today);
        assertThat(older.count("Lecció")).isEqualTo(1);
        assertThatThrownBy(() -> older.count("col·lecció")).hasMessageContaining("splits it into [col, lecció]");
        assertThat(older.merge(count(TEXT, older.usedTokenizer().orElseThrow())).count("lecció"))
                .isEqualTo(2);

        count("una casa", today).merge(older).saveForMerging(folder.resolve("both.corpus"));
        Corpus both = Corpus.load(folder.resolve("both.corpus"));
        assertThat(both.count("una")).isEqualTo(2);
        assertThat(both.tokenize(TEXT)).containsExactly("una", "col", "lecció", "ma");
        assertThatThrownBy(() -> Corpus.mergeAll(List.of(count("una", today), count(TEXT, today), both)))
                .hasMessageContainingAll("earlier release", "usedTokenizer()");
    }

    @Test
    void aUsersTokenizerThatCallsOursIsStillRecognized() {
        Tokenizer wrapping = text -> Tokenizer.words().tokenize(text);
        Corpus older = Corpus.load(Fixtures.resource("/format-2/wrapped-marks.corpus"), wrapping);
        assertThat(older.merge(count("una", wrapping)).count("Una")).isEqualTo(2);
        assertThatThrownBy(() -> older.merge(count(TEXT, wrapping))).hasMessageContaining("earlier release");
    }

    private static Corpus count(String text, Tokenizer tokenizer) {
        return Fixtures.place(Fixtures.chain(1), Posts.of(List.of(Fixtures.post(0, "ann", text))))
                .collect(tokenizer);
    }
}
