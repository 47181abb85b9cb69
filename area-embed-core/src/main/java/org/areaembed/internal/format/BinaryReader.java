package org.areaembed.internal.format;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.areaembed.result.Provenance;

/** Reads what {@link BinaryWriter} wrote. No stated length is trusted beyond the bytes that remain. */
public final class BinaryReader {
    private final DataInputStream in;
    private long remaining;

    public BinaryReader(InputStream in, long length) {
        this.in = new DataInputStream(in);
        this.remaining = length;
    }

    /** Refuses content that the writer cannot have produced. */
    public static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalArgumentException(fault);
        }
    }

    public boolean getBoolean() {
        return take(1).get() != 0;
    }

    public int getByte() {
        return take(1).get();
    }

    public int getInt() {
        return take(Integer.BYTES).getInt();
    }

    public long getLong() {
        return take(Long.BYTES).getLong();
    }

    public double getDouble() {
        return take(Double.BYTES).getDouble();
    }

    public Provenance getProvenance() {
        return new Provenance(getString(), getString(), getString(), getString());
    }

    public String getString() {
        return new String(getBytes(), StandardCharsets.UTF_8);
    }

    public List<String> getStrings() {
        return getList(this::getString);
    }

    /** A number, and then that many items. */
    public <T> List<T> getList(Supplier<T> next) {
        return Stream.generate(next).limit(Math.max(0, getInt())).toList();
    }

    public byte[] getBytes() {
        return takeArray(1).array();
    }

    public int[] getInts() {
        ByteBuffer bytes = takeArray(Integer.BYTES);
        int[] values = new int[bytes.remaining() / Integer.BYTES];
        bytes.asIntBuffer().get(values);
        return values;
    }

    public long[] getLongs() {
        ByteBuffer bytes = takeArray(Long.BYTES);
        long[] values = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(values);
        return values;
    }

    public float[] getFloats() {
        ByteBuffer bytes = takeArray(Float.BYTES);
        float[] values = new float[bytes.remaining() / Float.BYTES];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    public double[] getDoubles() {
        return Arrays.stream(getLongs()).mapToDouble(Double::longBitsToDouble).toArray();
    }

    public boolean atEnd() {
        return remaining == 0;
    }

    private ByteBuffer takeArray(int elementBytes) {
        return take((long) getInt() * elementBytes);
    }

    private ByteBuffer take(long length) {
        require(length >= 0 && length <= Math.min(remaining, Integer.MAX_VALUE - 8), "a length runs past its end");
        remaining -= length;
        byte[] bytes = new byte[(int) length];
        try {
            in.readFully(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ByteBuffer.wrap(bytes);
    }
}
