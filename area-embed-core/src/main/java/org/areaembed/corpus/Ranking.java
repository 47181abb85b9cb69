package org.areaembed.corpus;

import java.util.AbstractList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaValues;
import org.jspecify.annotations.Nullable;

/** Words or areas with a score each, the highest first. Where areas are ranked with their evidence, thin ones come last. Immutable. */
public final class Ranking extends AbstractList<Ranking.Entry> implements Result {
    /**
     * One place in a ranking.
     *
     * @param name a word or an area's id
     * @param score its score, of the kind that the ranking's title names
     */
    public record Entry(String name, double score) {}

    private final String title;
    private final List<Entry> entries;
    private final Provenance provenance;
    private final List<String> areas;
    private final Map<String, Integer> counts;
    private final @Nullable AreaValues evidence;

    /**
     * Ranks candidates of your own.
     *
     * @param title what is ranked, and by which score
     * @param candidates in any order; tied ones stay in the order given
     * @param count how many of the best to keep
     * @param provenance what made the scores
     * @throws IllegalArgumentException if the count is negative
     */
    public Ranking(String title, Stream<Entry> candidates, int count, Provenance provenance) {
        this(title, candidates, count, provenance, List.of(), Map.of());
    }

    Ranking(
            String title,
            Stream<Entry> candidates,
            int count,
            Provenance provenance,
            List<String> areas,
            Map<String, Integer> counts) {
        this(title, candidates, count, provenance, areas, counts, null);
    }

    private Ranking(
            String title,
            Stream<Entry> candidates,
            int count,
            Provenance provenance,
            List<String> areas,
            Map<String, Integer> counts,
            @Nullable AreaValues evidence) {
        this.title = title;
        this.evidence = evidence;
        this.entries = candidates
                .sorted(Comparator.<Entry, Boolean>comparing(entry -> evidence != null && evidence.isThin(entry.name))
                        .thenComparing(Comparator.comparingDouble(Entry::score).reversed()))
                .limit(Check.atLeast("count", count, 0))
                .toList();
        this.provenance = provenance;
        this.areas = areas;
        this.counts = Collections.unmodifiableMap(new TreeMap<>(counts));
    }

    /**
     * {@return a ranking of areas in which a thin one stands only after all others, and whose table shows the evidence}
     *
     * @param title what is ranked, and by which score
     * @param candidates named by their ids
     * @param count how many of the best to keep
     * @param evidence the amount of data in each candidate; its name heads the column, and it says which areas are thin
     * @param provenance what made the scores
     * @throws IllegalArgumentException if the count is negative, or a candidate is not among the evidence's areas
     */
    public static Ranking ofAreas(
            String title, Stream<Entry> candidates, int count, AreaValues evidence, Provenance provenance) {
        return new Ranking(title, candidates, count, provenance, List.of(), Map.of(), evidence);
    }

    /**
     * {@return a copy that has these {@link #counts()}}
     *
     * @param counts by name
     */
    public Ranking withCounts(Map<String, Integer> counts) {
        return new Ranking(title, entries.stream(), size(), provenance, areas, counts, evidence);
    }

    /** {@return the counts that the title gives, by name, such as that of the words searched; empty if it gives none} */
    public Map<String, Integer> counts() {
        return counts;
    }

    /** {@return what is ranked, and by which score} */
    public String title() {
        return title;
    }

    /** {@return for characteristic words, the ids of the areas that were pooled to find them; otherwise none} */
    public List<String> pooledAreas() {
        return areas;
    }

    /** {@return the words or ids, the best first} */
    public List<String> names() {
        return entries.stream().map(Entry::name).toList();
    }

    @Override
    public Entry get(int index) {
        return entries.get(index);
    }

    @Override
    public int size() {
        return entries.size();
    }

    /** {@return a row for each entry, with the columns name and score} Areas ranked with their evidence also have that, such as posts, and thin. */
    @Override
    public Table toTable() {
        Table.Builder<Entry> table = Table.of(entries).text("name", Entry::name).number("score", "%.3f", Entry::score);
        AreaValues amounts = evidence;
        return amounts == null
                ? table.build()
                : table.whole(amounts.name(), entry -> Math.rint(amounts.get(entry.name)))
                        .flag("thin", entry -> amounts.isThin(entry.name))
                        .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return title + (isEmpty() ? ": none" : "\n" + toTable().toString(size()));
    }
}
