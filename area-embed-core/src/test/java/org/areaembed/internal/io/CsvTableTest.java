package org.areaembed.internal.io;

import static org.areaembed.internal.io.Samples.resource;
import static org.areaembed.internal.io.Samples.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTableTest {
    @Test
    void readsAHeaderThatLacksRsRowNames() {
        assertThat(texts(resource("cases/r-write-table.tsv"))).hasSize(6).contains("Soda, pop and more");
    }

    @Test
    void undoesOnlyTheEscapeThatWriteTableMakes() throws IOException {
        CsvTable table = table("\"n\" \"text\"\n\"1\" 5 \"a \\\"b\\\" \\n\"\n\"2\" 6 \"hm :\\\"\n");

        assertThat(table.header()).containsExactly("", "n", "text");
        assertThat(table.next()).containsExactly("1", "5", "a \"b\" \\n");
        assertThat(table.next()).containsExactly("2", "6", "hm :\\");
    }

    @Test
    void rsLastColumnMayBeginEmpty() throws IOException {
        assertThat(table("\"id\",\"v\"\n\"1\",7,\n\"2\",8,\n").header()).containsExactly("", "id", "v");
    }

    @Test
    void rowsThatAreTooLongForAnotherReasonAreNotShifted() throws IOException {
        assertThat(table("id,income\n1,51,000\n2,62,000\n").header()).containsExactly("id", "income");
        assertThat(table("\"id\",\"v\"\n\"a\",1,\n\"b\",2,\n").header()).containsExactly("id", "v");
    }

    @Test
    void tellsABareCellFromAQuotedOne() throws IOException {
        CsvTable table = table("a,b,c\nNA,\"NA\",NA\n");

        assertThat(table.next()).containsOnly("NA");
        assertThat(List.of(table.isBare(0), table.isBare(1), table.isBare(2))).containsExactly(true, false, true);
    }

    @Test
    void takesTheNamesOfAFileWithoutAHeader() throws IOException {
        CsvTable table = table("anna\tsoda, pop\n", "author", "text");

        assertThat(table.next()).containsExactly("anna", "soda, pop");
        assertThat(table.line()).isEqualTo(1);
        assertThatThrownBy(() -> table("anna\t1\t2\tsoda\n", "author", "text"))
                .hasMessageContaining("Name every column");
    }

    private static CsvTable table(String text, String... names) throws IOException {
        return new CsvTable(
                "file",
                new BufferedReader(new StringReader(text)),
                new TableOptions(header -> 0, true, List.of(names)));
    }
}
