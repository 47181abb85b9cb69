package org.areaembed.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.areaembed.internal.io.Samples.resource;
import static org.areaembed.internal.io.Samples.texts;
import static org.areaembed.internal.io.Samples.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The module's tests run in a heap of 256 MB. */
@Tag("slow")
class HostileFilesTest {
    private static final String HEADER = "<row><c t='inlineStr'><is><t>text</t></is></c></row>";
    private static final String FIRST_STRING = "<row><c t='s'><v>0</v></c></row>";

    /** A part of a file: its start, so many pieces, and its end. */
    private record Part(String start, int count, IntFunction<String> piece, String end) {
        void writeTo(OutputStream out) throws IOException {
            OutputStream buffered = new BufferedOutputStream(out);
            buffered.write(start.getBytes(UTF_8));
            for (int index = 0; index < count; index++) {
                buffered.write(piece.apply(index).getBytes(UTF_8));
            }
            buffered.write(end.getBytes(UTF_8));
            buffered.flush();
        }
    }

    @TempDir
    Path folder;

    @Test
    void aFlippedByteOrACutNeverChangesTheRows() throws IOException {
        assertSameOrRefused("a.xlsx", Files.readAllBytes(resource("formats/cells.xlsx")), Samples::rows);
        assertSameOrRefused("a.csv.xz", xz(new Part("text\n", 50, row -> "soda " + row + "\n", "")), Samples::texts);
        assertSameOrRefused("a.zip", zip(Map.of("a.csv", "text\nsoda", "b.csv", "text\npop")), Samples::texts);
        for (String kind : List.of("zip64", "deflate64", "bzip2")) {
            assertSameOrRefused("a.zip", Files.readAllBytes(resource("formats/" + kind + ".zip")), Samples::texts);
        }
    }

    @Test
    void readsAWorkbookOfHalfAMillionPosts() throws IOException {
        Path file = workbook(
                sheet(500_000, row -> "<row><c t='s'><v>" + row + "</v></c></row>"),
                strings(
                        500_000,
                        row -> "<si><t>a post of the usual length, or a little less, number " + row + "</t></si>"));

        assertThat(Posts.read(file).count()).isEqualTo(500_000);
    }

    @Test
    void refusesWorkbooksThatWouldFillTheHeap() throws IOException {
        Part first = sheet(1, row -> FIRST_STRING);
        Part one = strings(1, row -> "<si><t>soda</t></si>");
        String long1000 = "a".repeat(1000);

        assertRefused(workbook(first, strings(3_000_000, row -> "<si><t>" + row + "</t></si>")), "-Xmx");
        assertRefused(workbook(first, new Part("<sst><si><t>", 300_000, row -> long1000, "</t></si></sst>")), "8 MB");
        assertRefused(workbook(sheet(1, row -> "<row><c t='s'><v>2000000000</v></c></row>"), one), "damaged");
        assertRefused(workbook(sheet(1, row -> "<row><c r='ZZZZZZ1'/></row>"), one), "damaged");
        assertRefused(workbook(sheet(2_000_000, row -> "<row/>"), one), "1,048,576 rows");
        assertRefused(workbook(sheet(100_000, row -> "<row><c r='XFD1'/></row>"), one), "empty ones included");
        assertRefused(workbook(sheet(1_000_000, row -> "<a>"), one), "damaged");
    }

    @Test
    void aWorkbookResolvesNoOutsideEntity() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden");
        String declared = "<!DOCTYPE sst [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><sst><si><t>&e;</t></si></sst>";

        assertRefused(workbook(sheet(1, row -> FIRST_STRING), new Part(declared, 0, row -> "", "")), "damaged");
    }

    @Test
    void readsTheDictionaryOfXzsBestLevelButNoHugeOne() throws IOException {
        byte[] small = xz(new Part("text\nsoda\n", 0, row -> "", ""));

        assertThat(texts(withDictionary(small, 28))).containsExactly("soda");
        assertRefused(withDictionary(small, 36), "-Xmx");
    }

    @Test
    void refusesARowWithoutEnd() throws IOException {
        String letters = "a".repeat(1000);
        Part endless = new Part("text\n", 100_000, row -> letters, "");

        assertRefused(Files.write(folder.resolve("a.csv.xz"), xz(endless)), "20,000,000 characters");
        assertRefused(zipped("a.zip", Map.of("a.csv", endless)), "20,000,000 characters");
    }

    @Test
    void refusesATableThatWouldFillTheHeap() throws IOException {
        Path file = zipped("a.zip", Map.of("a.csv", new Part("id,a,b\n", 5_000_000, row -> row + ",1,2\n", "")));

        assertThatThrownBy(() -> AreaTable.read(file, "id"))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("-Xmx");
    }

    @Test
    void refusesAZipWhoseDirectoryWouldFillTheHeap() throws IOException {
        Path file = folder.resolve("many.zip");
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int entry = 0; entry < 200_000; entry++) {
                zip.putNextEntry(new ZipEntry(entry + ".csv"));
            }
        }

        assertRefused(file, "its list of files has over");
    }

    private void assertSameOrRefused(String name, byte[] whole, Function<Path, Object> reader) throws IOException {
        Path file = Files.write(folder.resolve(name), whole);
        Object expected = reader.apply(file);
        for (int position = 4; position < whole.length; position += 1 + whole.length / 1000) {
            byte[] flipped = whole.clone();
            flipped[position] ^= (byte) (1 << position % 8);
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, position))) {
                try {
                    assertThat(reader.apply(Files.write(file, damaged)))
                            .as(name + " at " + position)
                            .isEqualTo(expected);
                } catch (AreaEmbedException e) {
                    assertThat(e.getMessage()).doesNotContain("null", "UTF-8", "soda");
                }
            }
        }
    }

    private static void assertRefused(Path file, String why) {
        assertThatThrownBy(() -> texts(file))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining(why);
    }

    /** The block's header of 12 bytes states the dictionary's size in its fifth: 28 is 64 MB, and 36 is 1 GB. */
    private Path withDictionary(byte[] xz, int code) throws IOException {
        xz[16] = (byte) code;
        CRC32 checksum = new CRC32();
        checksum.update(xz, 12, 8);
        ByteBuffer.wrap(xz).order(ByteOrder.LITTLE_ENDIAN).putInt(20, (int) checksum.getValue());
        return Files.write(folder.resolve("a.csv.xz"), xz);
    }

    private static byte[] xz(Part content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new XZOutputStream(bytes, new LZMA2Options(0)) {
            // A flush would end the block.
            @Override
            public void flush() {}
        }) {
            content.writeTo(out);
        }
        return bytes.toByteArray();
    }

    private static Part sheet(int rows, IntFunction<String> row) {
        return new Part("<worksheet><sheetData>" + HEADER, rows, row, "</sheetData></worksheet>");
    }

    private static Part strings(int count, IntFunction<String> string) {
        return new Part("<sst>", count, string, "</sst>");
    }

    private Path workbook(Part sheet, Part strings) throws IOException {
        Function<String, Part> whole = text -> new Part(text, 0, row -> "", "");
        String types = "<Types><Override PartName='/xl/sharedStrings.xml' ContentType="
                + "'application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml'/></Types>";
        String book = "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                + "<sheets><sheet name='a' r:id='1'/></sheets></workbook>";
        String links = "<Relationships><Relationship Id='1' Target='worksheets/a.xml'/></Relationships>";
        return zipped(
                "a.xlsx",
                Map.of(
                        "[Content_Types].xml", whole.apply(types),
                        "xl/workbook.xml", whole.apply(book),
                        "xl/_rels/workbook.xml.rels", whole.apply(links),
                        "xl/worksheets/a.xml", sheet,
                        "xl/sharedStrings.xml", strings));
    }

    private Path zipped(String name, Map<String, Part> parts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, Part> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                part.getValue().writeTo(zip);
            }
        }
        return file;
    }
}
