package org.areaembed.corpus;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.areaembed.Fixtures;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfficialTablesTest {
    private static final AreaGraph COUNTIES = areas("01001", "01003", "01005");
    private static final AreaGraph NUTS = areas("XA1", "XA2", "XA3");

    @TempDir
    Path folder;

    @Test
    void aCensusDownloadIsReadAsItIs() {
        AreaTable table = AreaTable.read(Fixtures.resource("/cases/acs.csv"), "GEO_ID");
        assertThat(table.join(COUNTIES).rowsWithoutArea()).isEmpty();
        assertThat(values(table, "B1_001E", COUNTIES)).containsExactly(51_000, 250_000, NaN);
        assertThat(values(table, "B1_001M", COUNTIES)).containsExactly(900, NaN, NaN);
        assertThat(table.column("B1_001E").log().capped()).containsExactly("0500000US01003");
        assertThat(table.column("B1_001E").toString()).contains("1 row with a capped value");
        assertThat(AreaTable.read(Fixtures.resource("/cases/acs.csv"), "NAME").ids())
                .hasSize(3);
    }

    @Test
    void theBureausMarksAreCapsOrMissing() {
        AreaTable table = AreaTable.read(Fixtures.resource("/cases/acs-plain-ids.csv"), "id");
        assertThat(values(table, "top", COUNTIES)).containsExactly(51_000, 250_000, NaN);
        assertThat(values(table, "bottom", COUNTIES)).containsExactly(51_000, 2500, NaN);
        assertThat(table.column("bottom").capped()).containsExactly("01003");
        for (String name : List.of("stars", "n", "s1", "s2", "s3")) {
            assertThat(table.column(name).missing()).containsExactly("01003", "01005");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0400000US01, 01",
        "0500000US01001, 1001",
        "1400000US01001020100, 01001020100",
        "860Z200US00601, 00601",
        "310M700US10180, 10180",
        "5001900US09ZZ, 09ZZ",
        "05000US01001, 01001",
        "01001, 0500000US01001",
        "860Z200US00601, 8600000US00601"
    })
    void anIdJoinsWithOrWithoutItsSummaryLevel(String row, String area) throws IOException {
        assertThat(values(table("id,x\n" + row + ",7\n", "id"), "x", areas(area)))
                .containsExactly(7);
    }

    @Test
    void aCountyIsNeverTakenForAZipCode() throws IOException {
        assertThat(table("id,x\n0500000US01001,1\n0500000US01003,2\n8600000US01005,3\n", "id")
                        .join(areas("01001", "01003", "01005"))
                        .matched())
                .isEqualTo(2);
        assertThat(table("id,x\n0500000US01001,1\n860Z200US01001,2\n", "id")
                        .join(COUNTIES)
                        .matched())
                .isZero();
        assertThat(table("id,x\n860Z200US01001,2\n", "id")
                        .join(areas("0500000US01001"))
                        .matched())
                .isZero();
    }

    @Test
    void theAnnotationOfTheApiCapsAnEstimate() throws IOException {
        AreaTable table = table(
                "id,B19013_001E,B19013_001EA\n01001,250001,\"250,000+\"\n01003,900,null\n01005,-666666666,-\n", "id");
        assertThat(values(table, "B19013_001E", COUNTIES)).containsExactly(250_000, 900, NaN);
    }

    @Test
    void aRowOfLabelsIsSkippedButNoArea() throws IOException {
        assertThat(table("GISJOIN,x\nGIS Join Match Code,Total\nG01,5\n", "GISJOIN")
                        .ids())
                .containsExactly("G01");
        assertThat(table("id,x\nDE,:\nDE1,5\n", "id").ids()).containsExactly("DE", "DE1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-666666666.000",
                "-666,666,666",
                "-6.66666666E8",
                "-6.66667e+08",
                "(D)",
                ": @C",
                ":u",
                "[z]",
                "x"
            })
    void marksForNoValue(String cell) throws IOException {
        assertThat(table("id\tx\na\t" + cell + "\n", "id").column("x").missing())
                .containsExactly("a");
    }

    @Test
    void unitsAndTrailingSignsAreNoFlagsOrCaps() {
        for (String cells : List.of("3 bn\nb,4", "3 m\nb,4", "3-\nb,4-")) {
            assertThatThrownBy(() -> table("id,x\na," + cells, "id").column("x"))
                    .hasMessageContaining("on line 2");
        }
    }

    @Test
    void eurostatsKeysAndFlagsAreUnderstood() {
        AreaTable packed = AreaTable.read(Fixtures.resource("/cases/eurostat.tsv"), "geo");
        assertThat(packed.columnNames()).containsExactly("freq", "unit", "geo", "2020", "2021");
        assertThat(values(packed, "2020", NUTS)).containsExactly(12.5, NaN, 9);
        assertThat(values(packed, "2021", NUTS)).containsExactly(13.1, 14, NaN);
        assertThatThrownBy(() -> AreaTable.read(Fixtures.resource("/cases/eurostat.tsv"), "id"))
                .hasMessageContaining("geo");
        AreaTable plain = AreaTable.read(Fixtures.resource("/cases/eurostat-plain.csv"), "geo");
        assertThat(values(plain, "b", NUTS)).containsExactly(13.1, 14, NaN);
        assertThat(values(plain, "c", NUTS)).containsExactly(1, NaN, 3);
        assertThat(values(plain, "d", NUTS)).containsExactly(1, NaN, NaN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "unit,geo,sex\\time\t2020 \t2021 \nNR,XA1,F\t1 \t2.500 bp\nNR,XA1,M\t3 \t4 \nNR,XA2,M\t5 \t: \nNR,XA3,F\t6 \t7 \n",
                """
        DATAFLOW,LAST UPDATE,sex,Sex,geo,TIME_PERIOD,OBS_VALUE,OBS_FLAG
        ESTAT:X(1.0),01/01/24 11:00:00,F,Females,XA1: One,2020,1,
        ESTAT:X(1.0),01/01/24 11:00:00,F,Females,XA1: One,2021,2.500,bp
        ESTAT:X(1.0),01/01/24 11:00:00,M,Males,XA1: One,2020,3,
        ESTAT:X(1.0),01/01/24 11:00:00,M,Males,XA2: Two,2020,5,
        ESTAT:X(1.0),01/01/24 11:00:00,F,Females,XA3: Three,2021,7,
        """
            })
    void severalSeriesBecomeColumns(String text) throws IOException {
        AreaTable table = table(text, "geo");
        assertThat(values(table, "F 2021", NUTS)).containsExactly(2.5, NaN, 7);
        assertThat(values(table, "M 2020", NUTS)).containsExactly(3, 5, NaN);
        assertThat(table.columnNames()).doesNotContain("2021", "OBS_VALUE", "sex");
        assertThatThrownBy(() -> table(text + text.lines().toList().get(1), "geo"))
                .hasMessageContaining("line 2 comes again");
    }

    @Test
    void oneObservationForEachAreaKeepsItsColumn() throws IOException {
        AreaTable table = table("geo,TIME_PERIOD,OBS_VALUE\nXA1,2021,1\nXA2,2020,2\n", "geo");
        assertThat(values(table, "OBS_VALUE", NUTS)).containsExactly(1, 2, NaN);
        assertThat(values(table, "2021", NUTS)).containsExactly(1, NaN, NaN);
    }

    private AreaTable table(String text, String idColumn) throws IOException {
        return AreaTable.read(Files.writeString(folder.resolve("table.csv"), text), idColumn);
    }

    private static double[] values(AreaTable table, String column, AreaGraph areas) {
        return table.column(column).on(areas).toArray();
    }

    private static AreaGraph areas(String... ids) {
        return AreaGraph.of(List.of(ids), Collections.nCopies(ids.length, new GeoPoint(0, 0)));
    }
}
