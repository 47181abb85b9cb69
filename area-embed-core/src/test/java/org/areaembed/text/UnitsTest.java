package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnitsTest {
    private static final List<String> SUFFIXES = List.of("", "ssa", "lle", "kin", "nsa", "sta");

    private static List<String> stems(long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.ints(3, 0, 50)
                        .mapToObj(syllable -> "" + "bdfghjmprv".charAt(syllable / 5) + "aeiou".charAt(syllable % 5))
                        .collect(Collectors.joining()))
                .distinct()
                .limit(120)
                .toList();
    }

    private static List<String> inflected(List<String> stems) {
        return stems.stream()
                .flatMap(stem -> SUFFIXES.stream().map(suffix -> stem + suffix))
                .toList();
    }

    @Test
    void wordsKeepTheirAccentsAndLoseTheMarks() {
        String text = "Ja # bLi* s- lit'n ja_vell ? i\u0300sch nü\u0300d… sjå-feil @kari http://a.no/b";
        assertThat(Tokenizer.words().tokenize(text))
                .containsExactly("ja", "bli", "lit'n", "ja_vell", "ìsch", "nǜd", "sjå", "feil");
        assertThat(Tokenizer.words().keepingCase().foldingAccents().tokenize(text))
                .containsExactly("Ja", "bLi", "lit'n", "ja_vell", "isch", "nud", "sja", "feil");
    }

    @Test
    void lengthMarksDashesAndOddSpacesLoseNoWord() {
        assertThat(Tokenizer.words()
                        .tokenize("a:ber ja-- nei,@bob a\u2009@bob\u2009c (www.bob.com) bob.com/x kari@a.no 1:2"))
                .containsExactly("a:ber", "ja", "nei", "a", "c", "<email>", "1", "2");
        assertThat(Tokenizer.words().tokenize("m\u200cx")).hasSize(1);
    }

    @Test
    void ngramsFollowThePaperAndNeverPartAnAccentFromItsLetter() {
        assertThat(Tokenizer.words().characterNgrams(2).tokenize("talosa"))
                .containsExactly("_t", "ta", "al", "lo", "os", "sa", "a_");
        assertThat(Tokenizer.words().characterNgrams(4).tokenize("å ö\u0300l")).containsExactly("_å_", "_ö\u0300l_");
        assertThat(Tokenizer.words().wordNgrams(2).tokenize("eg # veit ikkje"))
                .containsExactly("eg veit", "veit ikkje");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void morfessorRecoversAPlantedLanguageAndLowersItsCostAtEveryPass(long seed) {
        List<String> stems = stems(seed);
        MorfessorModel model = Morfessor.create().seed(seed).fit(inflected(stems));
        assertThat(model.costs())
                .hasSizeGreaterThan(1)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
        assertThat(model.morphs()).containsKeys("ssa", "lle", "kin", "nsa", "sta");
        assertThat(model.toTable().texts("morph"))
                .isEqualTo(List.copyOf(model.morphs().keySet()));
        assertThat(model.toTable().numbers("uses"))
                .containsExactly(model.morphs().values().stream()
                        .mapToDouble(uses -> uses)
                        .toArray());
        assertThat(stems)
                .filteredOn(stem -> model.segment(stem + "lle").equals(List.of(stem, "lle")))
                .hasSizeGreaterThan(110);
        assertThat(model.segment("xyzzyssakin")).containsExactly("xyzzy", "ssa", "kin");
    }

    @Test
    void theCostIsThatOfTheDefinition() {
        // Two words of one morph each: four tokens with their ends; the letters a, b, b and two ends; one order of two.
        double corpus = -2 * Math.log(0.25) - 2 * Math.log(0.5);
        double lexicon = -Math.log(0.2) - 4 * Math.log(0.4) - Math.log(2);
        assertThat(Morfessor.create().fit(List.of("ab", "b")).costs().get(0)).isCloseTo(corpus + lexicon, within(1e-3));
    }

    @Property(tries = 15, seed = "2")
    void morphsAlwaysJoinBackToTheWord(
            @ForAll @net.jqwik.api.constraints.Size(min = 1, max = 30)
                    List<@net.jqwik.api.constraints.StringLength(min = 1, max = 12) String> words,
            @ForAll String unseen) {
        MorfessorModel model = Morfessor.create().fit(words);
        assertThat(Stream.concat(words.stream(), Stream.of(unseen, unseen + words.get(0))))
                .allSatisfy(word -> assertThat(model.segment(word))
                        .doesNotContain("")
                        .matches(morphs -> String.join("", morphs).equals(word)));
    }

    @Test
    void savedModelsAndCorporaSplitAsBefore(@TempDir Path folder) throws Exception {
        MorfessorModel model = Morfessor.create().fit(inflected(stems(1)));
        model.save(folder.resolve("morphs"));

        WordTokenizer tokenizer = Tokenizer.words().segmentedBy(model);
        assertThat(Tokenizer.words()
                        .segmentedBy(MorfessorModel.load(folder.resolve("morphs")))
                        .description())
                .isEqualTo(tokenizer.description());
        assertThat(MorfessorModel.load(Path.of(
                                getClass().getResource("/format-1/small.morphs").toURI()))
                        .segment("xyssa"))
                .containsExactly("xy", "ssa");
        WordTokenizer grams = Tokenizer.words().keepingCase().foldingAccents().characterNgrams(3);
        assertThat(List.of(
                        Fixtures.savedAndRead(grams).require("Corpus"),
                        Fixtures.savedAndRead(grams, 1).require("Corpus")))
                .allSatisfy(rebuilt -> assertThat(rebuilt.tokenize("bLå")).containsExactly("_bL", "bLa", "La_"));
        assertThat(Fixtures.savedAndRead(tokenizer).tokenizer()).isNull();
    }
}
