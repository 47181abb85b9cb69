package org.areaembed.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private record Row(String word, double p, double uses) {}

    private static final Table TABLE = Table.of(List.of(
                    new Row("nöd", 1.25e-30, 1234),
                    new Row("a,\"b\"\nc", Double.NaN, 0),
                    new Row("=)", -0.5, Double.NaN)))
            .text("word", Row::word)
            .number("p", "%.2g", Row::p)
            .whole("uses", Row::uses)
            .flag("used", row -> row.uses > 0)
            .build();

    private static final String CSV =
            "word,p,uses,used\nnöd,1.25E-30,1234,TRUE\n\"a,\"\"b\"\"\nc\",,0,FALSE\n'=),-0.5,,FALSE\n";

    @TempDir
    Path folder;

    @Test
    void aFileHasEveryDigitAndNothingForWhatIsMissing() throws IOException {
        TABLE.exportCsv(folder.resolve("t.csv"));
        assertThat(Files.readString(folder.resolve("t.csv"))).isEqualTo(CSV);
    }

    @Test
    void negativeNumbersAreNotTakenForFormulas() throws IOException {
        Table.of(List.of(-1e-7, Double.NEGATIVE_INFINITY, -3e20, -2.0))
                .number("x", "%f", x -> x)
                .build()
                .exportCsv(folder.resolve("t.csv"));
        assertThat(Files.readAllLines(folder.resolve("t.csv")))
                .containsExactly("x", "-1.0E-7", "-Infinity", "-3.0E20", "-2");
    }

    @Test
    void aRowThatIsAllMissingIsNoBlankLine() throws IOException {
        Table.of(List.of(1.0, Double.NaN, 2.0)).whole("x", x -> x).build().exportCsv(folder.resolve("t.csv"));
        assertThat(Files.readAllLines(folder.resolve("t.csv"))).containsExactly("x", "1", "\"\"", "2");
    }

    @Test
    void theExtensionChoosesTabsAndCompression() throws IOException {
        TABLE.select("uses", "used").exportCsv(folder.resolve("t.TSV.gz"));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("t.TSV.gz")))) {
            assertThat(in).hasContent("uses\tused\n1234\tTRUE\n0\tFALSE\n\tFALSE\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"t.xlsx", "t.json", "t.png", "t.csv.zip", "t.parquet.gz", "t.corpus"})
    void theExtensionOfAnotherFormatIsRefusedAndTheOldFileStays(String name) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "earlier");
        assertThatThrownBy(() -> TABLE.exportCsv(file)).hasMessageContaining("End the name in .csv");
        assertThat(file).hasContent("earlier");
    }

    @Test
    void thePrintoutRoundsAlignsAndCountsTheRest() {
        assertThat(TABLE.toString(2).lines())
                .containsExactly(
                        "  word           p   uses   used",
                        "  nöd      1.3e-30  1,234   TRUE",
                        "  a,\"b\" c       NA      0  FALSE",
                        "  ... and 1 more row");
    }

    @Test
    void columnsAreAskedForByName() {
        assertThat(TABLE.columnNames()).containsExactly("word", "p", "uses", "used");
        assertThat(TABLE.numbers("p")).containsExactly(1.25e-30, Double.NaN, -0.5);
        assertThat(TABLE.texts("word")).endsWith("=)");
        assertThatThrownBy(() -> TABLE.numbers("usse")).hasMessageContaining("The nearest: \"use");
        assertThatThrownBy(() -> TABLE.numbers("word")).hasMessageContaining("holds text");
        assertThatThrownBy(() -> TABLE.select("p", "p")).hasMessageContaining("two columns named \"p\"");
    }
}
