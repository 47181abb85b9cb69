package org.areaembed.benchmarks.speed;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/**
 * Prints a table of times in Markdown, row by row. Arguments: the data folder, then optionally a regular expression that a job's name
 * must match, one that an input's name must match, and the word "alone" to leave out the peers.
 */
public final class Benchmark {
    private static final Set<String> COLUMNS = Set.of(Trial.FIRST, Trial.WARM, Trial.PROCESSOR, Trial.HEAP);

    private final Path data;
    private final Path work = Path.of(System.getProperty("work", "benchmarks/target/work"));
    private final boolean runsPeers;
    private final Map<List<Object>, Map<String, Double>> peerRuns = new HashMap<>();

    private Benchmark(Path data, boolean runsPeers) {
        this.data = data;
        this.runsPeers = runsPeers;
    }

    public static void main(String[] args) {
        if (args.length == 0) {
            System.err.println("Usage: benchmarks/run DATA_FOLDER [JOBS [INPUTS [alone]]]. The jobs are:");
            Jobs.all().forEach(job -> System.err.println("  " + job.name() + " " + job.inputs()));
            System.exit(2);
        }
        Benchmark benchmark = new Benchmark(Path.of(args[0]), args.length < 4);
        System.out.println(
                "| Job | Input | First call | Warm | Processor | Heap | Peer, and its time over our first and warm | Notes |\n|---|---|---|---|---|---|---|---|");
        for (Job<?> job : Jobs.all()) {
            job.inputs().stream()
                    .filter(input -> isChosen(args, 1, job.name()) && isChosen(args, 2, input.name()))
                    .forEach(input -> System.out.println(
                            "| " + job.name() + " | " + input.label + " | " + benchmark.cells(job, input) + " |"));
        }
    }

    private static boolean isChosen(String[] args, int position, String name) {
        return args.length <= position || name.matches("(?i)" + args[position]);
    }

    private String cells(Job<?> job, Input input) {
        List<Object> command = Program.java(
                Stream.concat(job.flags().stream(), input.flags().stream()).toList(),
                System.getProperty("java.class.path"),
                Trial.class.getName(),
                job.name(),
                input,
                data,
                work);
        Map<String, Double> ours;
        try {
            ours = Program.run(command);
            if (ours.isEmpty()) {
                ours = Program.run(command);
            }
        } catch (IllegalStateException e) {
            return "| | | | | It " + e.getMessage() + ".";
        }
        List<String> notes = new ArrayList<>();
        ours.forEach((name, value) -> {
            if (!COLUMNS.contains(name)) {
                notes.add(note(name, value));
            }
        });
        List<String> peers = new ArrayList<>();
        for (Peer peer : runsPeers ? job.peers().getOrDefault(input, List.of()) : List.<Peer>of()) {
            peers.add(compare(peer, new Workload(input, data, work), ours, notes));
        }
        return String.join(
                " | ",
                seconds(ours.get(Trial.FIRST)),
                seconds(ours.get(Trial.WARM)),
                seconds(ours.get(Trial.PROCESSOR)),
                Text.whole(Math.round(ours.getOrDefault(Trial.HEAP, 0.0))) + " MB",
                String.join("; ", peers),
                String.join("; ", notes));
    }

    private String compare(Peer peer, Workload workload, Map<String, Double> ours, List<String> notes) {
        Map<String, Double> theirs;
        try {
            theirs = peerRuns.computeIfAbsent(peer.command().apply(workload), Program::run);
        } catch (IllegalStateException e) {
            return peer.name() + " " + e.getMessage();
        }
        String prefix = peer.key() + ":";
        theirs.forEach((name, value) -> {
            if (name.startsWith(prefix)) {
                notes.add(note(name.substring(prefix.length()).strip(), value));
            }
        });
        Double taken = theirs.get(peer.key());
        return taken == null
                ? ""
                : peer.name() + " " + seconds(taken) + ": "
                        + Stream.of(Trial.FIRST, Trial.WARM)
                                .map(ours::get)
                                .filter(Objects::nonNull)
                                .map(own -> Text.decimal("%.1f×", taken / own))
                                .collect(Collectors.joining(", "));
    }

    /** A name such as "file, MB" ends in its unit. A figure without a unit is there to be compared, and so keeps more digits. */
    private static String note(String name, double value) {
        String[] parts = name.split(", ", 2);
        return parts.length == 2
                ? parts[0] + " " + Text.number(rounded(value, 3)) + " " + parts[1]
                : name + " " + Text.number(rounded(value, 7));
    }

    private static String seconds(@Nullable Double value) {
        return value == null ? "" : Text.number(rounded(value, value < 10 ? 2 : 3)) + " s";
    }

    private static double rounded(double value, int digits) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
                : value;
    }
}
