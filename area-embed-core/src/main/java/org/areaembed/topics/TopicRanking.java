package org.areaembed.topics;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.Agreement;

/** The models of a {@link TopicSearch}: first those that pass the filters, each group by score. Immutable and safe to share between threads. */
public final class TopicRanking extends AbstractList<TopicRanking.Candidate> implements Result {
    private static final int ROWS_PRINTED = 10;
    static final Comparator<Candidate> BEST_FIRST = Comparator.comparing(Candidate::passes)
            .thenComparingDouble(Candidate::score)
            .reversed();

    /**
     * One model's scores.
     *
     * @param units what the words were cut into
     * @param method the method with its settings, which fits the model again
     * @param components how many it has
     * @param used how many components are dominant in some document
     * @param cosineSpread see {@link TopicModel#cosineSpread}
     * @param agreement with the known dialect areas, if there are any
     * @param stability otherwise the mean adjusted mutual information with three refits on resampled counts; or NaN
     */
    public record Candidate(
            TopicSearch.Units units,
            TopicMethod method,
            int components,
            int used,
            double cosineSpread,
            Optional<Agreement> agreement,
            double stability) {
        /** {@return whether the cosine spread is under 0.5, and three components are in use} One big cluster would be perfectly complete. */
        public boolean passes() {
            return cosineSpread < 0.5 && used >= Math.min(3, components);
        }

        /** {@return what the model is ranked by: its completeness, or else its stability} */
        public double score() {
            return agreement.map(Agreement::completeness).orElse(stability);
        }
    }

    private final String dialectField;
    private final List<Candidate> candidates;
    private final TopicModel best;
    private final Table skipped;
    private final Provenance provenance;

    TopicRanking(
            String dialectField, List<Candidate> candidates, TopicModel best, Table skipped, Provenance provenance) {
        this.dialectField = dialectField;
        this.candidates = candidates.stream().sorted(BEST_FIRST).toList();
        this.best = best;
        this.skipped = skipped;
        this.provenance = provenance;
    }

    /**
     * {@return the first candidate's model}
     *
     * @throws AreaEmbedException if no model passes the filters
     */
    public TopicModel best() {
        if (!get(0).passes()) {
            throw new AreaEmbedException("No model passes the filters.\n" + this);
        }
        return best;
    }

    /** {@return a row for each model that had too few documents or terms, with the columns units, method and reason} */
    public Table skipped() {
        return skipped;
    }

    /** {@return what to bear in mind when reading the scores, a sentence each} */
    public List<String> caveats() {
        return List.of(
                "The top score is likely too high, because it is the highest of several tries.",
                dialectField.isEmpty()
                        ? "Stability favors few components."
                        : "Completeness favors few components, and is not corrected for chance; adjusted mutual information (ami) is.");
    }

    @Override
    public Candidate get(int index) {
        return candidates.get(index);
    }

    @Override
    public int size() {
        return candidates.size();
    }

    /**
     * {@return a row for each model} The columns are units, method, components, used, completeness, expected_completeness (by chance), ami
     * (adjusted mutual information), stability, cosine_spread and passes.
     */
    @Override
    public Table toTable() {
        return Table.of(candidates)
                .text("units", each -> each.units.label())
                .text("method", each -> each.method.description())
                .whole("components", Candidate::components)
                .whole("used", Candidate::used)
                .number("completeness", "%.3f", measure(Agreement::completeness))
                .number("expected_completeness", "%.3f", measure(Agreement::expectedCompleteness))
                .number("ami", "%.3f", measure(Agreement::adjustedMutualInformation))
                .number("stability", "%.3f", Candidate::stability)
                .number("cosine_spread", "%.2f", Candidate::cosineSpread)
                .flag("passes", Candidate::passes)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        Table all = toTable();
        Table shown = dialectField.isEmpty()
                ? all.select("units", "method", "stability", "cosine_spread", "passes")
                : all.select(
                        "units", "method", "completeness", "expected_completeness", "ami", "cosine_spread", "passes");
        return Text.count(size(), "model")
                + (dialectField.isEmpty()
                        ? ", ranked by stability across resamples"
                        : ", ranked by agreement with the field " + Text.quote(dialectField))
                + "; " + candidates.stream().filter(Candidate::passes).count() + " pass the filters\n"
                + shown.toString(ROWS_PRINTED) + describe(skipped) + "\n" + String.join(" ", caveats());
    }

    /** Each reason in full, which a table's printout would cut short. */
    static String describe(Table skipped) {
        return IntStream.range(0, skipped.rowCount())
                .mapToObj(row -> "\nNot fitted on " + skipped.texts("units").get(row) + ": "
                        + skipped.texts("reason").get(row))
                .distinct()
                .collect(Collectors.joining());
    }

    private static ToDoubleFunction<Candidate> measure(Function<Agreement, Double> measure) {
        return candidate -> candidate.agreement.map(measure).orElse(Double.NaN);
    }
}
