package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.regression.OmpFit;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaValues;

/** The coordinates that a {@link SocialAxis} chose, and how well they predict its variable. Immutable and safe to share between threads. */
public final class AxisFit implements Result {
    /** One dealing of the blocks into folds can be lucky. */
    private static final int DEALINGS = 10;

    private final AxisData data;
    private final OmpFit fit;
    private final Provenance provenance;
    private final Interval heldOut;

    AxisFit(AxisData data, int most, long seed) {
        this.data = data;
        fit = data.regress(data.rows, most, row -> true);
        String values = Hashes.fingerprint(data.rows, data.column(data.variable));
        String settings = data.subject() + ", data " + values + ", coordinates=" + most + ", seed=" + seed;
        provenance = data.vectors.provenance().then("SocialAxis(" + settings + ")");
        Rng seeds = new Rng(seed, -4);
        List<ToDoubleFunction<int[]>> runs = new ArrayList<>();
        int blocks = 0;
        while (runs.size() < DEALINGS) {
            Workers.report("Validating the axis", runs.size(), DEALINGS);
            Folds folds = new Folds(data.vectors.graph(), data.ids, seeds.nextLong());
            runs.add(r2InBlocks(data, most, folds));
            blocks = folds.blockCount;
        }
        heldOut = BlockBootstrap.of(blocks, runs, seed);
        Workers.report("Validating the axis", DEALINGS, DEALINGS);
    }

    /** {@return the positions in the vectors, from 0, in the order chosen} */
    public int[] coordinates() {
        return fit.selected();
    }

    /** {@return for each of {@link #coordinates()}, the change in the variable for one unit of that coordinate} */
    public double[] coefficients() {
        return Dense.pick(fit.coefficients(), coordinates());
    }

    /**
     * {@return the share of the variable's variance, beyond the controls, that is predicted in parts of the map that were left out}
     * The coordinates are chosen anew for each of the five folds, and the estimate is the mean of ten ways to deal the folds. The
     * 95% interval comes from resampling spatial blocks.
     */
    public Interval heldOut() {
        return heldOut;
    }

    /** {@return whether the interval of {@link #heldOut()} lies above zero; if not, the expression is no map of the variable} */
    public boolean isBetterThanNothing() {
        return heldOut.low() > 0;
    }

    /** {@return the variable as the coordinates predict it, in every area with a vector; with controls, what they add to the controls' own prediction} */
    public AreaValues expression() {
        List<String> ids = data.withControls().toList();
        double[][] rows = data.rowsOf(ids);
        double[] predicted = fit.predict(rows);
        double[] base = data.controls.isEmpty()
                ? new double[rows.length]
                : data.regress(data.withoutVectors(data.rows), 1, row -> true).predict(data.withoutVectors(rows));
        Map<String, Double> values = new HashMap<>();
        IntStream.range(0, rows.length).forEach(row -> values.put(ids.get(row), predicted[row] - base[row]));
        return data.vectors
                .values("Expression of " + data.subject(), id -> values.getOrDefault(id, Double.NaN))
                .withProvenance(provenance);
    }

    /** {@return the ids of the areas that the regression was fitted on} */
    public List<String> ids() {
        return data.ids;
    }

    /** {@return the ids of the areas with posts that were left out, because they lack a value of the variable or of a control} */
    public List<String> omitted() {
        Set<String> used = Set.copyOf(data.ids);
        return data.vectors.ids().stream()
                .filter(id -> !data.vectors.isBorrowed(id) && !used.contains(id))
                .toList();
    }

    /**
     * {@return a row for the intercept, each chosen coordinate and each control, with the columns term and coefficient} The
     * coordinate at position 7 is the term x7.
     */
    @Override
    public Table toTable() {
        int dimensions = data.vectors.dimensions();
        double[] all = fit.coefficients();
        List<Map.Entry<String, Double>> terms = new ArrayList<>(List.of(Map.entry("(Intercept)", fit.intercept())));
        Arrays.stream(coordinates()).forEach(column -> terms.add(Map.entry("x" + column, all[column])));
        for (int control = 0; control < data.controls.size(); control++) {
            terms.add(Map.entry(data.controls.get(control).name(), all[dimensions + control]));
        }
        return Table.of(terms)
                .text("term", Map.Entry::getKey)
                .number("coefficient", "%.4g", Map.Entry::getValue)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        List<String> omitted = omitted();
        String lacking = "\n" + Text.count(omitted.size(), "area") + " with posts left out for lack of a value: ";
        return "Axis of " + data.subject() + " on " + Text.count(data.ids.size(), "area") + ": R2 " + heldOut
                + " in held-out parts of the map"
                + (isBetterThanNothing()
                        ? ""
                        : "\nThe interval does not lie above zero, so the vectors are not shown to predict this variable.")
                + "\n" + toTable()
                + (omitted.isEmpty() ? "" : lacking + Text.some(omitted));
    }

    /** The held-out R² over any choice of blocks. */
    private static ToDoubleFunction<int[]> r2InBlocks(AxisData data, int most, Folds folds) {
        double[] values = data.column(data.variable);
        double[][] controlsOnly = data.withoutVectors(data.rows);
        double[] errors = new double[folds.blockCount];
        double[] baseErrors = new double[folds.blockCount];
        // A block lies in one fold, so no two threads share a cell.
        Workers.runAll(Folds.COUNT, fold -> {
            IntPredicate trains = row -> folds.ofBlocks[data.areas[row]] != fold;
            double[] predicted = data.regress(data.rows, most, trains).predict(data.rows);
            double[] base = data.regress(controlsOnly, most, trains).predict(controlsOnly);
            IntStream.range(0, values.length).filter(trains.negate()).forEach(row -> {
                errors[folds.blocks[data.areas[row]]] += Math.pow(values[row] - predicted[row], 2);
                baseErrors[folds.blocks[data.areas[row]]] += Math.pow(values[row] - base[row], 2);
            });
        });
        return blocks -> 1
                - Arrays.stream(Dense.pick(errors, blocks)).sum()
                        / Arrays.stream(Dense.pick(baseErrors, blocks)).sum();
    }
}
