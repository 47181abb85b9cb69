package org.areaembed.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.function.UnaryOperator;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;
import org.apache.spark.util.AccumulatorV2;
import org.areaembed.AreaEmbedException;

/** Java serialization of the job's own objects. Kryo, which a cluster may be set to, cannot copy records or immutable lists. */
final class Bytes {
    private static final int MOST_BYTES = 2_000_000_000;

    private Bytes() {}

    static byte[] of(Object value) {
        return write(value, part -> part);
    }

    /** Without Spark's accumulators, which are meant to change. */
    static byte[] stateOf(Object value) {
        return write(value, part -> part instanceof AccumulatorV2 ? "" : part);
    }

    private static byte[] write(Object value, UnaryOperator<Object> replace) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] more, int offset, int length) {
                if (length > MOST_BYTES - count) {
                    throw new AreaEmbedException(
                            "Over 2 GB cannot be sent to the executors at once. Simplify the boundaries, or count a part of the areas at a time.");
                }
                super.write(more, offset, length);
            }
        };
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object part) {
                return replace.apply(part);
            }
        }) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static <T> T read(byte[] bytes, Class<T> type) {
        return type.cast(read(bytes, Bytes.class.getClassLoader()));
    }

    static Object read(byte[] bytes, ClassLoader loader) {
        try (ObjectInputStream in = new ClassLoaderObjectInputStream(loader, new ByteArrayInputStream(bytes))) {
            return in.readObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("There is no class " + e.getMessage(), e);
        }
    }
}
