package org.areaembed.internal.io;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.areaembed.internal.io.Samples.resource;
import static org.areaembed.internal.io.Samples.texts;
import static org.areaembed.internal.io.Samples.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.Variants;
import org.areaembed.text.Gazetteer;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFilesTest {
    private static final List<Consumer<Path>> READERS = List.of(
            Samples::texts, file -> AreaTable.read(file, "id"), Variants::read, Gazetteer::read, DialectTerms::read);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "d0cf11e0a1b11ae1, .xls",
        "24464c3240282329, SPSS",
        "3c73746174615f6474613e, Stata",
        "72020100, Stata",
        "800495, pickle",
        "377abcaf271c, 7z",
        "526172211a0701, RAR",
        "255044462d312e37, PDF",
        "53514c69746520666f726d6174203300, SQLite",
        "89504e470d0a1a0a, PNG",
        "ffd8ffe0, JPEG",
        "1f8b08, must end in .gz",
        "fd377a585a00, must end in .xz",
        "28b52ffd, must end in .zst",
        "41524541454d4244, load"
    })
    void everyReaderCallsAFileWhatItsFirstBytesSay(String start, String called) throws IOException {
        assertCalled(
                Files.write(
                        folder.resolve("data.csv"), Arrays.copyOf(HexFormat.of().parseHex(start), 200)),
                called);
    }

    @ParameterizedTest
    @CsvSource({"posts.rds, readRDS", "posts.RData, R workspace", "posts.feather, Feather"})
    void callsRsFilesWhatTheyAre(String name, String called) {
        assertCalled(resource("formats/" + name), called);
    }

    @Test
    void looksIntoAZipUnderAnotherName() throws IOException {
        Path file = folder.resolve("data");
        assertCalled(Files.write(file, zip(Map.of("[Content_Types].xml", "", "word/document.xml", ""))), "Word");
        assertCalled(Files.write(file, zip(Map.of("posts.csv", "text"))), "must end in .zip");
    }

    @Test
    void saysWhenTheNameIsWrong() throws IOException {
        assertCalled(Files.write(folder.resolve("a.csv.gz"), zip(Map.of("a.csv", "text"))), "but it is a zip archive");
        assertCalled(Files.writeString(folder.resolve("b.csv.gz"), "text\nsoda and pop"), "gzip, but it is not");
        assertCalled(Files.copy(resource("formats/posts.feather"), folder.resolve("c.zip")), "Feather");
    }

    @Test
    void callsAnyOtherBinaryFileThat() throws IOException {
        byte[] noise = new byte[1000];
        new Random(1).nextBytes(noise);

        assertCalled(Files.write(folder.resolve("noise"), noise), "binary file of an unknown kind");
    }

    @ParameterizedTest
    @CsvSource({"posts.parquet, Parquet", "reddit.zst, Zstandard"})
    void namesTheModuleThatIsMissing(String name, String format) {
        assertThatThrownBy(() -> texts(resource("cases/" + name)))
                .hasMessageContainingAll(format, "org.areaembed:area-embed-formats", "-Pformats");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PAR1", "PAR1\u00e4", "ORC", "BM", "PK", "BZh9", "ID3", "RIFF", "X"})
    void textMayBeginAsABinaryFileDoes(String column) throws IOException {
        assertThat(texts(Files.writeString(folder.resolve("posts.csv"), column + ",text\n1,soda and pop\n")))
                .containsExactly("soda and pop");
    }

    @Test
    void utf16WithoutAMarkIsTextOnceItIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("posts.csv"), "text\nsoda", UTF_16LE);

        assertThatThrownBy(() -> texts(file)).hasMessageContaining("UTF-16");
        assertThat(Posts.read(file).encoding(UTF_16LE).count()).isEqualTo(1);
    }

    private static void assertCalled(Path file, String called) {
        for (Consumer<Path> reader : READERS) {
            assertThatThrownBy(() -> reader.accept(file))
                    .isInstanceOf(AreaEmbedException.class)
                    .hasMessageContaining(called)
                    .hasMessageNotContaining("UTF-8");
        }
    }
}
