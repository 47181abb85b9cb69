package org.areaembed.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.input.ClassLoaderObjectInputStream;

/** Java serialization of the job's own objects. Kryo, which a cluster may be set to, cannot copy records or immutable lists. */
final class Bytes {
    private Bytes() {}

    static byte[] of(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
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
