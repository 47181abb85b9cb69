package org.areaembed.usage;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LexiconSignsTest {
    @Test
    void entriesThatWouldMatchOtherWordsAreLeftOutAndCounted() throws URISyntaxException {
        WordClasses opinions = WordClasses.read(
                Path.of(getClass().getResource("/cases/lexicon").toURI()));
        assertThat(List.of(opinions.size(), opinions.entriesLeftOut())).containsExactly(2, 2);
        assertThat(opinions.count("a good bulletin on a bad day")).isEqualTo(Map.of("positive", 1, "negative", 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c++",
                "bull----",
                "f**",
                "f___",
                "a$$hole",
                "100%",
                "w/",
                "8)",
                "@bob",
                "f@ck",
                "www.a.org",
                "*",
                ":*",
                "$",
                "o.k.*"
            })
    void noSignIsSilentlyDropped(String entry) {
        WordClasses lexicon = WordClasses.of("signs", Map.of("x", List.of(entry)));
        assertThat(lexicon.entriesLeftOut()).isOne();
        assertThat(lexicon.count("c bull f a hole 100 w 8 @ann f @ann www.b.org o k so"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mr.",
                "'tis",
                "and/or",
                "r&b",
                "2-faced",
                ":-)",
                "<3",
                "^_^",
                "❤️",
                "#tag",
                "fair-*",
                "so * that",
                "col·lecció"
            })
    void signsThatTheTextsKeepAreMatched(String entry) {
        assertThat(WordClasses.of("signs", Map.of("x", List.of(entry))).count(entry.replace("*", "much")))
                .containsKey("x");
    }
}
