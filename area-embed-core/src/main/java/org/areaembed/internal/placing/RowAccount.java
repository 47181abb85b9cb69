package org.areaembed.internal.placing;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/**
 * What became of the rows read.
 *
 * @param dropped the number of rows by reason, the commonest first
 * @param lines by reason, the lines of the first {@link #LINES_KEPT} of those rows
 * @param parts the number of separate passes that were merged into it
 */
public record RowAccount(
        long kept,
        long nearby,
        double toleranceMeters,
        Map<String, Long> dropped,
        Map<String, List<Long>> lines,
        Set<String> statefulFilters,
        int parts,
        ReadingAccount reading)
        implements Serializable {
    public static final int LINES_KEPT = 10_000;

    public RowAccount {
        Map<String, Long> sorted = new LinkedHashMap<>();
        new TreeMap<>(dropped)
                .entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .forEach(drop -> sorted.put(drop.getKey(), drop.getValue()));
        dropped = sorted;
        statefulFilters = new TreeSet<>(statefulFilters);
    }

    /** Of separate passes, each with lines of its own. */
    public static RowAccount sum(List<RowAccount> all) {
        int parts = all.stream().mapToInt(RowAccount::parts).sum();
        return combine(all, lines -> lines.limit(LINES_KEPT), parts);
    }

    /** Of the pieces of one pass, whose lines are in one order. */
    static RowAccount join(List<RowAccount> pieces, LongUnaryOperator reportedLine) {
        return combine(pieces, lines -> lines.sorted().limit(LINES_KEPT).map(reportedLine::applyAsLong), 1);
    }

    public static RowAccount readFrom(BinaryReader in, int version) {
        long kept = in.getLong();
        long nearby = in.getLong();
        double tolerance = in.getDouble();
        Map<String, Long> dropped = new HashMap<>();
        Map<String, List<Long>> lines = new HashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            String reason = in.getString();
            dropped.put(reason, in.getLong());
            lines.put(reason, Arrays.stream(in.getLongs()).boxed().toList());
        }
        Set<String> filters = Set.copyOf(in.getStrings());
        int parts = in.getInt();
        ReadingAccount reading = version < 3 ? ReadingAccount.NONE : ReadingAccount.readFrom(in);
        return new RowAccount(kept, nearby, tolerance, dropped, lines, filters, parts, reading);
    }

    public void writeTo(BinaryWriter out) {
        out.putLong(kept);
        out.putLong(nearby);
        out.putDouble(toleranceMeters);
        out.putInt(dropped.size());
        dropped.forEach((reason, rows) -> {
            out.putString(reason);
            out.putLong(rows);
            out.putLongs(linesOf(reason).stream().mapToLong(Long::longValue).toArray());
        });
        out.putStrings(statefulFilters);
        out.putInt(parts);
        reading.writeTo(out);
    }

    /** The account of some of the kept posts, as if no other row had been read. */
    public RowAccount narrowedTo(List<RowAccount> some) {
        return new RowAccount(
                some.stream().mapToLong(RowAccount::kept).sum(),
                some.stream().mapToLong(RowAccount::nearby).sum(),
                toleranceMeters,
                Map.of(),
                Map.of(),
                statefulFilters,
                1,
                ReadingAccount.sum(some.stream().map(RowAccount::reading).toList()));
    }

    public long rowsRead() {
        return dropped.values().stream().reduce(kept, Long::sum);
    }

    public List<Long> linesOf(String reason) {
        return List.copyOf(lines.getOrDefault(reason, List.of()));
    }

    private static RowAccount combine(List<RowAccount> all, UnaryOperator<Stream<Long>> pick, int parts) {
        Map<String, Long> dropped = new HashMap<>();
        all.forEach(one -> one.dropped.forEach((reason, rows) -> dropped.merge(reason, rows, Long::sum)));
        Map<String, List<Long>> lines = new HashMap<>();
        for (String reason : dropped.keySet()) {
            Stream<Long> known = all.stream().flatMap(one -> one.linesOf(reason).stream());
            lines.put(reason, pick.apply(known).toList());
        }
        Set<String> filters = new HashSet<>();
        all.forEach(one -> filters.addAll(one.statefulFilters));
        long kept = all.stream().mapToLong(RowAccount::kept).sum();
        long nearby = all.stream().mapToLong(RowAccount::nearby).sum();
        ReadingAccount reading =
                ReadingAccount.sum(all.stream().map(RowAccount::reading).toList());
        return new RowAccount(kept, nearby, all.get(0).toleranceMeters, dropped, lines, filters, parts, reading);
    }
}
