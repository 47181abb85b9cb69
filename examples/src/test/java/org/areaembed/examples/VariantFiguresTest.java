package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.areaembed.geo.Areas;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantFiguresTest {
    /** The manual's own tests cannot run these lines, which need real data. */
    @ParameterizedTest
    @CsvSource({
        "VariantFigures, guides/isoglosses",
        "SurveyFigures, guides/distance-pictures",
        "UsEnglishRegions, studies/us-english",
        "WenkerAndJodel, studies/wenker-and-jodel"
    })
    void theManualShowsTheProgramsOwnLines(String name, String topic) throws IOException {
        String program = Files.readString(
                Snippets.ROOT.resolve("examples/src/main/java/org/areaembed/examples/" + name + ".java"));
        Page page = Page.read(Snippets.ROOT.resolve("docs/" + topic + ".md"));
        assertThat(page.blocks().stream().filter(block -> block.language().equals("java real-data")))
                .isNotEmpty()
                .allSatisfy(
                        block -> assertThat(program).containsIgnoringWhitespaces(String.join("", page.content(block))));
    }

    @Tag("slow")
    @Test
    void gabmapsExampleGivesEveryPicture(@TempDir Path folder) {
        Path example = RealData.file("gabmap-pennsylvania");
        SurveyFigures.main(new String[] {example.toString(), folder.toString()});
        assertThat(folder.toFile().list()).hasSize(7);
        Areas sites = Areas.aroundSites(example.resolve("Demo-Pennsylvania.kml"));
        double state = Areas.read(example.resolve("Demo-Pennsylvania.kml"), "name")
                .geometry("Pennsylvania")
                .getArea();
        assertThat(sites.ids().stream()
                        .mapToDouble(id -> sites.geometry(id).getArea())
                        .sum())
                .isBetween(state, 1.001 * state);
        assertThat(sites.neighbors("Bucks")).contains("Montgomery", "Lehigh");
    }

    @Tag("slow")
    @Test
    void nitGaveWayToNedBetweenWenkerAndJodel(@TempDir Path folder) throws IOException {
        WenkerAndJodel.main(new String[] {RealData.file("").toString(), folder.toString()});

        assertThat(folder.resolve("wenker-ned.png")).exists();
        List<String> rows = Files.readAllLines(folder.resolve("wenker-not.csv"));
        assertThat(rows.stream().filter(row -> row.matches("\\d+,nit,.*FALSE,TRUE,.*")))
                .hasSizeGreaterThan(300);
        assertThat(rows.stream().filter(row -> row.matches("\\d+,ned,.*TRUE,FALSE,.*")))
                .hasSizeGreaterThan(300);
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
