package org.areaembed.corpus;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.areaembed.internal.Text;

/** Words or areas with a score each, the highest first. It prints as a table. */
public final class Ranking extends AbstractList<Ranking.Entry> {
    /** A word or an area's id, and its score. */
    public record Entry(String name, double score) {}

    private final String title;
    private final List<Entry> entries;

    /** Keeps the best of the candidates. Tied ones stay in the order given. */
    public Ranking(String title, Stream<Entry> candidates, int count) {
        this.title = title;
        this.entries = candidates
                .sorted(Comparator.comparingDouble(Entry::score).reversed())
                .limit(count)
                .toList();
    }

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

    @Override
    public String toString() {
        List<List<String>> rows = entries.stream()
                .map(entry -> List.of(entry.name, String.format(Locale.ROOT, "%.3f", entry.score)))
                .toList();
        return title + (rows.isEmpty() ? ": none" : "\n" + Text.table("lr", rows));
    }
}
