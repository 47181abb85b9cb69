package org.areaembed.topics;

import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.Agreement;
import org.areaembed.text.WordTokenizer;
import org.jspecify.annotations.Nullable;

/** The models of a {@link TopicSearch}: first those that pass the filters, each group by score. It prints as a table. */
public final class TopicRanking extends AbstractList<TopicRanking.Candidate> {
    private static final int ROWS_PRINTED = 10;
    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparing(Candidate::passes)
            .thenComparingDouble(Candidate::score)
            .reversed();

    /**
     * One model's scores.
     *
     * @param used how many components are dominant in some document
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
        /** The paper's cosine filter; and three components in use, since one big cluster is perfectly complete. */
        public boolean passes() {
            return cosineSpread < 0.5 && used >= Math.min(3, components);
        }

        /** Completeness, or else stability. */
        public double score() {
            return agreement.map(Agreement::completeness).orElse(stability);
        }
    }

    private record Winner(Candidate candidate, TopicModel model, WordTokenizer tokenizer) {}

    /** Keeps only the best model, since 80 would fill a small heap. */
    static final class Builder {
        private final String gold;
        private final List<Candidate> candidates = new ArrayList<>();
        private final Set<String> skipped = new LinkedHashSet<>();
        private @Nullable Winner winner;

        Builder(String gold) {
            this.gold = gold;
        }

        void add(Candidate candidate, TopicModel model, WordTokenizer tokenizer) {
            candidates.add(candidate);
            if (winner == null || BEST_FIRST.compare(candidate, winner.candidate) < 0) {
                winner = new Winner(candidate, model, tokenizer);
            }
        }

        void skip(TopicSearch.Units units, String reason) {
            skipped.add("\nNot fitted on " + nameOf(units) + ": " + reason);
        }

        TopicRanking build() {
            if (winner == null) {
                throw new AreaEmbedException("No model can be fitted." + String.join("", skipped));
            }
            return new TopicRanking(
                    gold, candidates.stream().sorted(BEST_FIRST).toList(), winner, String.join("", skipped));
        }
    }

    private final String gold;
    private final List<Candidate> candidates;
    private final Winner winner;

    private final String skipped;

    private TopicRanking(String gold, List<Candidate> candidates, Winner winner, String skipped) {
        this.skipped = skipped;
        this.gold = gold;
        this.candidates = candidates;
        this.winner = winner;
    }

    /** The first candidate's model. It is an error if none passes the filters. */
    public TopicModel best() {
        if (!winner.candidate.passes()) {
            throw new AreaEmbedException("No model passes the filters.\n" + this);
        }
        return winner.model;
    }

    /** What cut the text for the first candidate. */
    public WordTokenizer bestTokenizer() {
        return winner.tokenizer;
    }

    @Override
    public Candidate get(int index) {
        return candidates.get(index);
    }

    @Override
    public int size() {
        return candidates.size();
    }

    /** Writes every candidate as CSV. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of(
                        "units",
                        "method",
                        "components",
                        "completeness",
                        "chance",
                        "adjusted_mutual_information",
                        "stability",
                        "cosine_spread",
                        "passes"),
                candidates.stream()
                        .map(each -> List.of(
                                nameOf(each.units),
                                each.method.toString(),
                                each.components,
                                measure(each, Agreement::completeness),
                                measure(each, Agreement::expectedCompleteness),
                                measure(each, Agreement::adjustedMutualInformation),
                                each.stability,
                                each.cosineSpread,
                                each.passes())));
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "Units",
                "Method",
                "Components",
                gold.isEmpty() ? "Stability" : "Completeness",
                gold.isEmpty() ? "" : "By chance",
                gold.isEmpty() ? "" : "AMI",
                "Cosine spread",
                "")));
        candidates.stream()
                .limit(ROWS_PRINTED)
                .forEach(each -> rows.add(List.of(
                        nameOf(each.units),
                        Text.nameOf(each.method),
                        String.valueOf(each.components),
                        Text.decimal("%.3f", each.score()),
                        each.agreement
                                .map(known -> Text.decimal("%.3f", known.expectedCompleteness()))
                                .orElse(""),
                        each.agreement
                                .map(known -> Text.decimal("%.3f", known.adjustedMutualInformation()))
                                .orElse(""),
                        Text.decimal("%.2f", each.cosineSpread),
                        each.passes() ? "" : "filtered out")));
        return Text.count(size(), "model") + (gold.isEmpty() ? " by stability across resamples" : " against " + gold)
                + ", of which " + candidates.stream().filter(Candidate::passes).count() + " pass the filters\n"
                + Text.table("llrrrrrl", rows) + skipped + "\nThe winner's score is flattered by the choosing."
                + (gold.isEmpty()
                        ? " Few components are stabler."
                        : " Completeness favors few components, and is not corrected for chance; adjusted mutual information (AMI) is.");
    }

    private static double measure(Candidate candidate, Function<Agreement, Double> measure) {
        return candidate.agreement.map(measure).orElse(Double.NaN);
    }

    private static String nameOf(TopicSearch.Units units) {
        return units.name().toLowerCase(Locale.ROOT);
    }
}
