package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What became of the rows read. {@code parts} is the number of separate passes that were merged into it. */
record RowAccount(
        long kept,
        long nearby,
        double toleranceMeters,
        List<CorpusReport.Dropped> dropped,
        List<String> statefulFilters,
        int parts)
        implements Serializable {
    RowAccount {
        dropped = dropped.stream()
                .sorted(Comparator.comparingLong((CorpusReport.Dropped drop) -> -drop.rows())
                        .thenComparing(CorpusReport.Dropped::reason))
                .toList();
        statefulFilters = statefulFilters.stream().distinct().sorted().toList();
    }

    RowAccount plus(RowAccount other) {
        Map<String, CorpusReport.Dropped> byReason = new HashMap<>();
        Stream.concat(dropped.stream(), other.dropped.stream())
                .forEach(drop -> byReason.merge(drop.reason(), drop, RowAccount::sum));
        return new RowAccount(
                kept + other.kept,
                nearby + other.nearby,
                toleranceMeters,
                List.copyOf(byReason.values()),
                Stream.concat(statefulFilters.stream(), other.statefulFilters.stream())
                        .toList(),
                parts + other.parts);
    }

    private static CorpusReport.Dropped sum(CorpusReport.Dropped first, CorpusReport.Dropped second) {
        return new CorpusReport.Dropped(
                first.reason(),
                first.rows() + second.rows(),
                Stream.concat(first.lines().stream(), second.lines().stream())
                        .limit(CorpusReport.LINES_KEPT)
                        .toList());
    }
}
