package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantFiguresTest {
    /** The manual's own tests cannot run these lines, which need real data. */
    @Test
    void theManualShowsTheProgramsOwnLines() throws IOException {
        String program = Files.readString(
                Snippets.ROOT.resolve("examples/src/main/java/org/areaembed/examples/VariantFigures.java"));
        Page page = Page.read(Snippets.ROOT.resolve("docs/guides/isoglosses.md"));
        assertThat(page.blocks().stream().filter(block -> block.language().equals("java real-data")))
                .isNotEmpty()
                .allSatisfy(
                        block -> assertThat(program).containsIgnoringWhitespaces(String.join("", page.content(block))));
    }

    @Tag("slow")
    @Test
    void everyFigureHasItsIsoglosses(@TempDir Path folder) {
        VariantFigures.main(new String[] {RealData.file("").toString(), folder.toString()});
        assertThat(folder.resolve("swiss-not.svg")).content().contains("Isogloss of nöd/nid");
        assertThat(folder.resolve("swiss-bundle.svg")).content().containsPattern("[12]\\d of 28 variables");
        assertThat(folder.resolve("soda-pop-coke.svg")).content().contains("Isogloss of soda/pop/coke");
    }
}
