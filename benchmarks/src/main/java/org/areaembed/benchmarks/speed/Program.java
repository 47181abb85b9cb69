package org.areaembed.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.areaembed.benchmarks.Stopwatch;

/** Runs another process, and reads the measurements that it prints as {@link Stopwatch} does. */
final class Program {
    private static final Duration PATIENCE = Duration.ofMinutes(Long.getLong("patience", 15));

    private Program() {}

    static List<Object> java(List<String> flags, String classPath, Object... arguments) {
        List<Object> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java")));
        command.addAll(flags);
        command.addAll(List.of("-cp", classPath));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Throws an {@link IllegalStateException} if it cannot start, fails or takes too long. */
    static Map<String, Double> run(List<?> command) {
        ProcessBuilder builder = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // These two would hold OpenBLAS to a slower kernel than it chooses for itself.
        builder.environment().keySet().removeAll(List.of("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"));
        try {
            Path output = Files.createTempFile("benchmark", ".tsv");
            Process process = builder.redirectOutput(output.toFile()).start();
            try {
                if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                    throw new IllegalStateException("stopped after " + PATIENCE.toMinutes() + " minutes");
                }
                if (process.exitValue() != 0) {
                    throw new IllegalStateException("failed");
                }
                return measurements(Files.readAllLines(output));
            } finally {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                Files.delete(output);
            }
        } catch (IOException e) {
            throw new IllegalStateException("could not be started", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private static Map<String, Double> measurements(List<String> lines) {
        Map<String, Double> measured = new LinkedHashMap<>();
        lines.stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells.length == 2)
                .forEach(cells -> measured.put(cells[0], Double.valueOf(cells[1])));
        return measured;
    }
}
