package org.areaembed.usage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** The mean accuracy of several sets of features, or of several classifiers, on the same examples. Immutable. */
public final class TrialTable {
    private final String heading;
    private final String varied;
    private final List<String> names;
    private final List<Accuracy> accuracies;

    TrialTable(String heading, String varied, List<String> names, List<Accuracy> accuracies) {
        this.heading = heading;
        this.varied = varied;
        this.names = List.copyOf(names);
        this.accuracies = accuracies;
    }

    /** The rows, as they are printed. */
    public List<String> names() {
        return names;
    }

    public Accuracy accuracy(String name) {
        if (!names.contains(name)) {
            throw new IllegalArgumentException(Check.unknown("row", name, names));
        }
        return accuracies.get(names.indexOf(name));
    }

    /** The row of the highest accuracy, which is a little flattered by having been chosen. */
    public String best() {
        return names.get(
                Dense.largest(accuracies.stream().mapToDouble(Accuracy::value).toArray()));
    }

    /** As CSV. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of(varied, "accuracy", "low", "high"),
                names.stream()
                        .map(name -> List.of(
                                name,
                                accuracy(name).value(),
                                accuracy(name).low(),
                                accuracy(name).high())));
    }

    @Override
    public String toString() {
        return heading + "\n"
                + Text.table(
                        "lrr",
                        Stream.concat(
                                        Stream.of(List.of(varied, "accuracy", "95% interval")),
                                        names.stream()
                                                .map(name -> List.of(
                                                        name,
                                                        UsageText.percent(
                                                                accuracy(name).value()),
                                                        UsageText.interval(accuracy(name)))))
                                .toList());
    }
}
