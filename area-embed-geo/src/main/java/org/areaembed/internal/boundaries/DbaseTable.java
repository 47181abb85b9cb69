package org.areaembed.internal.boundaries;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a Shapefile's .dbf file. No stated length is trusted. */
final class DbaseTable {
    private static final int BLOCK = 32;
    private static final int END_OF_FIELDS = 0x0d;

    /** A column whose own name cannot be decoded is called by its number, and all its values are unreadable. */
    private record Field(String name, boolean isNamed, char type, int offset, int length, Property unreadable) {}

    final int rows;
    private final ByteBuffer file;
    private final int firstRow;
    private final int rowLength;
    private final List<Field> fields = new ArrayList<>();
    private final DbaseEncoding encoding;

    DbaseTable(byte[] dbf, @Nullable Charset chosen, String codePage) {
        file = ByteBuffer.wrap(dbf).order(ByteOrder.LITTLE_ENDIAN);
        require(dbf.length > BLOCK, "it is too short");
        rows = file.getInt(4);
        firstRow = file.getChar(8);
        rowLength = file.getChar(10);
        require(
                rows >= 0 && firstRow > BLOCK && rowLength > 0 && firstRow + (long) rows * rowLength <= dbf.length,
                "it was cut short, or is no dBase table");
        encoding = DbaseEncoding.of(chosen, codePage, Byte.toUnsignedInt(dbf[29]));
        Set<String> taken = new HashSet<>();
        // The first byte of a row marks it as deleted.
        for (int descriptor = BLOCK, offset = 1;
                descriptor + BLOCK <= firstRow && dbf[descriptor] != END_OF_FIELDS;
                descriptor += BLOCK) {
            Field field = fieldAt(descriptor, offset, taken);
            offset += field.length;
            require(field.length > 0 && offset <= rowLength, "its columns do not fit its rows");
            fields.add(field);
        }
    }

    boolean isDeleted(int row) {
        return file.get(firstRow + row * rowLength) == '*';
    }

    Map<String, Property> row(int row, Reading reading) {
        Map<String, Property> values = new LinkedHashMap<>();
        for (Field field : fields) {
            reading.put(
                    values,
                    field.name,
                    field.isNamed ? valueOf(field, firstRow + row * rowLength + field.offset) : field.unreadable);
        }
        return values;
    }

    private Field fieldAt(int descriptor, int offset, Set<String> taken) {
        Optional<String> written = encoding.decode(file.slice(descriptor, 11));
        String first = written.orElse("column " + (fields.size() + 1));
        String name = first;
        // Names are cut to ten bytes, which can make two of them alike.
        for (int copy = 2; !taken.add(name); copy++) {
            name = first + "_" + copy;
        }
        return new Field(
                name,
                written.isPresent(),
                (char) file.get(descriptor + 11),
                offset,
                Byte.toUnsignedInt(file.get(descriptor + 16)),
                encoding.unreadable(written.isPresent() ? "The column " + Text.quote(name) : "The name of " + first));
    }

    private Property valueOf(Field field, int start) {
        if (field.type == 'I' && field.length == Integer.BYTES) {
            return Property.number(BigDecimal.valueOf(file.getInt(start)));
        }
        if ("CNFLD".indexOf(field.type) < 0) {
            return Property.NULL;
        }
        return encoding.decode(file.slice(start, field.length))
                .map(text -> switch (field.type) {
                    case 'N', 'F' -> numberOf(text);
                    case 'L' ->
                        text.matches("[TtYyFfNn]") ? Property.truth(text.matches("[TtYy]"), text) : Property.NULL;
                    default -> Property.text(text);
                })
                .orElse(field.unreadable);
    }

    private static Property numberOf(String text) {
        try {
            return Property.number(new BigDecimal(text.replace(',', '.')));
        } catch (NumberFormatException missing) {
            // No value is written as blanks or stars.
            return Property.NULL;
        }
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new AreaEmbedException("Its .dbf file is damaged: " + fault + ".");
        }
    }
}
