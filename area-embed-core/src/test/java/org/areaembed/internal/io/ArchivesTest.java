package org.areaembed.internal.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.areaembed.internal.io.Samples.resource;
import static org.areaembed.internal.io.Samples.rows;
import static org.areaembed.internal.io.Samples.texts;
import static org.areaembed.internal.io.Samples.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class ArchivesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"zip64", "deflate64", "bzip2"})
    void readsWhatUnzipReads(String kind) {
        assertThat(texts(resource("formats/" + kind + ".zip"))).hasSize(100).containsOnly("soda");
    }

    @Test
    void readsAZipThatWasWrittenToAPipe() {
        assertThat(texts(resource("cases/infozip-piped.zip"))).containsExactly("a", "b");
        assertThat(rows(resource("cases/infozip-piped.zip"))).hasSize(3);
    }

    @Test
    void saysWhyItCannotUnpackAZip() {
        assertThatThrownBy(() -> texts(resource("formats/password.zip"))).hasMessageContaining("with a password");
        assertThatThrownBy(() -> texts(resource("formats/lzma.zip"))).hasMessageContaining("compressed with LZMA");
    }

    @Test
    void aDamagedEntryIsAnError() {
        assertThatThrownBy(() -> texts(resource("cases/hole.zip")))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aDamagedDirectoryIsNotTakenForAShortOne() throws IOException {
        byte[] bytes = zip(Map.of("a.csv", "text\na", "b.csv", "text\nb"));
        bytes[new String(bytes, ISO_8859_1).lastIndexOf("PK\1\2")] = 0;
        Path file = Files.write(folder.resolve("posts.zip"), bytes);

        assertThatThrownBy(() -> texts(file)).hasMessageContaining("damaged");
    }

    @Test
    void findsTheTableBesideItsMetadata() throws IOException {
        Path bank = write(Map.of(
                "API_POP.csv", "id,v\na,1",
                "Metadata_Country_API_POP.csv", "id,region\na,north",
                "indicators.csv", "code,label\nv,People",
                "guide.pdf", "%PDF-1.4"));

        assertThat(AreaTable.read(resource("cases/acs-download.zip"), "GEO_ID").ids())
                .containsExactly("01001", "01003");
        assertThat(rows(bank)).containsExactly(List.of("id", "v"), List.of("a", "1"));
    }

    @Test
    void ofTwoTablesOneMustBeNamed() throws IOException {
        Path file = write(Map.of("2019.csv", "id,text\na,old", "new/2020.csv", "id,text\na,new"));

        assertThatThrownBy(() -> rows(file)).hasMessageContainingAll("2 tables", "new/2020.csv", "Name one");
        assertThat(rows(file.resolve("new/2020.csv")).get(1)).containsExactly("a", "new");
        assertThat(texts(file.resolve("2019.csv"))).containsExactly("old");
        assertThatThrownBy(() -> rows(file.resolve("2021.csv"))).hasMessageContainingAll("no such file", "2019.csv");
    }

    @Test
    void anyTextMayBeTheOnlyFileOfAZip() throws IOException {
        Path file = write(Map.of("words.txt", "soda", "README.md", "About", "__MACOSX/._words.txt", ""));

        assertThat(InputFile.read(file, BufferedReader::readLine)).isEqualTo("soda");
    }

    @Test
    void readsEveryStreamOfAnXzFile() throws IOException {
        Path file = folder.resolve("posts.csv.xz");
        try (OutputStream out = Files.newOutputStream(file)) {
            for (String part : List.of("text\nsoda\n", "pop\n")) {
                XZOutputStream xz = new XZOutputStream(out, new LZMA2Options(0));
                xz.write(part.getBytes(UTF_8));
                xz.finish();
            }
        }

        assertThat(texts(file)).containsExactly("soda", "pop");
    }

    @Test
    void leavesOutWhatAJobHasNotFinished() {
        assertThat(texts(resource("cases/job"))).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a/_temporary/0/part-0.csv",
                ".spark-staging-1/part-0.csv",
                "_spark_metadata/0",
                "_common_metadata",
                "_committed_123",
                "_tmp.000000_0",
                "out_$folder$",
                "posts.csv.crdownload",
                "posts.csv.part",
                "posts.csv.download/posts.csv",
                "~$posts.xlsx",
                ".~lock.posts.csv#",
                "posts.csv~",
                "posts.csv.tmp",
                "posts.csv:Zone.Identifier"
            })
    void knowsLitter(String name) {
        assertThat(Archives.isLitter(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"_anna_.json", "./part-0.csv", "tmp/posts.csv", "a.part1.csv", "#pop.csv", "000000_0"})
    void takesNoDataForLitter(String name) {
        assertThat(Archives.isLitter(name)).isFalse();
    }

    @Test
    void refusesADeltaTable() throws IOException {
        Files.createDirectory(folder.resolve("_delta_log"));

        assertThatThrownBy(() -> texts(folder)).hasMessageContaining("Delta table");
    }

    private Path write(Map<String, String> files) throws IOException {
        return Files.write(folder.resolve("download.zip"), zip(files));
    }
}
