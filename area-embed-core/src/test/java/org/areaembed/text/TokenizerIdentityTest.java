package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.junit.jupiter.api.Test;

class TokenizerIdentityTest {
    private static final Tokenizer BY_SPACES =
            text -> List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));

    private static final class Elsewhere {
        static final Tokenizer BY_SPACES =
                line -> List.of(line.toLowerCase(Locale.ROOT).split("\\s+"));
    }

    private static final class Caching implements Tokenizer {
        private static final long serialVersionUID = 1;
        private final transient Map<String, List<String>> cache = new HashMap<>();

        @Override
        public List<String> tokenize(String text) {
            return cache.computeIfAbsent(text, BY_SPACES::tokenize);
        }
    }

    @Test
    void theSameCodeAndValuesAreRecognizedAnywhere() {
        assertThat(Elsewhere.BY_SPACES.description()).isEqualTo(BY_SPACES.description());
        assertThat(without(new LinkedHashSet<>(List.of("soda", "pop"))).description())
                .isEqualTo(without(new TreeSet<>(List.of("soda", "pop"))).description());
        Tokenizer caching = new Caching();
        String before = caching.description();
        assertThat(caching.tokenize("more text")).hasSize(2);
        assertThat(caching.description()).isEqualTo(before);
    }

    @Test
    void tokenizersThatAgreeOnTheProbeAreToldApart() {
        List<Tokenizer> all = List.of(
                BY_SPACES,
                text -> BY_SPACES.tokenize(text.replace("soda", "pop")),
                text -> BY_SPACES.tokenize(text.replace("soda", "coke")),
                text -> BY_SPACES.tokenize(text).stream()
                        .filter(word -> word.length() < 40)
                        .toList(),
                text -> BY_SPACES.tokenize(text).stream()
                        .filter(word -> word.length() < 41)
                        .toList(),
                text -> BY_SPACES.tokenize(respelled(text)),
                text -> BY_SPACES.tokenize(byLength(text)),
                without(Set.of("soda")),
                without(Set.of("pop")),
                after(text -> text.replace("soda", "")),
                after(text -> text.replace("pop", "")));
        assertThat(all.stream()
                        .map(tokenizer -> tokenizer.description().split(",", -1)[0])
                        .distinct())
                .hasSize(1);
        assertThat(all.stream().map(Tokenizer::description)).doesNotHaveDuplicates();
    }

    @Test
    void anOlderFileIsJudgedByTheProbeAndKeepsItsDescription() {
        SavedTokenizer older = new SavedTokenizer("custom tokenizer 75c0a86b914d0ae1", List.of(), null);
        assertThat(older.with(BY_SPACES)).isEqualTo(new SavedTokenizer(older.description(), List.of(), BY_SPACES));
        assertThatThrownBy(() -> older.with(List::of)).hasMessageContaining("was counted with");
    }

    private static Tokenizer without(Set<String> words) {
        return text -> BY_SPACES.tokenize(text).stream()
                .filter(word -> !words.contains(word))
                .toList();
    }

    private static Tokenizer after(UnaryOperator<String> cleaning) {
        return text -> BY_SPACES.tokenize(cleaning.apply(text));
    }

    private static String respelled(String text) {
        return switch (text) {
            case "soda", "coke" -> "pop" + text.length();
            default -> text;
        };
    }

    private static String byLength(String text) {
        return switch (text.length()) {
            case 1, 2, 3 -> "";
            case 4 -> respelled(byLength(text.substring(1)));
            default -> text;
        };
    }
}
