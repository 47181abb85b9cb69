package org.areaembed.embed;

import static java.util.Objects.requireNonNull;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Reducer;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaValues;

/**
 * Vectors for each period or group, all in one space, as {@link PeriodEmbedder} makes them. An area that shows no change has
 * exactly the same vector in every period. Immutable and safe to share between threads.
 */
public final class PeriodVectors implements Result {
    private record Cell(String period, String id) {}

    private final AreaVectors whole;
    private final Map<String, AreaVectors> periods;
    private final Provenance provenance;

    PeriodVectors(AreaVectors whole, Map<String, AreaVectors> periods, Provenance provenance) {
        this.whole = whole;
        this.periods = periods;
        this.provenance = provenance;
    }

    /** {@return the names of the periods or groups, in the order of the corpora} */
    public List<String> names() {
        return List.copyOf(periods.keySet());
    }

    /** {@return the vectors of all the posts together, in the same space} */
    public AreaVectors whole() {
        return whole;
    }

    /**
     * {@return the vectors of one period} Their evidence is the period's own, so an area without posts then counts as borrowed.
     *
     * @param period one of {@link #names}
     * @throws IllegalArgumentException if there is no such period
     */
    public AreaVectors in(String period) {
        AreaVectors vectors = periods.get(period);
        if (vectors == null) {
            throw new IllegalArgumentException(Check.unknown("period", period, periods.keySet()));
        }
        return vectors;
    }

    /**
     * {@return how far each area moved between two periods} The unit is the root mean square distance of the areas'
     * {@link #whole} vectors from their mean, so an area that moved by 1 moved about as far as areas differ.
     *
     * @param from one of {@link #names}
     * @param to another
     * @throws IllegalArgumentException if there is no such period
     */
    public AreaValues movement(String from, String to) {
        AreaVectors first = in(from);
        AreaVectors second = in(to);
        double spread = Math.sqrt(Stream.of(Dense.transposed(whole.toArray()))
                .mapToDouble(StatUtils::populationVariance)
                .sum());
        return whole.withEvidence(id -> Math.min(first.evidence(id), second.evidence(id)))
                .values("Movement from " + from + " to " + to, id -> {
                    double moved = MathArrays.distance(Dense.toDoubles(first.row(id)), Dense.toDoubles(second.row(id)));
                    return moved == 0 ? 0 : moved / spread;
                })
                .withProvenance(provenance.then("movement(" + from + ", " + to + ")"));
    }

    /**
     * Shortens the vectors of all periods at once, so that they stay in one space. Equal vectors stay equal.
     *
     * @param reducer such as {@code Pca.create().dimensions(3)}; it gets each different vector once
     * @return the shorter vectors
     * @throws IllegalArgumentException if the reducer returns another number of rows
     */
    public PeriodVectors reduce(Reducer reducer) {
        Map<FloatBuffer, Integer> distinct = new LinkedHashMap<>();
        Stream.concat(Stream.of(whole), periods.values().stream())
                .forEach(vectors -> vectors.ids()
                        .forEach(id -> distinct.putIfAbsent(FloatBuffer.wrap(vectors.row(id)), distinct.size())));
        double[][] shorter = reducer.reduce(distinct.keySet().stream()
                .map(row -> Dense.toDoubles(row.array()))
                .toArray(double[][]::new));
        if (shorter.length != distinct.size()) {
            throw new IllegalArgumentException("The reducer " + reducer.description() + " returned "
                    + Text.count(shorter.length, "row") + " for " + Text.count(distinct.size(), "vector"));
        }
        UnaryOperator<AreaVectors> shorten = vectors -> new AreaVectors(
                vectors.graph(),
                Stream.of(vectors.rows)
                        .map(row -> row == null
                                ? null
                                : Dense.toFloats(shorter[requireNonNull(distinct.get(FloatBuffer.wrap(row)))]))
                        .toArray(float[][]::new),
                vectors.evidence.byAreaOnly(vectors.evidence.areas()),
                vectors.provenance().then(reducer.description()));
        Map<String, AreaVectors> reduced = new LinkedHashMap<>();
        periods.forEach((name, vectors) -> reduced.put(name, shorten.apply(vectors)));
        return new PeriodVectors(shorten.apply(whole), reduced, provenance.then(reducer.description()));
    }

    /** {@return a row for each period and area: its evidence then, whether it departs from its vector of the whole, and the vector} */
    @Override
    public Table toTable() {
        List<Cell> cells = names().stream()
                .flatMap(period -> whole.ids().stream().map(id -> new Cell(period, id)))
                .toList();
        Table.Builder<Cell> table = Table.of(cells)
                .text("period", Cell::period)
                .text("id", Cell::id)
                .whole("evidence", cell -> in(cell.period).evidence(cell.id))
                .flag("departs", cell -> departs(cell.period, cell.id));
        IntStream.range(0, whole.dimensions())
                .forEach(column -> table.number(
                        "v" + (column + 1),
                        "%.3f",
                        cell -> Double.parseDouble(
                                Float.toString(in(cell.period).row(cell.id)[column]))));
        return table.build();
    }

    /** {@return the ids of the areas whose vector is not the same in all periods} This is no test with a stated rate of errors. */
    public List<String> moved() {
        return whole.ids().stream()
                .filter(id -> periods.keySet().stream().anyMatch(period -> departs(period, id)))
                .toList();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Vectors of " + Text.count(whole.dimensions(), "dimension") + " for "
                + Text.count(whole.ids().size(), "area") + " in " + Text.count(periods.size(), "period") + "; "
                + Text.count(moved().size(), "area") + " moved\n  " + provenance;
    }

    private boolean departs(String period, String id) {
        return !Arrays.equals(in(period).row(id), whole.row(id));
    }
}
