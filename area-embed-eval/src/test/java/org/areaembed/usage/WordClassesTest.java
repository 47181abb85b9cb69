package org.areaembed.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordClassesTest {
    private static final String LIWC =
            "%\n01\tfeel\n2   Work Life\n%\nhapp*\t01\nhappen*\t2\nhappy hour\t1 2\njob\t\t2\ncatch 22\t2\nday off*  2\nlike\t(02 134)125/464\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r", "\t\t\n\n"})
    void theLongestEntryWinsHoweverTheLinesEnd(String end) throws IOException {
        WordClasses classes = read("own.DIC", "\ufeff" + LIWC.replace("\n", end));
        assertThat(classes.count("Happiness, happy jobs")).containsOnly(Map.entry("feel", 2));
        assertThat(classes.count("it happened on the job")).containsOnly(Map.entry("Work Life", 2));
        assertThat(classes.count("happy hour")).containsOnly(Map.entry("feel", 2), Map.entry("Work Life", 2));
        assertThat(classes.count("a catch 22 day offered")).containsOnly(Map.entry("Work Life", 4));
        assertThat(classes.toString()).contains("6 words and phrases", "cannot be matched: 1");
    }

    @Test
    void theOtherFormatsAreRead() throws IOException {
        assertThat(read("a.tsv", "food\tpie\tice_cream\t\t\npets\tcat\n").count("ice cream cat"))
                .containsOnly(Map.entry("food", 2), Map.entry("pets", 1));
        assertThat(read(
                                "a.tff",
                                "type=weaksubj len=1 len=1 word1=dull priorpolarity=weakneg\ntype=strongsubj word1=brag priorpolarity=both\n")
                        .count("dull brag"))
                .containsOnlyKeys("weakly negative", "strongly negative", "strongly positive");
        read("joy.txt", "glad merry\nhigh_spirits\n");
        read("fear.txt", "afraid\n");
        assertThat(WordClasses.read(folder).count("afraid of high spirits"))
                .containsOnly(Map.entry("fear", 1), Map.entry("joy", 2));
    }

    @Test
    void aWildcardKeepsItsPunctuationAndMayBeInAPhrase() throws IOException {
        WordClasses classes = read("a.dic", "%\n1 a\n%\nfair-* 1\nthank* you 1\n*ing 1\n");
        assertThat(classes.count("a fairy said thanks, ing")).isEmpty();
        assertThat(classes.count("fair-minded, thanking you")).containsOnly(Map.entry("a", 3));
        assertThat(classes.toString()).endsWith("cannot be matched: 1");
        assertThat(read("a.txt", "; a list of words\nglad\n").size()).isEqualTo(1);
    }

    @Test
    void aBadFileIsRefusedWithItsLine() {
        assertThatThrownBy(() -> read("a.txt", "maybe\nkind of\n"))
                .hasMessageContainingAll("line 2", "_ inside a phrase");
        assertThatThrownBy(() -> read("a.txt", "table\tfear\t0\n")).hasMessageContaining("no scores");
        assertThatThrownBy(() -> read("a.tsv", "pie\tfood\ncake\tfood\nsoup\tfood\n"))
                .hasMessageContaining("begin with a class");
        assertThatThrownBy(() -> read("a.dic", "%\n1 a\n%\nword 7\n"))
                .hasMessageContainingAll("line 4", "no class has the number 7");
        assertThatThrownBy(() -> read("a.dic", "%\n1 a\nword 1\n")).hasMessageContainingAll("line 3", "closing %");
        assertThatThrownBy(() -> read("a.dic", "%\n1 a\n%\nword\n"))
                .hasMessageContainingAll("line 4", "numbers of its classes");
        assertThatThrownBy(() -> read("a.txt", LIWC)).hasMessageContaining("must end in .dic");
        assertThatThrownBy(() -> read("a.tsv", "food,pie\n")).hasMessageContaining("tabs");
        assertThatThrownBy(() -> read("a.tsv", "")).hasMessageContaining("no words");
    }

    @ParameterizedTest
    @CsvSource({
        "parties,party",
        "games,game",
        "friends,friend",
        "worked,work",
        "talking,talk",
        "mom's,mom",
        "news,news",
        "always,always",
        "politics,politics",
        "was,was",
        "french,french",
        "americans,american",
        "stopped,stop",
        "lying,lie",
        "nöd,nöd"
    })
    void theEnglishLemmatizerJoinsRegularForms(String form, String lemma) {
        assertThat(Lemmatizer.english().lemma(form)).isEqualTo(lemma);
    }

    private WordClasses read(String name, String content) throws IOException {
        return WordClasses.read(Files.writeString(folder.resolve(name), content));
    }
}
