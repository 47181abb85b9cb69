package org.areaembed.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.posts.BadRows;
import org.areaembed.internal.posts.Coordinates;
import org.areaembed.internal.posts.Fields;
import org.areaembed.internal.posts.Layouts;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.PostColumn;
import org.areaembed.internal.posts.PostColumns;
import org.areaembed.internal.posts.PostMaker;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Post;

/** The rows of a dataset. A line is a row's position, from 1. */
final class TableSource implements PostSource {
    private static final String NAME = "the dataset";
    private static final int DEEPEST = 3;
    private static final Function<ParsedPost, Post> POST = Insides.wrapping(ParsedPost.class, Post.class);
    private static final String INSTANT = "date in UTC";

    private final List<String> header = new ArrayList<>();
    private final BitSet floating = new BitSet();
    private final List<Column> selected = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();
    private final Map<String, Column> instants = new HashMap<>();
    private final Layouts layouts;
    private final boolean isNested;
    private final Dataset<Row> cells;

    TableSource(Dataset<Row> table, Layouts layouts) {
        StructField[] fields = table.schema().fields();
        // By position, since a name may have dots in it or occur twice.
        String[] positions = new String[fields.length];
        Arrays.setAll(positions, column -> "c" + column);
        Set<String> shapes = layouts.shapeNames();
        for (int column = 0; column < fields.length; column++) {
            select(fields[column].name(), fields[column].dataType(), functions.col(positions[column]), 1, shapes);
        }
        isNested = Arrays.stream(fields).anyMatch(field -> field.dataType() instanceof StructType);
        PostColumns columns = new PostColumns(header, layouts, NAME, isNested);
        columns.requireUsable(unreadable);
        Column instant = columns.dateName().map(instants::get).orElse(null);
        if (instant != null) {
            // As text, it would be in the session's time zone without saying so.
            header.add(INSTANT);
            selected.add(functions.concat(
                    functions.convert_timezone(functions.lit("UTC"), instant).cast(DataTypes.StringType),
                    functions.lit("Z")));
        }
        this.layouts = instant == null ? layouts : layouts.choosing(PostColumn.DATE, INSTANT);
        cells = table.toDF(positions).select(selected.toArray(Column[]::new));
    }

    /** Names a struct's fields as one machine names those of JSON. */
    private void select(String name, DataType type, Column value, int depth, Set<String> shapes) {
        boolean isPlain = type instanceof NullType || (type instanceof AtomicType && !(type instanceof BinaryType));
        boolean isShape = (type instanceof StructType || type instanceof ArrayType)
                && shapes.contains(name.toLowerCase(Locale.ROOT));
        if (isPlain || isShape) {
            floating.set(header.size(), type.equals(DataTypes.DoubleType) || type.equals(DataTypes.FloatType));
            if (type.equals(DataTypes.TimestampType)) {
                instants.put(name, value);
            }
            header.add(name);
            selected.add(isPlain ? value.cast(DataTypes.StringType) : functions.to_json(value));
        } else {
            unreadable.add(name);
        }
        if (type instanceof StructType struct && depth < DEEPEST) {
            for (StructField field : struct.fields()) {
                select(name + "." + field.name(), field.dataType(), value.getField(field.name()), depth + 1, shapes);
            }
        }
    }

    @Override
    public Scan scan() {
        List<String> names = header;
        Layouts meanings = layouts;
        boolean asJson = isNested;
        int[] numbers = floating.stream().toArray();
        CollectionAccumulator<Long> lastLines =
                cells.sparkSession().sparkContext().collectionAccumulator();
        JavaRDD<Entry> entries = cells.toJavaRDD()
                .mapPartitionsWithIndex(
                        (partition, rows) -> entriesOf(
                                partition, rows, new PostColumns(names, meanings, NAME, asJson), numbers, lastLines),
                        false);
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
    public void requireMostlyRead(RowAccount account) {
        List<Map.Entry<String, Long>> bad = account.dropped().entrySet().stream()
                .filter(drop -> Coordinates.REMEDIES.containsKey(drop.getKey()))
                .sorted(Comparator.comparing(
                        drop -> account.linesOf(drop.getKey()).get(0)))
                .toList();
        if (!bad.isEmpty()) {
            String reason = bad.get(0).getKey();
            BadRows.refuseIfMostlyBad(
                    NAME,
                    bad.stream().mapToLong(Map.Entry::getValue).sum(),
                    account.rowsRead(),
                    "line " + account.linesOf(reason).get(0) + ": " + reason + ". " + Coordinates.REMEDIES.get(reason));
        }
    }

    @Override
    public String toString() {
        return "Posts from a dataset of " + Text.some(header);
    }

    private static Iterator<Entry> entriesOf(
            int partition,
            Iterator<Row> rows,
            PostColumns columns,
            int[] floating,
            CollectionAccumulator<Long> lastLines) {
        PostMaker maker = new PostMaker(columns, PostMaker.NEVER_BARE);

        return new Iterator<>() {
            private long line = Entry.jobLine(partition, 0);

            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public Entry next() {
                Row row = rows.next();
                String[] values = new String[row.size()];
                Arrays.setAll(values, column -> row.isNullAt(column) ? "" : row.getString(column));
                for (int column : floating) {
                    // An id that was read as a double keeps its exponent only if it was rounded.
                    values[column] = values[column].contains("E")
                            ? Fields.number(Double.parseDouble(values[column]))
                            : values[column];
                }
                var parsed = maker.rowOf(Arrays.asList(values), ++line);
                ParsedPost post = parsed.post();

                if (!rows.hasNext()) {
                    lastLines.add(line);
                }
                return new Entry(post == null ? null : POST.apply(post), parsed.reason(), 1, line);
            }
        };
    }
}
