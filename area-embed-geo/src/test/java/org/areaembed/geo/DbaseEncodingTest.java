package org.areaembed.geo;

import static org.areaembed.geo.Fixtures.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DbaseEncodingTest {
    @TempDir
    Path folder;

    private Path write(String name, Charset charset, String cpg, int header) throws IOException {
        byte[] dbf = Shapefiles.dbf(charset, name);
        dbf[29] = (byte) header;
        Files.write(folder.resolve("a.dbf"), dbf);
        Files.writeString(folder.resolve("a.cpg"), cpg);
        return Files.write(
                folder.resolve("a.shp"),
                Shapefiles.shp(5, List.of(List.<double[]>of(Shapefiles.clockwise(0, 0, 1, 1)))));
    }

    @ParameterizedTest
    @CsvSource({
        "Doña Ana, windows-1252, '', 0x03",
        "Doña Ana, windows-1252, System, 0x57",
        "Doña Ana, UTF-8, '', 0",
        "Doña Ana, UTF-8, utf 8, 0x57",
        "Doña Ana, IBM850, OEM 850, 0",
        "Łódź, ISO-8859-2, 28592, 0",
        "Œuf, ISO-8859-15, ISO 8859-15, 0",
        "Омск, windows-1251, ANSI 1251, 0",
        "Омск, IBM866, '', 0x26",
        "Омск, KOI8-R, 20866, 0",
        "北山县, GBK, 936, 0",
        "北山县, GBK, '', 0x4d",
        "東京, Shift_JIS, SJIS, 0",
        "東京, Shift_JIS, Shift_JIS, 0",
        "서울, EUC-KR, EUC-KR, 0",
        "plain, US-ASCII, Klingon, 0"
    })
    void aStatedEncodingIsUsed(String name, Charset charset, String cpg, int header) throws IOException {
        assertThat(Areas.read(write(name, charset, cpg, header), "NAME").ids()).containsExactly(name);
    }

    @ParameterizedTest
    @CsvSource({"Doña Ana, ''", "Le Vrai Café, ''", "Doña Ana, System", "Doña Ana, UTF-8", "Doña Ana, Klingon"})
    void noOtherIsGuessed(String name, String cpg) throws IOException {
        Path file = write(name, StandardCharsets.ISO_8859_1, cpg, 0);
        assertThat(Areas.read(file, "ID").ids()).containsExactly("1");
        assertThatThrownBy(() -> Areas.read(file, "NAME"))
                .hasMessageContainingAll("a.shp", "\"NAME\"", "encoding(charset)");
    }

    @Test
    void theErrorComesOnlyOnceTheTextIsNeeded() {
        Path file = resource("cases/gbk-no-cpg.shp");
        Areas areas = Areas.read(file, "id");
        assertThat(areas.table().ids()).containsExactly("1");
        assertThat(areas.mergedBy("id").ids()).containsExactly("1");
        assertThatThrownBy(() -> areas.property("1", "name")).hasMessageContaining("encoding(charset)");
        assertThatThrownBy(() -> areas.where("name", "x")).hasMessageContaining("encoding(charset)");
        assertThat(areas.table().toString()).contains("without name", "encoding(charset)");
        assertThatThrownBy(() -> areas.save(folder.resolve("a.geojson"))).hasMessageContaining("encoding(charset)");
        assertThat(Areas.reader()
                        .encoding(Charset.forName("GBK"))
                        .read(file, "id")
                        .property("1", "name"))
                .isEqualTo("北山县");
    }

    @Test
    void halfACharacterAtTheEndOfAColumnIsDropped() throws IOException {
        assertThat(Areas.read(write("Le Vrai Café", StandardCharsets.UTF_8, "UTF-8", 0), "NAME")
                        .ids())
                .containsExactly("Le Vrai Caf");
    }

    @Test
    void readsOddNamesOfColumnsAndEncodings() {
        assertThat(Areas.read(resource("cases/name-garbage-cpg.shp"), "NAME").ids())
                .containsExactly("Zürich");
        assertThat(Areas.read(resource("cases/cpg-big-5.shp"), "name").ids()).containsExactly("北山縣");
        Areas twice = Areas.read(resource("cases/same-column-twice.shp"), "id");
        assertThat(List.of(twice.property("1", "pop_2020_a"), twice.property("1", "pop_2020_a_2")))
                .containsExactly("1", "2");
    }
}
