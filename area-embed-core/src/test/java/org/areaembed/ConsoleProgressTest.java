package org.areaembed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ConsoleProgressTest {
    @Test
    void theTimeLeftFollowsThePaceSoFar() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AtomicLong seconds = new AtomicLong();
        Progress bar = new ConsoleProgress(
                new PrintStream(bytes, true, StandardCharsets.UTF_8), () -> 1_000_000_000 * seconds.getAndAdd(60));
        LongStream.of(0, 10, 80, 100).forEach(done -> bar.update("Work", done, 100));
        assertThat(bytes.toString(StandardCharsets.UTF_8))
                .containsSubsequence("0%\r", "9 min left", "30 s left", "100%    ");
    }

    @Test
    void redrawsOnlyOnChangeAndEndsItsLine() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Progress bar = new ConsoleProgress(new PrintStream(bytes, true, StandardCharsets.UTF_8), () -> 0);
        bar.update("Work", 12_000, Progress.UNKNOWN);
        bar.update("Work", 400, 1000);
        bar.update("Work", 401, 1000);
        bar.update("Work", 1000, 1000);
        assertThat(bytes.toString(StandardCharsets.UTF_8).replaceAll(" +", " "))
                .isEqualTo("\rWork 12,000\rWork [##########...............] 40%\rWork [#########################] 100%"
                        + System.lineSeparator());
    }
}
