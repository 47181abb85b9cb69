package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParseException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.internal.threads.Workers;
import org.areaembed.settings.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ThreadLimitsTest {
    private static final String TABLE = "text,lat,lon\n" + "hello,1.5,2.5\n".repeat(9000) + "bad,north,2.5\n";

    @TempDir
    Path folder;

    @Test
    void rowsAndErrorsAreTheSameUnderEveryLimit() throws IOException {
        Path plain = Files.writeString(folder.resolve("a.csv"), TABLE);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("b.zip")))) {
            for (int member = 0; member < 4; member++) {
                zip.putNextEntry(new ZipEntry(member + ".csv"));
                zip.write(TABLE.getBytes(StandardCharsets.UTF_8));
            }
        }
        Files.writeString(folder.resolve("c.csv"), TABLE + "\"open,1.5,2.5\n");

        List<String> all = heard(Posts.read(folder));
        assertThat(all).hasSize(6 * 9001 + 1).contains("9002 coordinates are not numbers, in file 5");
        assertThat(all.get(all.size() - 1)).contains("c.csv", "unclosed quote");
        for (int threads = 1; threads <= 3; threads++) {
            Pipeline limited = Pipeline.create().threads(threads);
            assertThat(limited.get(() -> heard(Posts.read(folder)))).isEqualTo(all);
            assertThat(limited.get(() -> Posts.read(plain).count())).isEqualTo(9000);
        }
    }

    @Test
    void whatTheSinkThrowsIsNeverTakenForAFaultOfTheFile() throws IOException {
        Posts posts = Posts.read(Files.writeString(folder.resolve("a.json"), "[{\"text\": \"hello\"}]"));
        // Scala and Kotlin throw checked exceptions without declaring them.
        for (Exception own : List.of(new JsonParseException("own"), new IOException(), new NumberFormatException())) {
            for (int threads = 1; threads <= 2; threads++) {
                Pipeline limited = Pipeline.create().threads(threads);
                assertThatThrownBy(
                                () -> limited.run(() -> posts.forEach(post -> ExceptionUtils.asRuntimeException(own))))
                        .isSameAs(own);
            }
        }
    }

    @Test
    void aSinkCanReportTheProgressOfItsOwnTask() throws IOException {
        Posts posts = Posts.read(Files.writeString(folder.resolve("a.csv"), "text\nhello\n"));
        List<Long> reports = new ArrayList<>();
        Pipeline.create().progress((task, done, total) -> reports.add(done)).run(() -> {
            Workers.report("Counting", 0, Progress.UNKNOWN);
            posts.forEach(post -> Workers.report("Counting", 1, Progress.UNKNOWN));
        });
        assertThat(reports).containsExactly(0L, 1L);
    }

    private static List<String> heard(Posts posts) {
        List<String> heard = new ArrayList<>();
        try {
            posts.scan(new Posts.Sink() {
                @Override
                public void accept(Post post, long line) {
                    heard.add(line + " " + post);
                }

                @Override
                public void drop(String reason, long line) {
                    heard.add(line + " " + reason);
                }
            });
        } catch (AreaEmbedException e) {
            heard.add(e.getMessage());
        }
        return heard;
    }
}
