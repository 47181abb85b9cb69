package org.areaembed.internal.formats;

import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.JulianFields;
import java.util.HexFormat;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Refusal;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKBReader;

/** Turns the stored values of a column into what they stand for. Dates and times become text in ISO 8601. */
final class ParquetValues extends PrimitiveConverter {
    private static final float EXACT_FLOAT_BELOW = 0x1p24f;
    private static final int LONGEST_DECIMAL = 64;
    private static final int POINT_BYTES = 21;

    /** Those of MD5, SHA-1 and SHA-256, which may stand for authors. */
    private static final Set<Integer> DIGEST_BYTES = Set.of(16, 20, 32);

    private final SchemaElement column;
    private final LogicalType logical;
    private final String converted;
    private final boolean isText;
    private final LongFunction<JsonNode> ofWhole;
    private final Function<Binary, JsonNode> ofBytes;
    private final IntConsumer sizes;
    private final Consumer<JsonNode> sink;

    /** {@code sizes} learns the length of each run of bytes before it is copied. */
    ParquetValues(SchemaElement column, IntConsumer sizes, Consumer<JsonNode> sink) {
        this.column = column;
        this.sizes = sizes;
        this.sink = sink;
        // Older writers state only a converted type, and some newer types have only a logical one.
        logical = column.isSetLogicalType() ? column.getLogicalType() : new LogicalType();
        ConvertedType older = column.getConverted_type();
        converted = older == null ? "" : older.name();
        isText = column.getType() == Type.BYTE_ARRAY && (logical.isSetSTRING() || converted.equals("UTF8"));
        ofWhole = meaningOfWholeNumbers();
        ofBytes = meaningOfBytes();
    }

    @Override
    public void addBoolean(boolean value) {
        sink.accept(BooleanNode.valueOf(value));
    }

    @Override
    public void addInt(int value) {
        addLong(isUnsigned() ? Integer.toUnsignedLong(value) : value);
    }

    @Override
    public void addLong(long value) {
        sink.accept(ofWhole.apply(value));
    }

    @Override
    public void addFloat(float value) {
        sink.accept(ofFloat(value));
    }

    @Override
    public void addDouble(double value) {
        sink.accept(Double.isNaN(value) ? NullNode.instance : DoubleNode.valueOf(value));
    }

    @Override
    public void addBinary(Binary value) {
        sizes.accept(value.length());
        sink.accept(ofBytes.apply(value));
    }

    boolean isText() {
        return isText;
    }

    /** For a column of text, in place of {@link #addBinary}. */
    String textOf(Binary value) {
        sizes.accept(value.length());
        return text(value);
    }

    private boolean isUnsigned() {
        return logical.isSetINTEGER() ? !logical.getINTEGER().isIsSigned() : converted.startsWith("UINT");
    }

    private boolean isDecimal() {
        return logical.isSetDECIMAL() || converted.equals("DECIMAL");
    }

    private LongFunction<JsonNode> meaningOfWholeNumbers() {
        if (isDecimal()) {
            return value -> decimal(BigInteger.valueOf(value));
        }
        if (logical.isSetDATE() || converted.equals("DATE")) {
            return days -> new TextNode(LocalDate.ofEpochDay(days).toString());
        }
        if (logical.isSetTIMESTAMP() || converted.startsWith("TIMESTAMP")) {
            ChronoUnit unit =
                    unitOf(logical.isSetTIMESTAMP() ? logical.getTIMESTAMP().getUnit() : null);
            boolean isUtc = !logical.isSetTIMESTAMP() || logical.getTIMESTAMP().isIsAdjustedToUTC();
            return value -> {
                String time = Instant.EPOCH.plus(value, unit).toString();
                return new TextNode(isUtc ? time : time.replace("Z", ""));
            };
        }
        if (logical.isSetTIME() || converted.startsWith("TIME_")) {
            ChronoUnit unit = unitOf(logical.isSetTIME() ? logical.getTIME().getUnit() : null);
            return value -> new TextNode(LocalTime.MIDNIGHT.plus(value, unit).format(DateTimeFormatter.ISO_LOCAL_TIME));
        }
        boolean isUnsigned = isUnsigned();
        return value -> isUnsigned && value < 0
                ? new BigIntegerNode(new BigInteger(Long.toUnsignedString(value)))
                : new LongNode(value);
    }

    private ChronoUnit unitOf(@Nullable TimeUnit stated) {
        if (stated == null ? converted.endsWith("MILLIS") : stated.isSetMILLIS()) {
            return ChronoUnit.MILLIS;
        }
        return stated != null && stated.isSetNANOS() ? ChronoUnit.NANOS : ChronoUnit.MICROS;
    }

    private Function<Binary, JsonNode> meaningOfBytes() {
        if (isDecimal()) {
            return value -> {
                ParquetFile.require(value.length() <= LONGEST_DECIMAL);
                return decimal(new BigInteger(value.getBytes()));
            };
        }
        if (column.getType() == Type.INT96) {
            return ParquetValues::legacyTimestamp;
        }
        if (logical.isSetUUID()) {
            return value -> {
                ByteBuffer bytes = value.toByteBuffer();
                return new TextNode(new UUID(bytes.getLong(), bytes.getLong()).toString());
            };
        }
        if (column.getType() == Type.FIXED_LEN_BYTE_ARRAY) {
            return logical.isSetFLOAT16() ? value -> NullNode.instance : ParquetValues::hexadecimal;
        }
        return isText ? value -> new TextNode(text(value)) : ParquetValues::unmarked;
    }

    private JsonNode decimal(BigInteger unscaled) {
        int scale = logical.isSetDECIMAL() ? logical.getDECIMAL().getScale() : column.getScale();
        ParquetFile.require(scale >= 0 && scale <= 3 * LONGEST_DECIMAL);
        return new DecimalNode(new BigDecimal(Cells.plain(new BigDecimal(unscaled, scale))));
    }

    /** 47.1 stays 47.1, and does not become 47.099998474121094. */
    private static JsonNode ofFloat(float value) {
        double shortest = Double.parseDouble(NumberOutput.toString(value, true));
        if (Math.abs(value) >= EXACT_FLOAT_BELOW) {
            return new TextNode(Cells.ofNumber(shortest, EXACT_FLOAT_BELOW));
        }
        return Float.isNaN(value) ? NullNode.instance : DoubleNode.valueOf(shortest);
    }

    /** As Spark and Impala write it: the nanoseconds of the day, and the Julian day. */
    private static JsonNode legacyTimestamp(Binary value) {
        ByteBuffer bytes = value.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        long nanoseconds = bytes.getLong();
        long day = LocalDate.EPOCH.with(JulianFields.JULIAN_DAY, bytes.getInt()).toEpochDay();
        return new TextNode(
                Instant.EPOCH.plus(day, ChronoUnit.DAYS).plusNanos(nanoseconds).toString());
    }

    private String text(Binary value) {
        String text = decoded(value);
        if (text == null) {
            throw new UncheckedIOException(new Refusal("it is a Parquet file whose column "
                    + Text.quote(column.getName()) + " is damaged, or was written in another encoding than UTF-8."));
        }
        return text;
    }

    /** Bytes that are not marked as text may be text all the same, or a point of GeoParquet, or a digest. A picture is no value. */
    private static JsonNode unmarked(Binary value) {
        if (value.length() == POINT_BYTES) {
            try {
                if (new WKBReader().read(value.getBytes()) instanceof Point point) {
                    return point.isEmpty() ? NullNode.instance : new TextNode(point.toText());
                }
            } catch (ParseException e) {
                // It is something else of that length.
            }
        }
        String text = decoded(value);
        if (text != null) {
            return new TextNode(text);
        }
        return DIGEST_BYTES.contains(value.length()) ? hexadecimal(value) : NullNode.instance;
    }

    private static JsonNode hexadecimal(Binary value) {
        return new TextNode(HexFormat.of().formatHex(value.getBytes()));
    }

    /** Null if the bytes are not UTF-8. The strict decoder is slow, so it sees only what the lenient one may have replaced. */
    private static @Nullable String decoded(Binary value) {
        String text = value.toStringUsingUTF8();
        try {
            return text.indexOf('\ufffd') < 0
                    ? text
                    : StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(value.toByteBuffer())
                            .toString();
        } catch (CharacterCodingException e) {
            return null;
        }
    }
}
