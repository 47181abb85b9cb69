package org.areaembed.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsTest {
    @Test
    void theManualsTableHasARowForEachJobAndInput() throws IOException {
        List<String> rows =
                Files.readAllLines(Path.of(System.getProperty("areaembed.root"), "docs/reference/benchmarks.md"))
                        .stream()
                        .filter(line -> line.contains(" MB |"))
                        .map(line -> String.join(
                                        "|", List.of(line.split("\\|", -1)).subList(1, 3))
                                .strip())
                        .toList();

        assertThat(rows)
                .containsExactlyElementsOf(Jobs.all().stream()
                        .flatMap(job -> job.inputs().stream().map(input -> job.name() + " | " + input.label))
                        .toList());
    }

    @Tag("slow")
    @Test
    void aTrialMakesItsFilesInOneJvmAndIsTimedInTheNext(@TempDir Path work) {
        List<Object> command = Program.java(
                List.of(),
                System.getProperty("java.class.path"),
                Trial.class.getName(),
                "collect",
                Input.SAMPLE,
                work,
                work);

        assertThat(Program.run(command)).isEmpty();
        Map<String, Double> measured = Program.run(command);

        assertThat(measured).containsOnlyKeys(Trial.FIRST, Trial.WARM, Trial.PROCESSOR, Trial.HEAP, "tokens");
        assertThat(measured.get("tokens")).isEqualTo((double)
                new Workload(Input.SAMPLE, work, work).corpus().tokenCount());
    }
}
