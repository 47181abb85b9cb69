package org.areaembed.usage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.charts.LineCharts;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;

/** The mean accuracy of each kind of feature alone, at several windows. Immutable. */
public final class WindowSweep {
    private final String heading;
    private final double baseline;
    private final List<Feature> kinds;
    private final List<Integer> windows;
    private final List<Accuracy> accuracies;
    private final String provenance;

    WindowSweep(Study study, List<Integer> windows, String provenance) {
        this.heading = Trials.heading(study);
        this.baseline = 1.0 / study.writings.groups().size();
        this.kinds = study.settings.usedFeatures();
        this.windows = windows;
        this.provenance = provenance;
        this.accuracies = Trials.means(
                study,
                "Sweeping",
                kinds.stream()
                        .flatMap(kind -> windows.stream()
                                .map(window -> new Study.Trial(study.partsOf(kind, window), study.settings.classifier)))
                        .toList());
    }

    public List<Integer> windows() {
        return windows;
    }

    public Accuracy accuracy(Feature kind, int window) {
        if (!kinds.contains(kind) || !windows.contains(window)) {
            throw new IllegalArgumentException(
                    "The sweep has " + kinds + " at " + windows + ", but not " + kind + " at " + window);
        }
        return accuracies.get(kinds.indexOf(kind) * windows.size() + windows.indexOf(window));
    }

    /** The window of a kind's highest accuracy. */
    public int bestWindow(Feature kind) {
        return windows.get(Dense.largest(percentages(kind)));
    }

    public Picture chart() {
        Map<String, double[]> series = new LinkedHashMap<>();
        kinds.forEach(kind -> series.put(kind.label(), percentages(kind)));
        series.put(
                "baseline",
                windows.stream().mapToDouble(window -> 100 * baseline).toArray());
        return Insides.convert(
                new Drawing(
                        LineCharts.draw(
                                heading,
                                "Words to each side (evenly spaced)",
                                windows,
                                Map.of("Accuracy, in percent", series)),
                        provenance),
                Picture.class);
    }

    /** As CSV, with a row for each kind and window. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of("features", "window", "accuracy", "low", "high"),
                kinds.stream()
                        .flatMap(kind -> windows.stream().map(window -> {
                            Accuracy accuracy = accuracy(kind, window);
                            return List.of(kind.label(), window, accuracy.value(), accuracy.low(), accuracy.high());
                        })));
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("window"), windows.stream().map(String::valueOf))
                .toList());
        kinds.forEach(kind -> rows.add(Stream.concat(
                        Stream.of(kind.label()),
                        windows.stream()
                                .map(window ->
                                        UsageText.percent(accuracy(kind, window).value())))
                .toList()));
        return heading + "\n" + Text.table("l" + "r".repeat(windows.size()), rows);
    }

    private double[] percentages(Feature kind) {
        return windows.stream()
                .mapToDouble(window -> 100 * accuracy(kind, window).value())
                .toArray();
    }
}
