package org.areaembed.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.areaembed.internal.formats.Samples.resource;
import static org.areaembed.internal.formats.Samples.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.areaembed.AreaEmbedException;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The module's tests run in a heap of 256 MB. */
@Tag("slow")
class HostileFilesTest {
    @TempDir
    Path folder;

    @Test
    void streamsARowGroupOfTwiceTheHeap() {
        assertThat(Posts.read(resource("formats/huge-group.parquet")).count()).isEqualTo(600_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "huge-page | one page and the dictionary",
                "huge-dictionary | one page and the dictionary",
                "huge-text | 20,000,000 bytes",
                "huge-list | 200,000 values",
                "empty-rows | 10,000,000 empty rows"
            })
    void refusesAtAStatedLimit(String name, String limit) {
        assertRefused(resource("formats/" + name + ".parquet"), limit);
    }

    /** Without checksums a changed value cannot be noticed, but a post is never lost. */
    @ParameterizedTest
    @ValueSource(strings = {"arrow-none", "arrow-v2", "arrow-list", "arrow-lz4", "arrow-brotli", "duckdb-v2", "polars"})
    void lyingLengthsAndFlippedBytesGiveRowsOrARefusal(String name) throws IOException {
        damage(
                resource("formats/same-posts/" + name + ".parquet"),
                texts -> assertThat(texts).hasSizeLessThanOrEqualTo(28));
    }

    @Test
    void checksumsAreChecked() throws IOException {
        Path parquet = resource("formats/same-posts/arrow-pages.parquet");
        List<String> whole = texts(parquet);
        damage(parquet, texts -> assertThat(texts).isEqualTo(whole));

        Path zstd = folder.resolve("whole.csv.zst");
        try (OutputStream out = new ZstdOutputStream(Files.newOutputStream(zstd)).setChecksum(true)) {
            Files.copy(resource("formats/posts.csv"), out);
        }
        damage(zstd, texts -> assertThat(texts).isEqualTo(whole));
    }

    @Test
    void refusesARowWithoutEnd() throws IOException {
        Path file = folder.resolve("posts.jsonl.zst");
        try (OutputStream out = new ZstdOutputStream(Files.newOutputStream(file))) {
            out.write("{\"text\": \"".getBytes(UTF_8));
            for (int megabyte = 0; megabyte < 1000; megabyte++) {
                out.write("a".repeat(1 << 20).getBytes(UTF_8));
            }
        }

        assertRefused(file, "characters");
    }

    private void damage(Path source, Consumer<List<String>> checkOfWhatIsRead) throws IOException {
        byte[] whole = Files.readAllBytes(source);
        Path file = folder.resolve("damaged-" + source.getFileName());
        for (int position = 8; position < whole.length; position += 3) {
            assertRefused(Files.write(file, Arrays.copyOf(whole, position)), "cut short");
            byte[] flipped = whole.clone();
            flipped[position] ^= (byte) (1 << position % 8);
            // The longest number that Parquet's variable lengths can state.
            byte[] lying = whole.clone();
            System.arraycopy(new byte[] {-2, -1, -1, -1, 7}, 0, lying, position, Math.min(5, whole.length - position));
            for (byte[] damaged : List.of(flipped, lying)) {
                try {
                    checkOfWhatIsRead.accept(texts(Files.write(file, damaged)));
                } catch (AreaEmbedException e) {
                    assertThat(e.getMessage()).doesNotContain("null", "soda");
                }
            }
        }
    }

    private static void assertRefused(Path file, String why) {
        assertThatThrownBy(() -> texts(file))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining(why);
    }
}
