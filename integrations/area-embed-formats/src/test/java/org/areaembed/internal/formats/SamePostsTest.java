package org.areaembed.internal.formats;

import static org.areaembed.internal.formats.Samples.posts;
import static org.areaembed.internal.formats.Samples.resource;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The same posts give equal corpora, whichever tool wrote them in whichever format. */
class SamePostsTest {
    private static final Path CSV = resource("formats/posts.csv");

    @TempDir
    static Path folder;

    private static Areas areas;
    private static Corpus expected;

    @BeforeAll
    static void countTheCsvFile() throws IOException {
        String square = """
                {"type": "Feature", "properties": {"id": "%1$s"}, "geometry": {"type": "Polygon",
                 "coordinates": [[[%1$s, 47], [%2$s, 47], [%2$s, 48], [%1$s, 48], [%1$s, 47]]]}}""";
        String both = "{\"type\": \"FeatureCollection\", \"features\": [" + square.formatted(8, 9) + ","
                + square.formatted(9, 10) + "]}";
        areas = Areas.read(Files.writeString(folder.resolve("areas.geojson"), both), "id");
        expected = areas.collect(Posts.read(CSV));
        assertThat(expected.postCount()).isEqualTo(28);
    }

    static List<Path> written() throws IOException {
        try (Stream<Path> files = Files.list(resource("formats/same-posts"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("written")
    void fromEachTool(Path file) {
        assertSame(file);
    }

    @Test
    void underEachCompression() throws IOException {
        assertSame(packed(CSV, "posts.csv.gz", GZIPOutputStream::new));
        assertSame(packed(CSV, "posts.csv.bz2", BZip2CompressorOutputStream::new));
        assertSame(packed(CSV, "posts.csv.xz", out -> new XZOutputStream(out, new LZMA2Options(0))));
        assertSame(packed(CSV, "posts.csv.zst", ZstdOutputStream::new));
    }

    @Test
    void inAZipOrUnderNoEnding() throws IOException {
        for (String name : List.of("pandas.parquet", "openpyxl.xlsx")) {
            Path file = resource("formats/same-posts/" + name);
            assertSame(packed(file, "000000_0", out -> out));
            assertSame(packed(file, name + ".zip", out -> {
                ZipOutputStream zip = new ZipOutputStream(out);
                zip.putNextEntry(new ZipEntry(name));
                return zip;
            }));
        }
    }

    private static void assertSame(Path file) {
        assertThat(described(file)).containsExactlyInAnyOrderElementsOf(described(CSV));
        assertThat(areas.collect(Posts.read(file))).isEqualTo(expected);
    }

    private static List<String> described(Path file) {
        return posts(file).stream().map(post -> post + " by " + post.author()).toList();
    }

    private static Path packed(Path source, String name, IOFunction<OutputStream, OutputStream> packer)
            throws IOException {
        try (OutputStream out = packer.apply(Files.newOutputStream(folder.resolve(name)))) {
            Files.copy(source, out);
        }
        return folder.resolve(name);
    }
}
