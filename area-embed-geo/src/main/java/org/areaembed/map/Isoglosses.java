package org.areaembed.map;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.corpus.VariantSet;
import org.areaembed.geo.Areas;
import org.areaembed.internal.contours.Contours;
import org.areaembed.internal.geojson.Feature;
import org.areaembed.internal.layers.VariantLayer;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.shares.Shares;

/**
 * The isoglosses of one or more variables, as {@link AreaMap#isoglosses(Shares)} draws them. A line needs evidence on both
 * sides: place must matter for the variable, and each of the two variants must be sure of its lead somewhere in its own patch.
 * A patch that rests on a single area needs 50 people there.
 * Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Shares drink = ShareModel.create().fit(VariantSet.of("soda", "pop"), corpus);
 * Isoglosses.of(areas, drink).save(Path.of("isoglosses.geojson"));
 * }</pre>
 */
public final class Isoglosses implements Result {
    private static final int ROWS_SHOWN = 20;

    private final List<Shares> variables;

    /** For each variable. */
    private final List<List<Isogloss>> found;

    private Isoglosses(List<Shares> variables, List<List<Isogloss>> found) {
        this.variables = variables;
        this.found = found;
    }

    /**
     * Traces one variable's isoglosses.
     *
     * @param areas the areas of the corpus, or a selection of them
     * @param shares the variable's shares
     * @return an isogloss for each two variants that border on each other, which may be none
     * @throws IllegalArgumentException if the shares were not made for these areas
     */
    public static Isoglosses of(Areas areas, Shares shares) {
        return of(areas, List.of(shares));
    }

    /**
     * Traces the isoglosses of many variables.
     *
     * @param areas the areas of the corpus, or a selection of them
     * @param variables the shares of each
     * @return the isoglosses, in the order of the variables
     * @throws IllegalArgumentException if there is no variable, or one was not made for these areas
     */
    public static Isoglosses of(Areas areas, List<Shares> variables) {
        List<Shares> all = checked(variables, areas);
        List<List<Isogloss>> found = new ArrayList<>(Collections.nCopies(all.size(), List.of()));
        if (all.stream().anyMatch(Shares::placeMatters)) {
            Workers.inOneCall(() -> {
                Contours contours = new Contours(areas);
                Workers.runAll(
                        "Tracing isoglosses",
                        all.size(),
                        index -> found.set(index, trace(all.get(index), areas, contours)));
            });
        }
        return new Isoglosses(all, found);
    }

    /** {@return every isogloss} */
    public List<Isogloss> list() {
        return found.stream().flatMap(List::stream).toList();
    }

    /**
     * {@return the isoglosses of one of the variables}
     *
     * @param variable one of those that were traced
     * @throws IllegalArgumentException if it is not
     */
    public List<Isogloss> list(Shares variable) {
        int index = variables.indexOf(variable);
        if (index < 0) {
            throw new IllegalArgumentException(
                    "These shares of " + variable.variants() + " are not among those that were traced.");
        }
        return found.get(index);
    }

    /** {@return the variables that have no isogloss, because place does not matter or no second variant has a patch with enough evidence} */
    public List<VariantSet> without() {
        return IntStream.range(0, variables.size())
                .filter(index -> found.get(index).isEmpty())
                .mapToObj(index -> variables.get(index).variants())
                .toList();
    }

    /**
     * Writes GeoJSON with two features for each isogloss. Their property {@code kind} is "isogloss" or "band", and the
     * others are the columns of {@link #toTable()}.
     *
     * @param file replaced if it exists, and compressed if its name ends in .gz
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        Feature.saveAll(file, MapFeatures.of(this));
    }

    /** {@return a row for each isogloss, with the columns variable, left, right and kilometers} */
    @Override
    public Table toTable() {
        return Table.of(list())
                .text("variable", isogloss -> isogloss.variants().toString())
                .text("left", Isogloss::left)
                .text("right", Isogloss::right)
                .number("kilometers", "%.1f", Isogloss::kilometers)
                .build();
    }

    @Override
    public Provenance provenance() {
        return variables
                .get(0)
                .provenance()
                .then(
                        variables.size() == 1
                                ? "Isoglosses"
                                : "Isoglosses of " + Text.count(variables.size(), "variable"));
    }

    @Override
    public String toString() {
        String none = without().isEmpty() ? "" : "No isogloss for " + Text.some(without());
        return list().isEmpty() ? none : (toTable().toString(ROWS_SHOWN) + "\n" + none).stripTrailing();
    }

    /** For each variable, its isoglosses. */
    List<List<Isogloss>> byVariable() {
        return found;
    }

    static List<Shares> checked(List<Shares> variables, Areas areas) {
        Check.atLeast("The number of variables", variables.size(), 1);
        variables.stream().map(Shares::graph).distinct().forEach(graph -> graph.positionsOf(areas.graph()));
        return List.copyOf(variables);
    }

    private static List<Isogloss> trace(Shares shares, Areas areas, Contours contours) {
        if (!shares.placeMatters()) {
            return List.of();
        }
        // Sorted, so that the user's order changes no line and no side.
        List<String> rivals = shares.names().stream().sorted().toList();
        double[][] chances = rivals.stream()
                .map(name -> shares.leadProbability(name).on(areas.graph()).toArray())
                .toArray(double[][]::new);
        double[] people = areas.ids().stream().mapToDouble(shares::people).toArray();
        return contours.between(chances, people, VariantLayer.sure(shares)).stream()
                .map(contour -> new Isogloss(shares, rivals, contour))
                .toList();
    }
}
