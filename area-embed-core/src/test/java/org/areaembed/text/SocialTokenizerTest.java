package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocialTokenizerTest {
    private static final SocialTokenizer SOCIAL = Tokenizer.social();

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            Hello, World! => hello world
            I don’t know, y'all're 'late' => i don't know y'all're late
            sooooo GOOOOD soo Schifffahrt 100000 => sooo goood soo schifffahrt 100000
            hi @Bob_1, #ThrowBack #1 => hi <user> #throwback 1
            see https://t.co/Ab1?x=2#y, or www.example.org. ok => see <url> or <url> ok
            lookhttp://t.co/x bit.ly/abc pic.twitter.com/Zz me.com => look <url> <url> <url> <url>
            write to a.b+c@mail.example.org now <phone> => write to <email> now <phone>
            fine.thanks and/or wait...what => fine thanks and or wait what
            ok :) :-( :D ;P <3 ^_^ :)))))) -_- => ok :) :-( :D ;P <3 ^_^ :))) -_-
            re:Post at 10:30, 3.5 or 1,000 => re post at 10:30 3.5 or 1,000
            a &lt;3 &amp;lt;3 caf&eacute; &#233;t&#xE9; it&apos;s &#99999999; => a <3 <3 café été it's 99999999
            well-known - dash => well-known dash
            good😂😂night => good 😂 😂 night
            🇨🇭🇩🇪 after => 🇨🇭 🇩🇪 after
            👍🏽yes 👨‍👩‍👧‍👦 family => 👍🏽 yes 👨‍👩‍👧‍👦 family
            ❤️ ❤ a1️⃣b 🫨 => ❤ ❤ a 1⃣ b 🫨
            Привет МИР ΟΔΟΣ => привет мир οδος
            नमस्ते दुनिया। => नमस्ते दुनिया
            مرحبـــا، بالعالم => مرحبا بالعالم
            我爱ラーメンですok => 我 爱 ラーメン です ok
            ภาษาไทยง่าย => ภาษา ไทย ง่าย
            İstanbul ΟΔΟΣ-ΑΛΛΗΣ Σ => istanbul οδοσ-αλλης σ
            Col·lecció #col·legi @col·lega a · b 1·5 => col·lecció #col·legi <user> a b 1 5
            צה"ל צה״ל ինչո՞ւ bɑ˞n lez‿ami "so" => צה"ל צה״ל ինչո՞ւ bɑ˞n lez‿ami so
            l'aigua => l'aigua
            @john.doe, @jean-pierre @a@b.social @さくら @bob今 hi => <user> <user> <user> <user> <user> 今 hi
            https://t.co/abc今日 #话题#今天 => <url> 今 日 #话题 今 天
            """)
    void splits(String text, String tokens) {
        assertThat(SOCIAL.tokenize(text)).containsExactlyElementsOf(List.of(tokens.split(" ")));
    }

    @Test
    void keepsCombiningAccentsAndDropsInvisibleMarks() {
        assertThat(SOCIAL.tokenize("no\u0308d ü\u0300ber dann")).containsExactly("nöd", "ǜber", "dann");
        assertThat(SOCIAL.tokenize("zer\u00adlegt\u00a0ja\u200bso")).containsExactly("zerlegt", "ja", "so");
    }

    @Test
    void keepsNoRunningTextAsOneWord() {
        assertThat(SOCIAL.tokenize("ab".repeat(33) + " " + "កខ".repeat(40))).containsExactly("<long>", "<long>");
    }

    @Test
    void lowersByItsOwnLanguage() {
        assertThat(SOCIAL.language(Locale.forLanguageTag("tr")).tokenize("ISPARTA İZMİR"))
                .containsExactly("ısparta", "izmir");
        assertThat(SOCIAL.tokenize("ISPARTA")).containsExactly("isparta");
    }

    @Test
    void keepsCaseMentionsAndLinksOnRequest() {
        assertThat(SOCIAL.keepingCase().keepingMentions().keepingLinks().tokenize("Hi @Bob http://t.co/Ab."))
                .containsExactly("Hi", "@bob", "http://t.co/Ab");
    }

    @Test
    void joinsTheLongestPhraseButNeverAcrossPunctuation() {
        Tokenizer tokenizer = SOCIAL.phrases("You all", "you all day", "St. Louis");
        assertThat(tokenizer.tokenize("YOU  all saw you all day. Thank you. All good in St. Louis, st louis"))
                .containsExactly(
                        "you all", "saw", "you all day", "thank", "you", "all", "good", "in", "st louis", "st louis");
        assertThat(tokenizer.normalize("St. Louis")).isEqualTo("st louis");
    }

    @Test
    void isRebuiltFromASavedFile() {
        SocialTokenizer original =
                SOCIAL.language(Locale.forLanguageTag("tr")).keepingMentions().phrases("St. Louis", "a b");
        String text = "IRMAK @Ali St. Louis a. b a b";
        assertThat(Fixtures.savedAndRead(original).require("Corpus").tokenize(text))
                .isEqualTo(original.tokenize(text));
        assertThat(Fixtures.savedAndRead(original, 1).require("Corpus").tokenize(text))
                .isEqualTo(original.tokenize(text));
        assertThat(Fixtures.savedAndRead(List::of).tokenizer()).isNull();
    }

    @Property(seed = "1", tries = 3000)
    void everyTokenIsItsOwnNormalForm(@ForAll("messages") String text) {
        for (String token : SOCIAL.tokenize(text)) {
            assertThat(SOCIAL.tokenize(token)).containsExactly(token);
        }
    }

    @Property(seed = "2", tries = 1000)
    void aWordAfterAnythingIsKept(@ForAll String text) {
        assertThat(SOCIAL.tokenize(text + " end")).last().isEqualTo("end");
    }

    @Provide
    Arbitrary<String> messages() {
        return Arbitraries.of(
                        "a", "oo", "É", "ß", "İ", "я", "語", "カ", "7", " ", "'", "’", "-", "_", ".", ":", ")", "D", "#",
                        "@", "<", "3", "&amp;", "\u0301", "·", "˥", "😂", "🏽", "\u200d", "\ufe0f", "🇨", "http://")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }
}
