package org.areaembed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class ConsoleProgressTest {
    @Test
    void redrawsOnlyOnChangeAndEndsItsLine() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Progress bar = new ConsoleProgress(new PrintStream(bytes, true, StandardCharsets.UTF_8));
        bar.update("Work", 12_000, Progress.UNKNOWN);
        bar.update("Work", 400, 1000);
        bar.update("Work", 401, 1000);
        bar.update("Work", 1000, 1000);
        assertThat(bytes.toString(StandardCharsets.UTF_8).replaceAll(" +", " "))
                .isEqualTo("\rWork 12,000\rWork [##########...............] 40%\rWork [#########################] 100%"
                        + System.lineSeparator());
    }
}
