package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ElisionsTest {
    private static final List<Tokenizer> SPLITTING =
            List.of(Tokenizer.social().splittingElisions(), Tokenizer.words().splittingElisions());

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            l'aigua L’Aigua d'hora s'ha l'11 l'FBI => l' aigua l' aigua d' hora s' ha l' 11 l' fbi
            qu'il j'suis d'l'eau jusqu’aujourd’hui d'Œuvre => qu' il j' suis d' l' eau jusqu' aujourd'hui d' œuvre
            dell'acqua un'amica c'è quest'anno => dell' acqua un' amica c' è quest' anno
            aujourd'hui quelqu'un presqu'île prud'homme => aujourd'hui quelqu'un presqu'île prud'homme
            don't i'm y'all o'clock c'mon d'you all's l's s'more => don't i'm y'all o'clock c'mon d'you all's l's s'more
            d'ann@example.org => <email>
            """)
    void splits(String text, String tokens) {
        for (Tokenizer tokenizer : SPLITTING) {
            assertThat(String.join(" ", tokenizer.tokenize(text))).isEqualTo(tokens);
        }
    }

    @Test
    void theArticleCanBeAskedForAndTheSettingIsSaved() {
        for (Tokenizer tokenizer : SPLITTING) {
            assertThat(Fixtures.savedAndRead(tokenizer).require("Corpus").normalize("L’"))
                    .isEqualTo("l'");
        }
        Tokenizer joining = Tokenizer.social().splittingElisions().phrases("l'aigua viva");
        assertThat(Fixtures.savedAndRead(joining).require("Corpus").tokenize("l’aigua viva"))
                .containsExactly("l' aigua viva");
    }
}
