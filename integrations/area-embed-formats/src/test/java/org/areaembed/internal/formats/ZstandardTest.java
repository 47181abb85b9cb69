package org.areaembed.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.areaembed.internal.formats.Samples.resource;
import static org.areaembed.internal.formats.Samples.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZstandardTest {
    @Test
    void aWindowOfTwoGigabytesNeedsNoHeap() {
        assertThat(texts(resource("cases/reddit.zst")))
                .contains("some words 4")
                .isEqualTo(texts(resource("cases/reddit.jsonl")));
    }

    @Test
    void readsEveryFrame(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("posts.csv.zst"), Zstd.compress("text\nsoda\n".getBytes(UTF_8)));
        Files.write(file, Zstd.compress("pop\n".getBytes(UTF_8)), StandardOpenOption.APPEND);

        assertThat(texts(file)).containsExactly("soda", "pop");
    }
}
