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

class VariantFilesTest {
    private static final VariantSet YAT = VariantSet.of(
            Variant.named("ekavian", "lep*", "gde").except("lepak", "leptir*"),
            Variant.named("ijekavian", "lijep*", "gdje"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"sets.csv", "sets.tsv"})
    void aSavedListIsReadBackWhateverItsText(String name) {
        Variants sets = Variants.of(
                YAT,
                VariantSet.of(Variant.named("ekavian", "mleko"), Variant.named("ijekavian", "mlijeko")),
                VariantSet.of(
                        "=)", "-_-", "'=x", "well, \"then\"", "NA", "form", "007", "and/or", "need|needs (to be) *ed"));
        sets.save(folder.resolve(name));
        assertThat(Variants.read(folder.resolve(name))).isEqualTo(sets);
        assertThat(folder.resolve(name)).content().contains("'=)");
    }

    @Test
    void readsFormsAsAPersonWritesThem() throws IOException {
        assertThat(
                        read(
                                "Variable\tVariant\tForms\tExcept\tNote\nyat\tekavian\tlep*, gde\tlepak,leptir*\nyat\tijekavian\tlijep*; gdje\n"))
                .containsExactly(YAT);
        assertThat(read("variant,form\nold,a\nnew,b\nold,c\n"))
                .containsExactly(VariantSet.of(Variant.named("old", "a", "c"), Variant.named("new", "b")));
        assertThat(read("first,second\nlep*|gde,lijep*|gdje\nsame,same\n"))
                .isEqualTo(Variants.of("lep*|gde/lijep*|gdje"));
    }

    @Test
    void namesTheFaultAndWhereItIs() {
        assertThatThrownBy(() -> read("set,variant,form\n1,a,a\n1,b,colo(u)r\n"))
                .hasMessageContaining("line 3")
                .hasMessageContaining("bracket");
        assertThatThrownBy(() -> read("set,variant,form\n1,a,a\n,b,b\n")).hasMessageContaining("line 3 needs a set");
        assertThatThrownBy(() -> read("set,variant,form\nyat,a,a\n"))
                .hasMessageContaining("\"yat\"")
                .hasMessageContaining("two variants");
    }

    private Variants read(String text) throws IOException {
        return Variants.read(Files.writeString(folder.resolve("typed.txt"), text));
    }
}
