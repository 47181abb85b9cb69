package org.areaembed.spark;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.util.CollectionAccumulator;
import org.areaembed.corpus.CorpusReport;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.posts.BadRows;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.PostColumns;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Post;

/** The rows of a dataset. A line is a row's position, from 1. */
final class TableSource implements PostSource {
    private static final String NAME = "the dataset";

    private final List<String> header = new ArrayList<>();
    private final BitSet floating = new BitSet();
    private final Dataset<Row> cells;

    TableSource(Dataset<Row> table) {
        StructField[] fields = table.schema().fields();
        // By position, since a name may have dots in it or occur twice.
        String[] positions = new String[fields.length];
        Arrays.setAll(positions, column -> "c" + column);
        List<Column> plain = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (int column = 0; column < fields.length; column++) {
            DataType type = fields[column].dataType();
            if (type instanceof NullType || (type instanceof AtomicType && !(type instanceof BinaryType))) {
                floating.set(header.size(), type.equals(DataTypes.DoubleType) || type.equals(DataTypes.FloatType));
                header.add(fields[column].name());
                plain.add(functions.col(positions[column]).cast(DataTypes.StringType));
            } else {
                others.add(fields[column].name());
            }
        }
        new PostColumns(header, Map.of(), false).requireUsable(NAME, others);
        cells = table.toDF(positions).select(plain.toArray(Column[]::new));
    }

    @Override
    public Scan scan() {
        List<String> names = header;
        int[] numbers = floating.stream().toArray();
        CollectionAccumulator<Long> lastLines =
                cells.sparkSession().sparkContext().collectionAccumulator();
        JavaRDD<Entry> entries = cells.toJavaRDD()
                .mapPartitionsWithIndex(
                        (partition, rows) -> entriesOf(partition, rows, names, numbers, lastLines), false);
        Map<Integer, Long> offsets = new HashMap<>();
        // A retried task reports the same last line again, so each counts once.
        Function<Integer, Long> linesBefore = partition -> lastLines.value().stream()
                .distinct()
                .filter(last -> Entry.partitionOf(last) < partition)
                .mapToLong(Entry::lineOf)
                .sum();
        return new Scan(
                entries, line -> Entry.lineOf(line) + offsets.computeIfAbsent(Entry.partitionOf(line), linesBefore));
    }

    @Override
    public void requireMostlyRead(CorpusReport report) {
        List<CorpusReport.Dropped> bad = report.dropped().stream()
                .filter(drop -> PostColumns.REMEDIES.containsKey(drop.reason()))
                .sorted(Comparator.comparing(drop -> drop.lines().get(0)))
                .toList();
        if (!bad.isEmpty()) {
            String reason = bad.get(0).reason();
            BadRows.refuseIfMostlyBad(
                    NAME,
                    bad.stream().mapToLong(CorpusReport.Dropped::rows).sum(),
                    report.rowsRead(),
                    "line " + bad.get(0).lines().get(0) + ": " + reason + ". " + PostColumns.REMEDIES.get(reason));
        }
    }

    @Override
    public String toString() {
        return "Posts from a dataset of " + Text.some(header);
    }

    private static Iterator<Entry> entriesOf(
            int partition,
            Iterator<Row> rows,
            List<String> header,
            int[] floating,
            CollectionAccumulator<Long> lastLines) {
        PostColumns columns = new PostColumns(header, Map.of(), false);

        return new Iterator<>() {
            private long line = Entry.jobLine(partition, 0);

            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public Entry next() {
                Row row = rows.next();
                String[] values = new String[header.size()];
                Arrays.setAll(values, column -> row.isNullAt(column) ? "" : row.getString(column));
                for (int column : floating) {
                    // A long id that was read as a double must not keep its exponent.
                    values[column] =
                            values[column].contains("E") ? Cells.plain(new BigDecimal(values[column])) : values[column];
                }
                var parsed = columns.rowOf(Arrays.asList(values), List.of(), ++line);
                ParsedPost post = parsed.post();

                if (!rows.hasNext()) {
                    lastLines.add(line);
                }
                return new Entry(post == null ? null : Insides.convert(post, Post.class), parsed.reason(), 1, line);
            }
        };
    }
}
