package org.areaembed.spark;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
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
import org.areaembed.text.Posts;

/** The rows of a dataset. A line is a row's position, from 1. */
final class TableSource implements PostSource {
    private static final String NAME = "the dataset";

    private final List<String> header;
    private final int[] floating;
    private final Dataset<Row> cells;

    TableSource(Dataset<Row> table) {
        StructField[] fields = table.schema().fields();
        int[] plain = IntStream.range(0, fields.length)
                .filter(column -> isPlain(fields[column]))
                .toArray();
        header = IntStream.of(plain).mapToObj(column -> fields[column].name()).toList();
        new PostColumns(header, Map.of(), false)
                .requireUsable(
                        NAME,
                        Stream.of(fields)
                                .filter(field -> !isPlain(field))
                                .map(StructField::name)
                                .toList());
        floating = IntStream.range(0, plain.length)
                .filter(column ->
                        List.of(DataTypes.DoubleType, DataTypes.FloatType).contains(fields[plain[column]].dataType()))
                .toArray();
        // By position, since a name may have dots in it or occur twice.
        cells = table.toDF(IntStream.range(0, fields.length)
                        .mapToObj(column -> "c" + column)
                        .toArray(String[]::new))
                .select(IntStream.of(plain)
                        .mapToObj(column -> functions.col("c" + column).cast(DataTypes.StringType))
                        .toArray(Column[]::new));
    }

    @Override
    public Scan scan() {
        List<String> names = header;
        int[] numbers = floating;
        CollectionAccumulator<Long> lastLines =
                cells.sparkSession().sparkContext().collectionAccumulator();
        JavaRDD<Entry> entries = cells.toJavaRDD()
                .mapPartitionsWithIndex(
                        (partition, rows) -> entriesOf(partition, rows, names, numbers, lastLines), false);
        Map<Integer, Long> offsets = new HashMap<>();
        // A retried task reports the same last line again, so each counts once.
        return new Scan(
                entries,
                line -> JobLines.line(line)
                        + offsets.computeIfAbsent(
                                JobLines.partition(line),
                                partition -> lastLines.value().stream()
                                        .distinct()
                                        .filter(last -> JobLines.partition(last) < partition)
                                        .mapToLong(JobLines::line)
                                        .sum()));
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

    private static boolean isPlain(StructField field) {
        return field.dataType() instanceof NullType
                || (field.dataType() instanceof AtomicType && !(field.dataType() instanceof BinaryType));
    }

    private static Iterator<Entry> entriesOf(
            int partition,
            Iterator<Row> rows,
            List<String> header,
            int[] floating,
            CollectionAccumulator<Long> lastLines) {
        PostColumns columns = new PostColumns(header, Map.of(), false);
        Queue<Entry> made = new ArrayDeque<>();
        Posts.Sink sink = Entry.sink(made::add);
        return new Iterator<>() {
            private long line = JobLines.of(partition, 0);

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
                if (post == null) {
                    sink.drop(parsed.reason(), line);
                } else {
                    sink.accept(Insides.convert(post, Post.class), line);
                }
                if (!rows.hasNext()) {
                    lastLines.add(line);
                }
                return made.remove();
            }
        };
    }
}
