package org.areaembed.shares;

import java.util.List;
import java.util.Locale;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The words or variants that changed, from {@link ChangeFinder}. Every list has the clearest change first. Immutable. */
public final class Changes implements Result {
    private static final int PRINTED = 10;

    private final List<Change> found;
    private final int tested;
    private final String heading;
    private final String basis;
    private final Provenance provenance;

    Changes(List<Change> found, int tested, String kind, double rate, Series series, Provenance provenance) {
        this.found = found;
        this.tested = tested;
        this.provenance = provenance;
        heading = (found.isEmpty() ? "None" : Text.whole(found.size())) + " of " + Text.count(tested, kind)
                + (series.size() == 2 ? " changed " : " changed steadily ") + series.span()
                + ", at a false discovery rate of " + Text.number(100 * rate) + "%.";
        basis = series.basis();
    }

    /** {@return all the changes} */
    public List<Change> list() {
        return found;
    }

    /** {@return the forms that rose, in one region or everywhere} */
    public List<String> rose() {
        return formsThat(Change.Direction.ROSE);
    }

    /** {@return the forms that fell, in one region or everywhere} */
    public List<String> fell() {
        return formsThat(Change.Direction.FELL);
    }

    /** {@return the forms that rose in one part of the map and fell in another} */
    public List<String> moved() {
        return formsThat(Change.Direction.MOVED);
    }

    /** {@return the variables of which some variant changed} There are none if words were searched. */
    public List<VariantSet> variables() {
        return found.stream()
                .flatMap(change -> change.variable().stream())
                .distinct()
                .toList();
    }

    /** {@return how many forms had enough users to be tested} */
    public int tested() {
        return tested;
    }

    /** {@return a sentence on who was counted, such as how many authors are in several periods} */
    public String basis() {
        return basis;
    }

    /** {@return a row for each change} The columns are form, variable, direction, factor, rose_near, fell_near, score and false_discovery_rate. */
    @Override
    public Table toTable() {
        return Table.of(found)
                .text("form", Change::form)
                .text(
                        "variable",
                        change -> change.variable().map(VariantSet::toString).orElse(""))
                .text("direction", change -> change.direction().name().toLowerCase(Locale.ROOT))
                .number("factor", "%,.3f", Change::factor)
                .text("rose_near", change -> change.roseNear().orElse(""))
                .text("fell_near", change -> change.fellNear().orElse(""))
                .number("score", "%.0f", Change::score)
                .number("false_discovery_rate", "%.3f", Change::falseDiscoveryRate)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        Table shown = variables().isEmpty()
                ? toTable().select("form", "direction", "factor", "rose_near", "fell_near", "score")
                : toTable().select("form", "variable", "direction", "factor", "rose_near", "fell_near", "score");
        return heading + "\n" + (found.isEmpty() ? "" : shown.toString(PRINTED) + "\n") + basis;
    }

    private List<String> formsThat(Change.Direction direction) {
        return found.stream()
                .filter(change -> change.direction() == direction)
                .map(Change::form)
                .toList();
    }
}
