package org.areaembed.corpus;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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

    /** Of separate passes, each with lines of its own. */
    static RowAccount sum(List<RowAccount> all) {
        return combine(
                all,
                UnaryOperator.identity(),
                all.stream().mapToInt(RowAccount::parts).sum());
    }

    /** Of the pieces of one pass, whose lines are in one order. */
    static RowAccount join(List<RowAccount> pieces) {
        return combine(pieces, Stream::sorted, 1);
    }

    RowAccount withLines(LongUnaryOperator renumber) {
        return new RowAccount(
                kept,
                nearby,
                toleranceMeters,
                dropped.stream()
                        .map(drop -> new CorpusReport.Dropped(
                                drop.reason(),
                                drop.rows(),
                                drop.lines().stream().map(renumber::applyAsLong).toList()))
                        .toList(),
                statefulFilters,
                parts);
    }

    long rowsRead() {
        return kept + dropped.stream().mapToLong(CorpusReport.Dropped::rows).sum();
    }

    long droppedFor(String reason) {
        return dropped.stream()
                .filter(drop -> drop.reason().equals(reason))
                .mapToLong(CorpusReport.Dropped::rows)
                .sum();
    }

    private static RowAccount combine(List<RowAccount> all, UnaryOperator<Stream<Long>> order, int parts) {
        return new RowAccount(
                all.stream().mapToLong(RowAccount::kept).sum(),
                all.stream().mapToLong(RowAccount::nearby).sum(),
                all.get(0).toleranceMeters,
                all.stream()
                        .flatMap(account -> account.dropped.stream())
                        .collect(Collectors.groupingBy(CorpusReport.Dropped::reason))
                        .values()
                        .stream()
                        .map(drops -> new CorpusReport.Dropped(
                                drops.get(0).reason(),
                                drops.stream()
                                        .mapToLong(CorpusReport.Dropped::rows)
                                        .sum(),
                                order.apply(drops.stream().flatMap(drop -> drop.lines().stream()))
                                        .limit(CorpusReport.LINES_KEPT)
                                        .toList()))
                        .toList(),
                all.stream()
                        .flatMap(account -> account.statefulFilters.stream())
                        .toList(),
                parts);
    }
}
