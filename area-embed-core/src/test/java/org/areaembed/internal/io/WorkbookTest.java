package org.areaembed.internal.io;

import static org.areaembed.internal.io.Samples.resource;
import static org.areaembed.internal.io.Samples.rows;
import static org.areaembed.internal.io.Samples.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.areaembed.corpus.AreaTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
    @Test
    void readsTheTableBelowItsTitle() {
        Path file = resource("cases/table.xlsx");

        assertThat(AreaTable.read(file, "id").ids()).containsExactly("1001", "1003", "1005");
        assertThat(rows(file))
                .containsExactly(
                        List.of("id", "income"),
                        List.of("1001", "51000"),
                        List.of("1003", "62000.5"),
                        List.of("1005", ""));
    }

    @Test
    void givesEachKindOfCellOfTheOnlyVisibleSheetThatFits() {
        List<List<String>> rows = rows(resource("formats/cells.xlsx"));

        assertThat(rows.stream().map(row -> String.join("|", row)))
                .containsExactly(
                        "|id|share|day|time|sum|error|flag|rich|long|nothing",
                        "|01001|0.3|2015-03-01|2015-03-01T12:30:00|1002||true|in bold|1.234567890123457E+18|",
                        "|NA|1.234||||||a\rb||");
    }

    @Test
    void countsDaysAsTheWorkbookDoes() {
        assertThat(rows(resource("formats/mac.xlsx")).get(1)).containsExactly("a", "2015-03-01");
    }

    @Test
    void ofTwoSheetsThatFitOneMustBeNamed() {
        Path file = resource("formats/years.xlsx");

        assertThatThrownBy(() -> texts(file)).hasMessageContainingAll("2019, 2020", "years.xlsx/2019");
        assertThat(texts(file.resolve("2020"))).containsExactly("in 2020");
        assertThat(AreaTable.read(file.resolve("2019"), "id").ids()).containsExactly("a");
        assertThatThrownBy(() -> rows(file.resolve("2021"))).hasMessageContainingAll("no sheet \"2021\"", "2020");
    }

    @Test
    void readsASheetOfAZippedWorkbook(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("all.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("years.xlsx"));
            Files.copy(resource("formats/years.xlsx"), zip);
        }

        assertThat(texts(file.resolve("years.xlsx/2020"))).containsExactly("in 2020");
    }

    @ParameterizedTest
    @ValueSource(strings = {"openpyxl", "xlsxwriter"})
    void aFormulaThatWasNeverComputedIsNeitherZeroNorMissing(String writer) {
        assertThatThrownBy(() -> rows(resource("formats/uncomputed-" + writer + ".xlsx")))
                .hasMessageContaining("line 2 has a formula that was never computed");
    }
}
