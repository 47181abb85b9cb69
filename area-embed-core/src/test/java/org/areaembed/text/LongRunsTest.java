package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.areaembed.internal.tokens.Folding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongRunsTest {
    /** In quadratic time, each of these would take many minutes. The limit only ends such a run. */
    @Tag("slow")
    @Timeout(60)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u0301\u0323",
                "\u0f73",
                "\u0301\uff9e\u0323",
                "Σ",
                "กา\u0e48",
                "İ",
                "I\u0307",
                "l'",
                "˥",
                "a·",
                "a{",
                "b@"
            })
    void aLongRunIsReadOnce(String piece) {
        String text = "@a" + piece.repeat(500_000) + " a" + piece.repeat(500_000) + " end";
        for (Tokenizer tokenizer : List.of(
                Tokenizer.social()
                        .language(Locale.forLanguageTag("lt"))
                        .keepingMentions()
                        .splittingElisions(),
                Tokenizer.words().foldingAccents().splittingElisions())) {
            assertThat(tokenizer.tokenize(text)).last().isEqualTo("end");
        }
        assertThat(Folding.wordsOfName(text)).last().isEqualTo("end");
    }

    @Test
    void aLongRunOfThaiHasTheWordsOfAShortOne() {
        assertThat(String.join(" ", Tokenizer.social().tokenize("ภาษาไทยง่าย".repeat(200))) + " ")
                .isEqualTo("ภาษา ไทย ง่าย ".repeat(200));
    }

    @Test
    void aLongTextIsFoldedAsTheJdkWould() {
        String text = "ΟΔΟΣ. ΣΑΣ, 𐐀É e\u0301\u0323 ΤΗΣ-ΑΛΛΗΣ Σ ".repeat(200);
        assertThat(Folding.lowerCase(text))
                .isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT));
    }
}
