package org.areaembed.corpus;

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
import org.junit.jupiter.params.provider.ValueSource;

class AreaTableTest {
    @TempDir
    Path folder;

    private static AreaGraph areas(String... ids) {
        return AreaGraph.of(List.of(ids), Collections.nCopies(ids.length, new GeoPoint(0, 0)));
    }

    private AreaTable table(String text) throws IOException {
        return AreaTable.read(Files.writeString(folder.resolve("table.csv"), text), "GEOID");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GEOID,x\n01001,1234.5\n01003,-2\n01005,\n",
                "GEOID,x\n1001,1234.5\n1003,-2\n1005,NA\n",
                "GEOID,x\n1001.0,1.2345E3\n1003.0,-2.0\n1005.0,-666666666\n",
                "\ufeffCensus of 2020\r\n\r\n geoid ; x \r\n1001;1234,5\r\n\r\n1003;−2\r\n1005\r\n;1232,5\r\n",
                "GEOID;x\n1001;1.234,5\n1003;-2\n1005;-\n",
                "GEOID\tx\n1001\t1'234.5 %\n1003\t-2%\n1005\t(X)\n",
                "\"\",\"x\",\"GEOID\"\n1,\"1,234.5\",1001\n2,-2,1003\n"
            })
    void tablesAsPeopleSaveThemGiveTheSameValues(String text) throws IOException {
        assertThat(table(text).column("x").on(areas("01003", "01001", "01005")).toArray())
                .containsExactly(-2, 1234.5, Double.NaN);
    }

    @Test
    void aNumberJoinsOnlyWhereOneAreaFitsAndTheRestIsReported() throws IOException {
        TableJoin join =
                table("GEOID,x\n1,1\n2,2\n03,3\n9,9\n4,4\n4.0,5\n").join(areas("01", "001", "02", "03", "3", "04"));
        assertThat(join.areasWithoutRow()).containsExactly("01", "001", "3", "04");
        assertThat(join.rowsWithoutArea()).containsExactly("1", "9", "4", "4.0");
        assertThat(join.toString()).contains("2 of 6 areas", "4 rows without an area: 1, 9");
    }

    @Test
    void rowsWithoutAnIdAreReportedWhereverTheTableIsShown() throws IOException {
        AreaTable table = table("GEOID,x\na,1\n,7\nb,2\n\n ,10\n");
        assertThat(table.linesWithoutId()).containsExactly(3L, 6L);
        assertThat(List.of(table, table.join(areas("a", "b")), table.column("x").log()))
                .allMatch(shown -> shown.toString().contains("2 rows without an id, left out: lines 3, 6"));
        assertThatThrownBy(() -> table("GEOID,x\na,1\n,2\n,3\n"))
                .hasMessageContaining("Most of its rows have no \"GEOID\", the first on line 3");
    }

    @Test
    void otherColumnsSettleAnAmbiguousOne() throws IOException {
        assertThat(table("GEOID;x;y\na;1.234;0,5\n").column("x").on(areas("a")).get("a"))
                .isEqualTo(1234);
        assertThat(table("GEOID;x;y\na;1,234;0,5\n").column("x").on(areas("a")).get("a"))
                .isEqualTo(1.234);
        assertThat(table("GEOID;x;y\na;1,234;0.5\n").column("x").on(areas("a")).get("a"))
                .isEqualTo(1234);
        assertThat(table("GEOID,x\na,1.234\n").column("x").on(areas("a")).get("a"))
                .isEqualTo(1.234);
        assertThat(table("GEOID,x,wards\na,1.234,\"1,2\"\n")
                        .column("X")
                        .on(areas("a"))
                        .get("a"))
                .isEqualTo(1.234);
        assertThatThrownBy(() -> table("GEOID;x\na;1,234\n").column("x")).hasMessageContaining("decimals or thousands");
        AreaTable towns = table("GEOID;x\na;12.500\nb;987\n");
        assertThatThrownBy(() -> towns.column("x")).hasMessageContaining("decimals or thousands");
        assertThat(towns.column("x", ',').on(areas("a")).get("a")).isEqualTo(12_500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", "|", ","})
    void pointsThatMayPartThousandsAreNeverTakenForDecimals(String separator) throws IOException {
        String text = Files.readString(Fixtures.resource("/cases/de-thousands-tab.csv"))
                .replace("\t", separator);
        AreaTable towns = table(text.replace("id", "GEOID"));
        assertThatThrownBy(() -> towns.column("density")).hasMessageContaining("decimals or thousands");
        assertThat(towns.column("density", ',')
                        .on(areas("01001", "01002", "01003"))
                        .toArray())
                .containsExactly(12_500, 1234, 980);
    }

    @Test
    void anAreaMayBeCalledNa() throws IOException {
        AreaTable provinces = table("GEOID,x\nNA,3\nRM,NA\n");
        assertThat(provinces.column("x").on(areas("NA", "RM")).toArray()).containsExactly(3, Double.NaN);
        assertThat(provinces.labels("GEOID", areas("NA", "RM"))).containsEntry("NA", "NA");
    }

    @Test
    void aTransformReportsWhatItLoses() throws IOException {
        AreaColumn column = table("GEOID,x\na,0\nb,1\nc,\n").column("x");
        assertThat(column.log().missing()).containsExactly("a", "c");
        assertThat(column.log().toString())
                .contains("log(x)", "1 row of these had a value for which log(x) is undefined: a");
        assertThat(column.log1p().on(areas("a", "b")).toArray()).containsExactly(0, StrictMath.log(2));
    }

    @Test
    void badTablesNameTheCause() {
        assertThatThrownBy(() -> table("GEOID,name,x\n1,\"a,3\n2,b,4\n3,c\",5\n"))
                .hasMessageContaining("takes in the rows");
        assertThatThrownBy(() -> table("GEOID,x\na,12%\nb,0.15\n").column("x"))
                .hasMessageContaining("a share or a percentage");
        assertThatThrownBy(() -> table("GEOID,x\na,1\nb,many\n").column("x"))
                .hasMessageContaining("column \"x\" has a cell on line 3 that is not a number");
        assertThatThrownBy(() -> table("GEOID,x\na,1\na,2\n")).hasMessageContaining("line 2 comes again on line 3");
        assertThatThrownBy(() -> table("GEOID,x\n4.8E+10,1\n4.8E+10,2\n")).hasMessageContaining("rounded the ids");
        assertThatThrownBy(() -> table("GEOID,x\na,1,5\n")).hasMessageContaining("more fields");
        assertThatThrownBy(() -> table("fips,x\na,1\n")).hasMessageContainingAll("no column \"GEOID\"", "\"fips\"");
        assertThatThrownBy(() -> table("GEOID,pct_black\na,1\n").column("black"))
                .hasMessageContaining("pct_black");
        assertThatThrownBy(() -> table("GEOID,x\na,1\n").column("x").on(areas("b")))
                .hasMessageContaining("do not fit");
    }
}
