package org.areaembed.eval;

import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** Pairs by how closely they follow a social axis, the closest first. It prints as a table. */
public final class PairRanking extends AbstractList<RankedPair> {
    private static final int ROWS_PRINTED = 20;

    private final List<RankedPair> pairs;
    private final Map<String, String> skipped;
    private final String heading;
    private final String method;

    PairRanking(Stream<RankedPair> pairs, Map<String, String> skipped, String heading, String method) {
        this.pairs = pairs.sorted(Comparator.comparingDouble(RankedPair::score).reversed())
                .toList();
        this.skipped = Collections.unmodifiableMap(skipped);
        this.heading = heading;
        this.method = method;
    }

    @Override
    public RankedPair get(int index) {
        return pairs.get(index);
    }

    @Override
    public int size() {
        return pairs.size();
    }

    /** The pairs that pass at a false discovery rate, such as 0.05. */
    public List<RankedPair> passing(double rate) {
        Check.range("rate", rate, 0, 1);
        return pairs.stream().filter(pair -> pair.falseDiscoveryRate() <= rate).toList();
    }

    /** Each pair that was not ranked, with the reason. */
    public Map<String, String> skipped() {
        return skipped;
    }

    /** A pair is relevant if a gold set has both its forms. Chance is the share of the ranked pairs that are relevant. */
    public double averagePrecision(Variants gold) {
        List<Set<String>> sets =
                gold.stream().map(set -> lowerCase(set.forms())).toList();
        return averagePrecision(pair ->
                sets.stream().anyMatch(set -> set.containsAll(lowerCase(List.of(pair.first(), pair.second())))));
    }

    /** A pair is relevant if either form is a gold word, as with a dictionary of slang. */
    public double averagePrecision(Collection<String> goldWords) {
        Set<String> words = lowerCase(goldWords);
        return averagePrecision(pair -> !Collections.disjoint(words, lowerCase(List.of(pair.first(), pair.second()))));
    }

    /** Writes every ranked pair as CSV. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of(
                        "first",
                        "second",
                        "score",
                        "rising",
                        "effect",
                        "low",
                        "high",
                        "p",
                        "false_discovery_rate",
                        "areas"),
                pairs.stream()
                        .map(pair -> List.of(
                                pair.first(),
                                pair.second(),
                                pair.score(),
                                pair.rising(),
                                pair.effect().estimate(),
                                pair.effect().low(),
                                pair.effect().high(),
                                pair.p(),
                                pair.falseDiscoveryRate(),
                                pair.areas())));
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>(
                List.of(List.of("Pair", "Score", "Rises", "Effect on the second", "p", "FDR", "Areas")));
        pairs.stream()
                .limit(ROWS_PRINTED)
                .forEach(pair -> rows.add(List.of(
                        pair.first() + "/" + pair.second(),
                        Text.decimal("%.3f", pair.score()),
                        pair.rising(),
                        pair.effect().toString(),
                        Text.decimal("%.2g", pair.p()),
                        Text.decimal("%.2g", pair.falseDiscoveryRate()),
                        Text.whole(pair.areas()))));
        return heading + "\n" + Text.table("lrlrrrr", rows) + (size() > ROWS_PRINTED ? "\n  ..." : "") + "\n"
                + Text.whole(passing(0.05).size()) + " of " + Text.count(size(), "pair")
                + " pass at a false discovery rate of 0.05"
                + (skipped.isEmpty() ? "" : "; " + Text.whole(skipped.size()) + " more are in skipped()")
                + (pairs.stream()
                                .anyMatch(pair -> Double.isInfinite(
                                        pair.effect().high() - pair.effect().low()))
                        ? ". Some intervals are unbounded; if the variable is skewed, try its log()"
                        : "")
                + ".\nThese are associations between areas, not facts about people.\n  " + method;
    }

    private double averagePrecision(Predicate<RankedPair> isRelevant) {
        if (pairs.stream().noneMatch(isRelevant)) {
            throw new IllegalArgumentException(
                    "None of the " + Text.count(size(), "ranked pair") + " is in the gold list");
        }
        return AveragePrecision.of(
                pairs.stream().mapToDouble(RankedPair::score).toArray(), index -> isRelevant.test(pairs.get(index)));
    }

    private static Set<String> lowerCase(Collection<String> words) {
        return words.stream().map(word -> word.strip().toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    }
}
