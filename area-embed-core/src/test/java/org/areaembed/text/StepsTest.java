package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepsTest {

    private static final SocialTokenizer LATIN = Tokenizer.social().mappingText("Latin", StepsTest::toLatin);
    private static final String PERSONAL = "hi @bob, ann@mail.org http://t.co/x (212) 555-0142 bye";

    private static String toLatin(String text) {
        return text.toLowerCase(Locale.ROOT).replace('д', 'd').replace('а', 'a');
    }

    @Test
    void aStepAppliesToTextsAndQueriesAndIsRecorded() {
        Corpus corpus = count(LATIN);
        assertThat(List.of(corpus.count("da"), corpus.count("ДА"))).containsExactly(2L, 2L);
        assertThat(corpus.tokenizer()).matches("Tokenizer.social\\(\\).mappingText\\(\"Latin\", [0-9a-f]{16}\\)");
        assertThat(corpus.report().provenance().method()).contains("mappingText(\"Latin\"");
    }

    @Test
    void otherStepsDoNotMergeEvenUnderOneName() {
        Tokenizer namesake =
                Tokenizer.social().mappingText("Latin", text -> toLatin(text).replace('ж', 'z'));
        for (Tokenizer other : List.of(Tokenizer.social(), namesake)) {
            assertThatThrownBy(() -> count(LATIN).merge(count(other))).hasMessageContaining("different tokenizers");
        }
        Corpus again = count(Tokenizer.social().mappingText("Latin", text -> toLatin(text)));
        assertThat(count(LATIN).merge(again).count("да")).isEqualTo(4);
    }

    @Test
    void aLoadedCorpusAsksForItsSteps(@TempDir Path folder) {
        Path file = folder.resolve("latin.corpus");
        count(LATIN).saveForMerging(file);
        assertThatThrownBy(() -> Corpus.load(file).count("да"))
                .hasMessageContainingAll("\"Latin\"", "same steps", "Corpus.load(file, tokenizer)");
        assertThatThrownBy(() -> Corpus.load(file, Tokenizer.social())).hasMessageContaining("was counted with");
        assertThat(Corpus.load(file, LATIN).count("да")).isEqualTo(2);
    }

    @Test
    void noStepSeesOrSpoilsWhatIsPersonal() {
        Tokenizer.Step onlyLetters = text -> text.replaceAll("[^a-z ]", "").strip();
        List<String> masked = List.of("hi", "<user>", "<email>", "<url>", "<phone>", "bye");
        assertThat(Tokenizer.social().mappingText("letters", onlyLetters).tokenize(PERSONAL))
                .isEqualTo(masked);
        assertThat(Tokenizer.social().mappingEachToken("letters", onlyLetters).tokenize(PERSONAL))
                .isEqualTo(masked);
        assertThat(Tokenizer.words().mappingText("letters", onlyLetters).tokenize(PERSONAL))
                .containsExactly("hi", "<email>", "<phone>", "bye");
    }

    @Test
    void whatAStepPutsTogetherIsReplacedToo() {
        Tokenizer.Step revealing = text -> text.replace("_at_", "@").replace("_dot_", ".");
        String text = "ann_at_mail_dot_org hi_at_bob";
        assertThat(Tokenizer.social().mappingText("signs", revealing).tokenize(text))
                .containsExactly("<email>", "hi", "<user>");
        assertThat(Tokenizer.social().mappingEachToken("signs", revealing).tokenize(text))
                .containsExactly("<email>", "<user>");
        assertThat(Tokenizer.words().mappingEachToken("signs", revealing).tokenize(text))
                .containsExactly("<email>");
        assertThat(Tokenizer.social()
                        .mappingTokens("one", all -> List.of(String.join("", all)))
                        .tokenize("555, 0142"))
                .containsExactly("<phone>");
    }

    @Test
    void stepsComeBeforePhrasesAndNgrams() {
        Tokenizer stemming = Tokenizer.social()
                .phrases("cold pops")
                .mappingEachToken("stem", token -> token.equals("uh") ? "" : token.replaceFirst("s$", ""))
                .mappingTokens(
                        "no articles",
                        tokens -> tokens.stream()
                                .filter(token -> !token.equals("a"))
                                .toList());
        assertThat(stemming.tokenize("uh a cold pop, cold. Pops")).containsExactly("cold pop", "cold", "pop");
        Tokenizer grams = Tokenizer.words().characterNgrams(3).mappingText("Latin", StepsTest::toLatin);
        assertThat(grams.tokenize("Да")).containsExactly("_da", "da_");
        assertThat(grams.normalize("_да")).isEqualTo("_da");
    }

    @Test
    void aTextStepMaySegmentALongRun() {
        Tokenizer segmenting = Tokenizer.social().mappingText("segment", text -> text.replace("ខ", "ខ "));
        assertThat(segmenting.tokenize("កខ".repeat(40))).hasSize(40).containsOnly("កខ");
    }

    @Test
    @SuppressWarnings("NullAway")
    void mistakesNameTheStep() {
        assertThatThrownBy(() -> Tokenizer.words().mappingText(" ", StepsTest::toLatin))
                .hasMessageContaining("needs a name");
        assertThatThrownBy(() -> Tokenizer.words()
                        .mappingEachToken("lemma", token -> null)
                        .tokenize("a"))
                .hasMessageContaining("\"lemma\" gave null");
    }

    @Property(seed = "1", tries = 500)
    void stepsThatDoNothingChangeNothing(@ForAll("messages") String text) {
        assertThat(Tokenizer.social()
                        .mappingText("a", same -> same)
                        .mappingTokens("b", same -> same)
                        .tokenize(text))
                .isEqualTo(Tokenizer.social().tokenize(text));
        assertThat(Tokenizer.words()
                        .mappingText("a", same -> same)
                        .mappingEachToken("b", same -> same)
                        .tokenize(text))
                .isEqualTo(Tokenizer.words().tokenize(text));
    }

    @Provide
    Arbitrary<String> messages() {
        return Arbitraries.of(
                        "So",
                        " ",
                        " ",
                        ", ",
                        "@bob ",
                        "a@b.org ",
                        "http://t.co/x ",
                        " 555-0142 ",
                        "#tag",
                        ":)",
                        "😂",
                        "&amp;",
                        "ˈwɔː.tə",
                        "<url>")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    private static Corpus count(Tokenizer tokenizer) {
        return Fixtures.place(Fixtures.chain(1), Posts.of(List.of(Fixtures.post(0, "ann", "Да da ne"))))
                .collect(tokenizer);
    }
}
