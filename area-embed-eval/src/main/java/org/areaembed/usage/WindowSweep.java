package org.areaembed.usage;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.charts.LineCharts;
import org.areaembed.map.Picture;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The mean accuracy of each kind of feature alone, at several windows. Immutable and safe to share between threads. */
public final class WindowSweep implements Result {
    private final String heading;
    private final double baseline;
    private final List<Feature> kinds;
    private final List<Integer> windows;
    private final List<Interval> accuracies;
    private final Provenance provenance;

    WindowSweep(Study study, List<Integer> windows) {
        this.heading = study.heading();
        this.baseline = study.baseline();
        this.kinds = study.settings.usedFeatures();
        this.windows = windows;
        this.provenance = study.provenance.then("Sweep(windows=" + windows + ")");
        List<Study.Trial> trials = kinds.stream()
                .flatMap(kind -> windows.stream()
                        .map(window -> new Study.Trial(study.partsOf(kind, window), study.settings.classifier)))
                .toList();
        this.accuracies = study.means("Sweeping", trials);
    }

    /** {@return the windows, in words to each side, from the narrowest up} */
    public List<Integer> windows() {
        return windows;
    }

    /**
     * {@return the accuracy from 0 to 1, averaged over the words}
     *
     * @param kind a kind of feature that the run used
     * @param window one of {@link #windows()}
     * @throws IllegalArgumentException if the sweep lacks the kind or the window
     */
    public Interval accuracy(Feature kind, int window) {
        if (!kinds.contains(kind) || !windows.contains(window)) {
            throw new IllegalArgumentException(
                    "The sweep has " + kinds + " at " + windows + ", but not " + kind + " at " + window);
        }
        return accuracies.get(kinds.indexOf(kind) * windows.size() + windows.indexOf(window));
    }

    /** {@return a line for each kind of feature, and one for the baseline} */
    public Picture chart() {
        Map<String, double[]> series = new LinkedHashMap<>();
        for (Feature kind : kinds) {
            series.put(
                    kind.label(), percentages(window -> accuracy(kind, window).estimate()));
        }
        series.put("baseline", percentages(window -> baseline));
        return Insides.convert(
                new Drawing(
                        LineCharts.draw(
                                heading,
                                "Words to each side (evenly spaced)",
                                windows,
                                Map.of("Accuracy, in percent", series)),
                        provenance.toString()),
                Picture.class);
    }

    /** {@return a row for each kind and window, with the columns features, window, accuracy, accuracy_low and accuracy_high} */
    @Override
    public Table toTable() {
        return Table.ofRows(accuracies.size())
                .text("features", row -> kinds.get(row / windows.size()).label())
                .whole("window", row -> windows.get(row % windows.size()))
                .interval("accuracy", "%.3f", accuracies::get)
                .build();
    }

    /**
     * Writes {@link #toTable()} as CSV.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        toTable().exportCsv(file);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return heading + "\n" + toTable().toString(accuracies.size());
    }

    private double[] percentages(IntToDoubleFunction share) {
        return windows.stream()
                .mapToDouble(window -> 100 * share.applyAsDouble(window))
                .toArray();
    }
}
