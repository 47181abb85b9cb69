package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.tokens.Placeholders;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
    private static final List<Tokenizer> TOKENIZERS = List.of(Tokenizer.social(), Tokenizer.words());

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            555-0142 => <phone>
            555 2010 => <phone>
            555.0142 => <phone>
            2125550142 => <phone>
            (212) 555-2010 => <phone>
            1-800-555-1000 => <phone>
            +1 (212) 555-0142 ext. 12 => <phone>
            212.555.0142x7 => <phone>
            @212 555 0142 => <phone>
            +41 (0)79 123 45 67 => <phone>
            079/123 45 67 => <phone>
            tel079 123 45 67 => <phone>
            079\u00a0123\u201145\u201367 => <phone>
            030 / 12 34 - 56 => <phone>
            06.12.10.20.15 => <phone>
            06-12-10-20-15 => <phone>
            23 45 67 81 => <phone>
            612 345 678 => <phone>
            8 (495) 123-45-67 => <phone>
            +7 495 12-10-15 => <phone>
            +46 8-123 456 78 => <phone>
            2 1 2 5 5 5 0 1 4 2 => <phone>
            ０９０－１２３４－５６７８ => <phone>
            ٠٥٠١٢٣٤٥٦٧ => <phone>
            123-45-6789 => <phone>
            #call5550142 => <phone>
            079 123 45 67,078 123 45 67 => <phone> <phone>
            4111 1111 1111 1111 => <id>
            4111-1111-1111-1234 => <id>
            CH93 0076 2011 6238 5295 7 => <id>
            gb29 nwbk 6016 1331 9268 19 => <id>
            FR14 2004 1010 0505 0001 3M02 606 => <id>
            NL91ABNA0417164300 => <id>
            21134f23 => <id>
            ann.o'brien+x@mail.example.org => <email>
            5550142@example.org => <email>
            ann.lee@gmail => <email>
            ann @ gmail.com => <email>
            ann＠example.jp => <email>
            ann (at) example (dot) org => <email>
            ann[at]example.org => <email>
            """)
    void noPieceOfAnIdSurvives(String id, String placeholders) {
        for (Tokenizer tokenizer : TOKENIZERS) {
            assertThat(String.join(" ", tokenizer.tokenize("use " + id + " then, or " + id + ".")))
                    .as("%s", tokenizer)
                    .isEqualTo("use " + placeholders + " then or " + placeholders);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1985-2017",
                "2008 - 2009",
                "2010 2011 2012",
                "2015/16/17",
                "in 2010 300 people",
                "28.11.2017",
                "15. 07. 2017",
                "3/13/2010",
                "2016-04-12T15:34:26",
                "2016/9/11 14:37",
                "06 12 2010",
                "27.07-30.07",
                "15-22.07.17",
                "May 28 2004 3:49",
                "10:30-14:00 18:00-23:00",
                "9.00 - 10.00",
                "0700-0815",
                "$1,860,000",
                "$1234567",
                "$20.77-33.23",
                "123 456 789 €",
                "CHF 1'234'567.50",
                "1.000.253,50",
                "6500-7000",
                "250-1000",
                "113-109 6",
                "6-4 6-2 7-5 6-3",
                "1 234 567",
                "1.440.614",
                "300 000 000",
                "20000000",
                "3.14159265",
                "1920x1080",
                "5555555",
                "1 2 3 4 5 6 7 8",
                "10 20 30 40",
                "23, 24, 25, 29",
                "A380 2010",
                "page 534 (1964)",
                "4 1 2 1 0 1 1 0",
                "400000.- 400",
                "1915 140th",
                "@u10001 50 cents",
                "#euro 2016 300",
                "in 2004. 1357 came",
                "http://example.org/12345678 12"
            })
    void ordinaryNumbersStay(String text) {
        for (Tokenizer tokenizer : TOKENIZERS) {
            assertThat(tokenizer.tokenize(text)).as("%s", tokenizer).doesNotContain("<phone>", "<id>");
        }
    }

    @Test
    void aDateATimeOrAPriceBesideANumberStays() {
        assertThat(String.join(
                        " ", Tokenizer.social().tokenize("28.11.2017 079 123 45 67 10:30 or 20€ 612 345 678 $5")))
                .isEqualTo("28.11.2017 <phone> 10:30 or 20 <phone> 5");
    }

    /** A few numbers in a thousand look like years or round amounts in the shortest spellings, but none in these. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "(2##) ###-####",
                "3##-###-####",
                "4##.###.####",
                "5## ### ####",
                "07# ### ## ##",
                "06 ## ## ## ##",
                "06.##.##.##.##",
                "06-##-##-##-##",
                "06/##/##/##/##",
                "+49 ### #######",
                "0###/######",
                "07### ######",
                "+55 ## #####-####",
                "4### #### #### ####"
            })
    void randomNumbersOfTheUsualFormsAreAllFound(String form) {
        Random random = new Random(1);
        List<String> numbers = Stream.generate(() -> form.chars()
                        .mapToObj(c -> Character.toString(c == '#' ? '0' + random.nextInt(10) : c))
                        .collect(Collectors.joining()))
                .limit(2000)
                .toList();
        for (Tokenizer tokenizer : TOKENIZERS) {
            assertThat(numbers)
                    .allMatch(number -> tokenizer.tokenize(number).stream().allMatch(Placeholders::contains));
        }
    }

    @Test
    void aPlaceholderIsNeverCutAndNeverAnswersForOneNumber() {
        assertThat(Tokenizer.words().characterNgrams(3).tokenize("på 23 45 67 81"))
                .containsExactly("_på", "på_", "<phone>");
        for (Tokenizer tokenizer : TOKENIZERS) {
            assertThat(tokenizer.normalize("<phone>")).isEqualTo("<phone>");
            assertThatThrownBy(() -> tokenizer.normalize("555-0142")).hasMessageContaining("only as <phone>");
        }
    }

    @Test
    void aHashtagThatHoldsANumberIsStillAHashtag() {
        assertThat(Posts.of(List.of(Post.of("#call5550142"))).withoutHashtags().count())
                .isZero();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"1 ", "12-", "2010 ", "1a", "10:30 ", "1,", "@1 ", "ab12 ", "1.1.10 "})
    @Timeout(20)
    void aLongRowOfNumbersIsReadOnce(String piece) {
        for (Tokenizer tokenizer : TOKENIZERS) {
            assertThat(tokenizer.tokenize(piece.repeat(100_000) + " end"))
                    .last()
                    .isEqualTo("end");
        }
    }
}
