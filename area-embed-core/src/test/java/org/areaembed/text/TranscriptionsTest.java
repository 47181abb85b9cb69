package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptionsTest {
    private static final WordTokenizer WORDS = Tokenizer.words();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ma˥",
                "ma˧˥",
                "ma⁵⁵",
                "ˈbɑ˞n",
                "ˈwɔː.tə",
                "b@t",
                "col·lecció",
                "kɑ˞",
                "ma⁵⁵⁻³³ma²¹",
                "⁵⁵ma",
                "꜀ma",
                "ma₂₁",
                "ɕi55ɕi21ku35ku214",
                "t͡ʃɪ.kɪn",
                "lez‿ami",
                "bə.ˈnɑː.nə",
                "ˈsɪ.ti",
                "b{t",
                "{t",
                "b}t",
                "D@",
                "wO:t@",
                "s@\"pOUz",
                "b@nA:n@",
                "tEl@fon",
                "hab@n",
                "bi:@",
                "f@:",
                "b@.ti"
            })
    void aTranscribedWordStaysWhole(String word) {
        assertThat(WORDS.keepingCase().tokenize(word + " /" + word + "/ [" + word + "], " + word + "."))
                .containsExactly(word, word, word, word);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '|', textBlock = """
            fine.thanks what?no Anna: {laughs} so{coughs} 1.5 up{ lol{and => fine thanks what no anna laughs so coughs 1 5 up lol and
            b@t r\\ed bO~ S2:n {laughs} => b@t r\\ed bo~ s2:n laughs
            Peter: ja: ja ha:bn ʃe: => peter ja: ja ha:bn ʃe:
            ˈwɔː.tə. ˈnekst... ˈwʌn? => ˈwɔː.tə ˈnekst ˈwʌn
            b@t @bob .@bob (@bob) ＠bob @col·lega hi@bob RT@bob cc@ann x@bob_smith w@bob12 => b@t
            I'm@annasmith don’t@bob we'll@ann IT'S@bob ri's@:tS => i don we it ri's@:ts
            b@t ann@localhost @bob,j@uio.no follow@cnn bob.com/x http://b.no/ => b@t
            ˈwɔː.tə j@uio.no b@t.com ʃ079 123 45 67 => ˈwɔː.tə <email> <email> <phone>
            """)
    void punctuationHandlesAndAddressesAreStillLeftOut(String text, String tokens) {
        assertThat(String.join(" ", WORDS.tokenize(text))).isEqualTo(tokens);
    }

    @Test
    void aTextThatIsSaidToBeSampaKeepsEverySign() {
        assertThat(WORDS.readingSampa()
                        .tokenize(
                                "@ @baUt, /\"b{.t@`/ [?a] k@n.teIn bA: n= b}t 2: # s- ann@mail.org www.a.no 555-0142"))
                .containsExactly(
                        "@", "@baUt", "\"b{.t@`", "?a", "k@n.teIn", "bA:", "n=", "b}t", "2:", "<email>", "<phone>");
    }

    @Test
    void transcribedWordsAreCountedApartAndListed() {
        List<Post> posts = IntStream.range(0, 3)
                .mapToObj(author -> Fixtures.post(0, "a" + author, "ma˥ ma˧˥ ˈsɪ.ti b@t"))
                .toList();
        Corpus corpus = Fixtures.place(Fixtures.chain(1), Posts.of(posts)).collect(WORDS);
        assertThat(corpus.listableWords()).containsExactly("b@t", "ma˥", "ma˧˥", "ˈsɪ.ti");
        assertThat(List.of(corpus.count("MA˥"), corpus.count("ma"))).containsExactly(3L, 0L);
    }
}
