package org.areaembed.internal.formats;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Headers;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.StoredRow;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a Parquet file. A group's members are columns named as in user.id, and a list's first values as in point.0. */
final class ParquetRows extends TableRows {
    private static final int LEVELS_NAMED = 3;
    private static final int LIST_VALUES_NAMED = 4;

    /** A few bytes can stand for billions of them, and no caller would ever get a row. */
    private static final int MOST_BLANK_ROWS = 10_000_000;

    /** {@code within} leads from the value of a top column to the cell. */
    private record Column(String name, int top, JsonPointer within) {
        Column inner(String member) {
            return new Column(name + "." + member, top, within.appendProperty(member));
        }
    }

    private interface RowReader {
        /** Whether the row has a value. */
        boolean read(@Nullable String[] texts, double[] numbers);
    }

    private final ParquetFile file;
    private final List<ParquetField> fields;
    private final MessageType message;
    private final boolean isNested;
    private final ParquetRecords records;
    private final Map<String, String> partitions;
    private final List<Column> columns = new ArrayList<>();
    private final List<String> header;

    /** It has only the values that the folders' names give. */
    private final @Nullable String[] blankRow;

    private @Nullable RowReader group;
    private long rowsLeftInGroup;
    private long line;

    ParquetRows(String name, ParquetFile file) throws IOException {
        super(name);
        this.file = file;
        ParquetField schema = file.schema();
        fields = schema.children();
        message = schema.asMessage();
        isNested = fields.stream().anyMatch(field -> !field.isPrimitive() || field.isRepeated());
        records = new ParquetRecords(schema);
        partitions = Partitions.of(name);
        for (int top = 0; top < fields.size(); top++) {
            ParquetField field = fields.get(top);
            partitions.remove(field.name());
            addColumns(field, field.isRepeated(), new Column(Cells.clean(field.name()), top, JsonPointer.empty()), 1);
        }
        header = Stream.concat(columns.stream().map(Column::name), partitions.keySet().stream())
                .toList();
        blankRow = new String[header.size()];
        System.arraycopy(partitions.values().toArray(), 0, blankRow, columns.size(), partitions.size());
    }

    @Override
    public List<String> header() {
        return header;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public boolean isNested() {
        return isNested;
    }

    @Override
    public boolean isNumber(int column) {
        if (column >= columns.size()) {
            return false;
        }
        Column place = columns.get(column);
        return (!isNested && fields.get(place.top).element().getType() == Type.DOUBLE)
                || valueOf(place).isNumber();
    }

    @Override
    public @Nullable List<String> next() throws IOException {
        @Nullable String[] texts = blankRow.clone();
        double[] numbers = new double[texts.length];
        if (!advance(texts, numbers)) {
            return null;
        }
        for (int column = 0; isNested && column < columns.size(); column++) {
            texts[column] = cellOf(valueOf(columns.get(column)), numbers, column);
        }
        return new StoredRow(texts, numbers);
    }

    /** Null for a double, which goes into the numbers. */
    static @Nullable String cellOf(JsonNode value, double[] numbers, int column) {
        numbers[column] = value.doubleValue();
        return value.isDouble() ? null : value.asText("");
    }

    @Override
    public @Nullable JsonNode nextRecord() throws IOException {
        if (!isNested) {
            return super.nextRecord();
        }
        if (!advance(new String[0], new double[0])) {
            return null;
        }
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        JsonNode[] values = records.getCurrentRecord();
        for (int top = 0; top < values.length; top++) {
            if (fields.get(top).isPrimitive() || !values[top].isNull()) {
                record.set(fields.get(top).name(), values[top]);
            }
        }
        partitions.forEach(record::put);
        return record;
    }

    @Override
    public String explainAbsence(String column) {
        return Headers.unknown("column", column, header, true);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private JsonNode valueOf(Column column) {
        return records.getCurrentRecord()[column.top].at(column.within);
    }

    /** Goes to the next row that has a value; false at the end. A flat table fills the cells on the way. */
    private boolean advance(@Nullable String[] texts, double[] numbers) throws IOException {
        return ParquetFormat.reportingDamage(() -> {
            for (int blank = 0; blank <= MOST_BLANK_ROWS; blank++) {
                if (rowsLeftInGroup == 0 && !enterNextGroup()) {
                    return false;
                }
                rowsLeftInGroup--;
                line++;
                if (requireNonNull(group).read(texts, numbers)) {
                    return true;
                }
            }
            throw new Refusal("it has over " + Text.count(MOST_BLANK_ROWS, "empty row") + " on end.");
        });
    }

    private boolean enterNextGroup() throws IOException {
        // The last group's pages go before the next one's come.
        group = null;
        PageReadStore pages = file.nextRowGroup();
        if (pages == null) {
            return false;
        }
        if (isNested) {
            RecordReader<JsonNode[]> reader =
                    new ColumnIOFactory().getColumnIO(message).getRecordReader(pages, records);
            group = (texts, numbers) -> Stream.of(reader.read()).anyMatch(value -> !value.isNull());
        } else {
            group = new FlatRowGroup(pages, message, records)::readInto;
        }
        rowsLeftInGroup = pages.getRowCount();
        return true;
    }

    private void addColumns(ParquetField field, boolean isRepeated, Column place, int level) {
        if (field.isPrimitive() && !isRepeated) {
            columns.add(place);
        } else if (level < LEVELS_NAMED && (isRepeated || field.isList())) {
            ParquetField element = isRepeated ? field : field.children().get(0);
            element =
                    !isRepeated && field.wrapsItsElements() ? element.children().get(0) : element;
            for (int index = 0; index < LIST_VALUES_NAMED; index++) {
                addColumns(element, false, place.inner(String.valueOf(index)), level + 1);
            }
        } else if (level < LEVELS_NAMED && !field.isMap()) {
            for (ParquetField member : field.children()) {
                addColumns(member, member.isRepeated(), place.inner(member.name()), level + 1);
            }
        }
    }
}
