package org.areaembed.internal.format;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Stream;
import org.areaembed.result.Provenance;

/** Writes big-endian values. A string or an array is preceded by its length. */
public final class BinaryWriter {
    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 13);

    public BinaryWriter(OutputStream out) {
        this.out = out;
    }

    public void putBoolean(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
    }

    public void putByte(int value) {
        room(1).put((byte) value);
    }

    public void putInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    public void putDouble(double value) {
        room(Double.BYTES).putDouble(value);
    }

    public void putString(String value) {
        putBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    public void putStrings(Collection<String> values) {
        putInt(values.size());
        values.forEach(this::putString);
    }

    public void putBytes(byte[] values) {
        putInt(values.length);
        for (byte value : values) {
            room(1).put(value);
        }
    }

    public void putInts(int[] values) {
        putInt(values.length);
        Arrays.stream(values).forEach(this::putInt);
    }

    public void putLongs(long[] values) {
        putInt(values.length);
        Arrays.stream(values).forEach(this::putLong);
    }

    public void putFloats(float[] values) {
        putInt(values.length);
        for (float value : values) {
            putInt(Float.floatToIntBits(value));
        }
    }

    public void putDoubles(double[] values) {
        putInt(values.length);
        Arrays.stream(values).forEach(this::putDouble);
    }

    public void putProvenance(Provenance provenance) {
        Stream.of(provenance.method(), provenance.libraryVersion(), provenance.kernel(), provenance.input())
                .forEach(this::putString);
    }

    public void flush() {
        try {
            out.write(buffer.array(), 0, buffer.position());
            buffer.clear();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }
}
