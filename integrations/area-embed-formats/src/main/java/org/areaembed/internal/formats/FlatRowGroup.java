package org.areaembed.internal.formats;

import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/** A row group without nested columns. Its texts and doubles go straight into the cells, which saves assembling a record for each row. */
final class FlatRowGroup {
    private record Column(ColumnReader reader, int presentLevel, boolean isDouble, ParquetValues values) {}

    private final ParquetRecords records;
    private final Column[] columns;

    FlatRowGroup(PageReadStore pages, MessageType schema, ParquetRecords records) {
        this.records = records;
        GroupConverter root = records.getRootConverter();
        ColumnReadStoreImpl store = new ColumnReadStoreImpl(pages, root, schema, null);
        List<ColumnDescriptor> all = schema.getColumns();
        columns = new Column[all.size()];
        for (int index = 0; index < columns.length; index++) {
            ColumnDescriptor column = all.get(index);
            columns[index] = new Column(
                    store.getColumnReader(column),
                    column.getMaxDefinitionLevel(),
                    column.getPrimitiveType().getPrimitiveTypeName() == PrimitiveTypeName.DOUBLE,
                    (ParquetValues) root.getConverter(index));
        }
    }

    /** Reads the next row, and says whether it has a value. A cell that gets a number has no text. */
    boolean readInto(@Nullable String[] texts, double[] numbers) {
        boolean hasValue = false;
        records.getRootConverter().start();
        for (int index = 0; index < columns.length; index++) {
            Column column = columns[index];
            String text = null;
            if (column.reader.getCurrentDefinitionLevel() < column.presentLevel) {
                text = "";
            } else if (column.isDouble) {
                numbers[index] = column.reader.getDouble();
                text = Double.isNaN(numbers[index]) ? "" : null;
            } else if (column.values.isText()) {
                text = column.values.textOf(column.reader.getBinary());
            } else {
                column.reader.writeCurrentValueToConverter();
                text = ParquetRows.cellOf(records.getCurrentRecord()[index], numbers, index);
            }
            column.reader.consume();
            texts[index] = text;
            hasValue = hasValue || text == null || !text.isBlank();
        }
        records.getRootConverter().end();
        return hasValue;
    }
}
