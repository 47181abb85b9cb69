package org.areaembed.geo;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The rows of a Shapefile's .dbf file, as text. No stated length is trusted. */
final class DbaseTable {
    private static final int BLOCK = 32;
    private static final int END_OF_FIELDS = 0x0d;

    /** Pairs of the header's language driver, in hexadecimal, and its code page. Zero states none. */
    private static final Map<Integer, String> CODE_PAGES = Stream.of(
                    ("00:1252 01:437 02:850 03:1252 08:865 09:437 0a:850 0b:437 0d:437 0e:850 0f:437 10:850 11:437 12:850 13:932 "
                                    + "14:850 15:437 16:850 17:865 18:437 19:437 1a:850 1b:437 1c:863 1d:850 1f:852 22:852 23:852 24:860 25:850 26:866 37:850 40:852 4d:936 4e:949 4f:950 "
                                    + "50:874 57:1252 58:1252 59:1252 64:852 65:866 66:865 67:861 6a:737 6b:857 78:950 79:949 7a:936 7b:932 7c:874 7d:1255 7e:1256 87:852 88:857 c8:1250 c9:1251 ca:1254 cb:1253 cc:1257")
                            .split(" "))
            .collect(Collectors.toMap(pair -> Integer.valueOf(pair.substring(0, 2), 16), pair -> pair.substring(3)));

    private record Field(int descriptor, char type, int offset, int length) {}

    final int rows;
    private final ByteBuffer file;
    private final int firstRow;
    private final int rowLength;
    private final List<Field> fields = new ArrayList<>();
    private final List<String> names;
    private final Charset charset;

    DbaseTable(byte[] dbf, @Nullable Charset chosen, String codePage) {
        file = ByteBuffer.wrap(dbf).order(ByteOrder.LITTLE_ENDIAN);
        require(dbf.length > BLOCK, "it is too short");
        rows = file.getInt(4);
        firstRow = file.getChar(8);
        rowLength = file.getChar(10);
        require(
                rows >= 0 && firstRow > BLOCK && rowLength > 0 && firstRow + (long) rows * rowLength <= dbf.length,
                "it was cut short, or is no dBase table");
        // The first byte of a row marks it as deleted.
        for (int descriptor = BLOCK, offset = 1;
                descriptor + BLOCK <= firstRow && dbf[descriptor] != END_OF_FIELDS;
                descriptor += BLOCK) {
            Field field = new Field(
                    descriptor, (char) dbf[descriptor + 11], offset, Byte.toUnsignedInt(dbf[descriptor + 16]));
            offset += field.length;
            require(field.length > 0 && offset <= rowLength, "its columns do not fit its rows");
            fields.add(field);
        }
        // With no .cpg, text that is all valid UTF-8 is no accident, whatever the header says.
        charset = chosen != null
                ? chosen
                : !codePage.isEmpty()
                        ? charsetOf(codePage)
                        : isUtf8()
                                ? StandardCharsets.UTF_8
                                : charsetOf(CODE_PAGES.getOrDefault(Byte.toUnsignedInt(dbf[29]), "US-ASCII"));
        names = fields.stream().map(field -> text(field.descriptor, 11)).toList();
        require(Set.copyOf(names).size() == names.size(), "two of its columns have one name");
    }

    boolean isDeleted(int row) {
        return file.get(firstRow + row * rowLength) == '*';
    }

    Map<String, String> row(int row) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int column = 0; column < fields.size(); column++) {
            values.put(names.get(column), valueOf(fields.get(column), firstRow + row * rowLength));
        }
        return values;
    }

    private String valueOf(Field field, int rowStart) {
        if (field.type == 'I' && field.length == Integer.BYTES) {
            return String.valueOf(file.getInt(rowStart + field.offset));
        }
        String text = "CNFLD".indexOf(field.type) < 0 ? "" : text(rowStart + field.offset, field.length);
        if (field.type != 'N' && field.type != 'F') {
            return text;
        }
        try {
            return Cells.plain(new BigDecimal(text.replace(',', '.')));
        } catch (NumberFormatException missing) {
            // No value is written as blanks or stars.
            return "";
        }
    }

    private String text(int start, int length) {
        return decode(charset, start, length)
                .orElseThrow(() -> new AreaEmbedException("Its .dbf file is not " + charset
                        + " text. Name its encoding with Areas.reader().encoding(charset)."));
    }

    private boolean isUtf8() {
        return IntStream.range(0, rows)
                        .allMatch(row -> fields.stream()
                                .filter(field -> field.type == 'C')
                                .allMatch(
                                        field -> isWholeUtf8(firstRow + row * rowLength + field.offset, field.length)))
                && fields.stream().allMatch(field -> isWholeUtf8(field.descriptor, 11));
    }

    /** A last byte such as the é of "Café" could pass for the start of a cut character, which only other accents make likely. */
    private boolean isWholeUtf8(int start, int length) {
        return decode(StandardCharsets.UTF_8, start, length)
                .filter(text -> file.get(start + length - 1) >= 0
                        || length > 40
                        || text.chars().anyMatch(c -> c > 0x7f))
                .isPresent();
    }

    /** A column's width can cut its last character in two, and that half is dropped. */
    private Optional<String> decode(Charset encoding, int start, int length) {
        CharBuffer chars = CharBuffer.allocate(length);
        if (encoding.newDecoder()
                .decode(file.slice(start, length), chars, false)
                .isError()) {
            return Optional.empty();
        }
        String text = chars.flip().toString();
        return Optional.of((text.indexOf(0) < 0 ? text : text.substring(0, text.indexOf(0))).strip());
    }

    /** A .cpg file may say 1252, ANSI 1252, UTF8, 65001 or 88591. */
    private static Charset charsetOf(String codePage) {
        String name = codePage.replaceFirst("(?i)^(ansi|oem)\\s*", "")
                .replaceFirst("^65001$", "UTF-8")
                .replaceFirst("(?i)^(iso)?[ _-]?8859[ _-]?(\\d+)$", "ISO-8859-$2")
                .replaceFirst("(?i)^system$", "1252");
        return Stream.of("windows-" + name, "cp" + name, name)
                .filter(each -> each.matches("\\p{Alnum}[\\w-]*") && Charset.isSupported(each))
                .map(Charset::forName)
                .findFirst()
                .orElseThrow(() -> new AreaEmbedException("Its .cpg file names the unknown encoding "
                        + Text.quote(codePage) + ". Name one with Areas.reader().encoding(charset)."));
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new AreaEmbedException("Its .dbf file is damaged: " + fault + ".");
        }
    }
}
