package org.areaembed.internal.format;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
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
        putArray(values.length, 1, (from, count) -> buffer.put(buffer.position(), values, from, count));
    }

    public void putInts(int[] values) {
        putArray(
                values.length,
                Integer.BYTES,
                (from, count) -> buffer.asIntBuffer().put(values, from, count));
    }

    public void putLongs(long[] values) {
        putArray(
                values.length,
                Long.BYTES,
                (from, count) -> buffer.asLongBuffer().put(values, from, count));
    }

    /** Every NaN is written with the same bits. */
    public void putFloats(float[] values) {
        int[] bits = new int[values.length];
        for (int index = 0; index < bits.length; index++) {
            bits[index] = Float.floatToIntBits(values[index]);
        }
        putInts(bits);
    }

    public void putDoubles(double[] values) {
        putArray(
                values.length,
                Double.BYTES,
                (from, count) -> buffer.asDoubleBuffer().put(values, from, count));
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

    /** Copies some of an array to the buffer's position, which it leaves as it is. */
    private interface Copier {
        void copy(int from, int count);
    }

    private void putArray(int length, int elementBytes, Copier copier) {
        putInt(length);
        for (int from = 0, count; from < length; from += count) {
            count = Math.min(length - from, room(elementBytes).remaining() / elementBytes);
            copier.copy(from, count);
            buffer.position(buffer.position() + count * elementBytes);
        }
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            flush();
        }
        return buffer;
    }
}
