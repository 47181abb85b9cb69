package org.areaembed.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.io.TableRows;
import org.areaembed.internal.wording.Text;

/** A column of a Parquet file, or a group of columns. */
record ParquetField(SchemaElement element, List<ParquetField> children) {
    private static final int DEEPEST = 50;

    /** The file lists the fields depth first. */
    static ParquetField rootOf(List<SchemaElement> elements) throws IOException {
        if (elements.size() > TableRows.MOST_COLUMNS) {
            throw new Refusal("it has more than " + Text.count(TableRows.MOST_COLUMNS, "column") + ".");
        }
        Iterator<SchemaElement> ahead = elements.iterator();
        ParquetField root = next(ahead, 0);
        ParquetFile.require(!ahead.hasNext());
        if (root.isPrimitive()) {
            throw new Refusal("it has no columns.");
        }
        return root;
    }

    private static ParquetField next(Iterator<SchemaElement> ahead, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new Refusal("its columns are nested more than " + DEEPEST + " deep.");
        }
        SchemaElement element = ahead.next();
        List<ParquetField> children = new ArrayList<>();
        while (children.size() < element.getNum_children()) {
            children.add(next(ahead, depth + 1));
        }
        if (children.stream().map(ParquetField::name).distinct().count() < children.size()) {
            throw new Refusal("two of its columns have the same name. Rename one.");
        }
        return new ParquetField(element, children);
    }

    String name() {
        return element.getName();
    }

    boolean isPrimitive() {
        return children.isEmpty();
    }

    boolean isRepeated() {
        return element.getRepetition_type() == FieldRepetitionType.REPEATED;
    }

    boolean isList() {
        return wrapsRepetition()
                && (element.getConverted_type() == ConvertedType.LIST
                        || (element.isSetLogicalType()
                                && element.getLogicalType().isSetLIST()));
    }

    boolean isMap() {
        return wrapsRepetition()
                && children.get(0).children.size() == 2
                && (element.getConverted_type() == ConvertedType.MAP
                        || element.getConverted_type() == ConvertedType.MAP_KEY_VALUE
                        || (element.isSetLogicalType()
                                && element.getLogicalType().isSetMAP()));
    }

    /** Whether this list's repeated field only wraps the element, as the format's rules for older writers decide it. */
    boolean wrapsItsElements() {
        ParquetField repeated = children.get(0);
        return repeated.children.size() == 1
                && !repeated.children.get(0).isRepeated()
                && !repeated.name().equals("array")
                && !repeated.name().equals(name() + "_tuple");
    }

    MessageType asMessage() {
        return new MessageType(name(), childTypes());
    }

    static PrimitiveTypeName typeOf(org.apache.parquet.format.Type stored) {
        return stored == org.apache.parquet.format.Type.BYTE_ARRAY
                ? PrimitiveTypeName.BINARY
                : PrimitiveTypeName.valueOf(stored.name());
    }

    private boolean wrapsRepetition() {
        return children.size() == 1 && children.get(0).isRepeated();
    }

    private List<Type> childTypes() {
        return children.stream().map(ParquetField::asType).toList();
    }

    private Type asType() {
        Type.Repetition repetition =
                Type.Repetition.valueOf(element.getRepetition_type().name());
        return isPrimitive()
                ? new PrimitiveType(repetition, typeOf(element.getType()), element.getType_length(), name())
                : new GroupType(repetition, name(), childTypes());
    }
}
