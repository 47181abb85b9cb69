package org.areaembed.internal.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;

/** Assembles the value of each top column of a row, with groups, lists and maps as JSON has them. The array is reused. */
final class ParquetRecords extends RecordMaterializer<JsonNode[]> {
    /** A few bytes can stand for a list of billions. */
    private static final int MOST_VALUES = 200_000;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final Group root;
    private int valuesInRow;
    private long bytesInRow;

    ParquetRecords(ParquetField schema) {
        root = new Group(schema, values -> {
            valuesInRow = 0;
            bytesInRow = 0;
        });
    }

    @Override
    public JsonNode[] getCurrentRecord() {
        return root.values;
    }

    @Override
    public GroupConverter getRootConverter() {
        return root;
    }

    private Converter converterOf(ParquetField field, ParquetField parent, Consumer<JsonNode> sink) {
        if (field.isPrimitive()) {
            return new ParquetValues(field.element(), this::countBytes, sink);
        }
        if (field.isList() || (parent.isList() && parent.wrapsItsElements())) {
            return new Group(field, values -> sink.accept(values[0]));
        }
        if (field.isMap()) {
            List<ParquetField> entry = field.children().get(0).children();
            return new Group(field, values -> {
                ObjectNode map = NODES.objectNode();
                values[0].forEach(pair -> map.set(
                        pair.path(entry.get(0).name()).asText(),
                        pair.get(entry.get(1).name())));
                sink.accept(map);
            });
        }
        return new Group(field, values -> {
            ObjectNode members = NODES.objectNode();
            for (int index = 0; index < values.length; index++) {
                // Spark gives every record the members that any record has.
                if (!values[index].isNull()) {
                    members.set(field.children().get(index).name(), values[index]);
                }
            }
            sink.accept(members);
        });
    }

    private void countBytes(int bytes) {
        bytesInRow += bytes;
        if (bytesInRow > TableRows.MOST_ROW_CHARS) {
            throw tooLarge(Text.count(TableRows.MOST_ROW_CHARS, "byte"));
        }
    }

    private static UncheckedIOException tooLarge(String limit) {
        return new UncheckedIOException(new Refusal("one of its rows has over " + limit + "."));
    }

    private final class Group extends GroupConverter {
        private final JsonNode[] values;
        private final JsonNode[] nulls;
        private final Converter[] converters;
        private final int[] repeated;
        private final Consumer<JsonNode[]> onEnd;

        Group(ParquetField group, Consumer<JsonNode[]> onEnd) {
            this.onEnd = onEnd;
            List<ParquetField> fields = group.children();
            values = new JsonNode[fields.size()];
            nulls = new JsonNode[fields.size()];
            Arrays.fill(nulls, NullNode.instance);
            converters = new Converter[fields.size()];
            repeated = IntStream.range(0, fields.size())
                    .filter(index -> fields.get(index).isRepeated())
                    .toArray();
            Arrays.setAll(
                    converters,
                    index -> converterOf(
                            fields.get(index),
                            group,
                            fields.get(index).isRepeated()
                                    ? value -> ((ArrayNode) values[index]).add(counted(value))
                                    : value -> values[index] = counted(value)));
        }

        @Override
        public Converter getConverter(int field) {
            return converters[field];
        }

        @Override
        public void start() {
            System.arraycopy(nulls, 0, values, 0, values.length);
            for (int field : repeated) {
                values[field] = NODES.arrayNode();
            }
        }

        @Override
        public void end() {
            onEnd.accept(values);
        }

        private JsonNode counted(JsonNode value) {
            if (++valuesInRow > MOST_VALUES) {
                throw tooLarge(Text.count(MOST_VALUES, "value"));
            }
            return value;
        }
    }
}
