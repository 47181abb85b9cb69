package org.areaembed.eval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.spatial.AreaValues;

/** A comparison as CSV files. */
final class ComparisonFiles {
    private ComparisonFiles() {}

    static void writeMethods(Comparison comparison, Path file) {
        List<String> header = List.of(
                "method",
                "held_out_r2",
                "gain",
                "gain_low",
                "gain_high",
                "block_r2",
                "in_sample_r2",
                "aic",
                "fitted",
                "rank",
                "dimensions",
                "targets",
                "note",
                "made_by");
        String warning = comparison.isTooThin() ? "The data is too thin for this task." : "";
        Stream<List<?>> scored = comparison.scores().stream()
                .map(row -> List.of(
                        row.method(),
                        row.heldOutR2(),
                        row.gain().estimate(),
                        row.gain().low(),
                        row.gain().high(),
                        row.blockR2(),
                        row.inSampleR2(),
                        row.aic(),
                        row.fitted(),
                        row.rank(),
                        row.dimensions(),
                        comparison.targets().size(),
                        warning,
                        row.description() + "; " + comparison.provenance()));
        Stream<Comparison.Note> verdict =
                comparison.scores().isEmpty() ? Stream.of(new Comparison.Note("", warning)) : Stream.empty();
        CsvOutput.write(
                file,
                header,
                Stream.concat(
                        scored,
                        Stream.concat(verdict, comparison.failedMethods().stream())
                                .map(note -> noteRow(header, "method", note))));
    }

    static void writeTargets(Comparison comparison, Path file) {
        List<String> header =
                List.of("method", "target", "uses", "areas", "held_out_r2", "block_r2", "in_sample_r2", "aic", "note");
        Stream<Comparison.Note> notes = Stream.of(comparison.skipped(), comparison.flagged(), comparison.failures())
                .flatMap(List::stream);
        Stream<List<?>> scored = comparison.scores().stream()
                .flatMap(method -> comparison.targetScores(method.method()).stream())
                .map(row -> List.of(
                        row.method(),
                        row.target(),
                        row.uses(),
                        row.areas(),
                        row.heldOutR2(),
                        row.blockR2(),
                        row.inSampleR2(),
                        row.aic(),
                        ""));
        CsvOutput.write(file, header, Stream.concat(scored, notes.map(note -> noteRow(header, "target", note))));
    }

    static void writePredictions(Comparison comparison, String method, List<String> ids, Path file) {
        // Fails for an unknown method even if there is no target.
        comparison.score(method);
        List<double[]> columns = comparison.targets().stream()
                .map(target -> comparison.predictions(method, target).toArray())
                .toList();
        AreaValues any = comparison.predictions(method, comparison.targets().get(0));
        CsvOutput.write(
                file,
                Stream.of(List.of("id"), comparison.targets(), List.of("borrowed", "thin"))
                        .flatMap(List::stream)
                        .toList(),
                IntStream.range(0, ids.size()).mapToObj(area -> {
                    String id = ids.get(area);
                    boolean hasPosts = any.evidence(id).orElseThrow() > 0;
                    List<Object> row = new ArrayList<>(List.of(id));
                    columns.forEach(column -> row.add(column[area]));
                    row.addAll(List.of(!hasPosts && any.has(id), hasPosts && any.isThin(id)));
                    return row;
                }));
    }

    private static List<?> noteRow(List<String> header, String nameColumn, Comparison.Note note) {
        return header.stream()
                .map(column -> column.equals(nameColumn) ? note.name() : column.equals("note") ? note.reason() : "")
                .toList();
    }
}
