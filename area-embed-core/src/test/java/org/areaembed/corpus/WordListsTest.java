package org.areaembed.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordListsTest {
    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("list.txt"), content);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "first\tsecond\tthird\nsoda\tpop\tcoke\nyou all\ty'all\n",
                "\ufeffMy list\r\nForm 1;Form 2;Form 3;note\r\nsoda; pop ;coke;drinks, cold\r\n\r\nyou all;y'all;;\r\ny'all;you all;;\r\n",
                "count,variant,standard,variant2\n9,soda,coke,pop\n2,\"you all\",y'all,\n"
            })
    void readsVariantSets(String content) throws IOException {
        assertThat(Variants.read(file(content))).isEqualTo(Variants.of("soda/pop/coke", "you all/y'all"));
    }

    @Test
    void namesTheFaultOfAListOfVariants() {
        assertThatThrownBy(() -> Variants.read(file("soda,pop\ncouch,sofa\n"))).hasMessageContaining("needs a header");
        assertThatThrownBy(() -> Variants.read(file("first,second\na,b\nlonely\n")))
                .hasMessageContaining("line 3 has fewer than two forms");
        assertThatThrownBy(() -> Variants.read(file("first,second\na,b,c\n")))
                .hasMessageContaining("line 2 has more fields");
        assertThatThrownBy(() -> Variants.read(file("first,second\n"))).hasMessageContaining("no rows");
        assertThatThrownBy(() -> Variants.of("soda")).hasMessageContaining("at least two variants");
    }

    @Test
    void readsDialectTerms() throws IOException {
        String lines =
                "{'dialect':'texas','word':'tank','more':1}\n{'dialect':'west','word':''}\n{'dialect':'west','word':'corral'}\n{'dialect':'Texas','word':'blue norther'}\n";
        DialectTerms terms = DialectTerms.read(file(lines.replace('\'', '"')));
        assertThat(terms.termsOf("texas")).containsExactly("tank", "blue norther");
        assertThat(terms.only("west").words()).containsExactly("corral");
        assertThat(terms.without("Corral").dialects()).containsExactly("texas");
        assertThatThrownBy(() -> terms.only("texan")).hasMessageContaining("The nearest: \"texas\"");
        assertThatThrownBy(() -> DialectTerms.read(file((lines + "{'word':'x'}").replace('\'', '"'))))
                .hasMessageContaining("line 5 needs");
        assertThatThrownBy(() -> DialectTerms.read(file("dialect,word"))).hasMessageContaining("as JSON Lines");
    }
}
