package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.junit.jupiter.api.Test;

class TokenizerIdentityTest {
    private static final Tokenizer BY_SPACES =
            text -> List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));

    @Test
    void aTokenizerThatDoesTheSameIsTheSameWhateverItsCodeOrCache() {
        Map<String, String> cache = new HashMap<>();
        Tokenizer caching = text -> Stream.of(text.split("\\s+"))
                .map(word -> cache.computeIfAbsent(word, key -> key.toLowerCase(Locale.ROOT)))
                .toList();
        assertThat(caching.description()).isEqualTo(BY_SPACES.description());
        assertThat(caching.tokenize("More text")).containsExactly("more", "text");
        assertThat(caching.description()).isEqualTo(BY_SPACES.description());
    }

    @Test
    void stopListsStemmersFoldingsAndLimitsAreToldApart() {
        List<String> descriptions = Stream.of(
                        BY_SPACES,
                        keeping(word -> !word.equals("und")),
                        keeping(word -> !word.equals("et")),
                        keeping(word -> word.length() < 40),
                        keeping(word -> word.length() < 41),
                        replacing("ß", "ss"),
                        replacing("ё", "е"),
                        replacing("(?<=\\w{4})ung\\b", ""))
                .map(Tokenizer::description)
                .toList();
        assertThat(descriptions)
                .doesNotHaveDuplicates()
                .allMatch(description -> description.startsWith("custom tokenizer 75c0a86b914d0ae1"));
    }

    @Test
    void aDifferenceOnACountedWordIsSeenAfterSaving() {
        SavedTokenizer saved = Fixtures.savedAndRead(BY_SPACES, List.of("cold", "soda"));
        assertThat(saved.with(replacing("hoagie", "sub"), List.of("cold", "soda"))
                        .tokenizer())
                .isNotNull();
        assertThatThrownBy(() -> saved.with(replacing("soda", "pop"), List.of("cold", "soda")))
                .hasMessageContaining("split its words otherwise");
    }

    @Test
    void aTokenizerThatFailsOnTheProbesCanStillBeSaved() {
        Tokenizer picky = text -> {
            if (text.contains("wander")) {
                throw new IllegalStateException("no post of mine");
            }
            return BY_SPACES.tokenize(text);
        };
        assertThat(Fixtures.savedAndRead(picky, List.of("wander"))
                        .with(picky, List.of("wander"))
                        .tokenizer())
                .isSameAs(picky);
    }

    @Test
    void anOlderFileIsJudgedByTheFirstProbeAndKeepsItsDescription() {
        SavedTokenizer older = new SavedTokenizer("custom tokenizer 75c0a86b914d0ae1", List.of(), null, "", true);
        assertThat(older.with(BY_SPACES, List.of("soda")))
                .isEqualTo(new SavedTokenizer(older.description(), List.of(), BY_SPACES, "", true));
        assertThatThrownBy(() -> older.with(List::of, List.of())).hasMessageContaining("was counted with");
    }

    private static Tokenizer keeping(Predicate<String> isKept) {
        return text -> BY_SPACES.tokenize(text).stream().filter(isKept).toList();
    }

    private static Tokenizer replacing(String pattern, String replacement) {
        return text -> BY_SPACES.tokenize(text.replaceAll(pattern, replacement));
    }
}
