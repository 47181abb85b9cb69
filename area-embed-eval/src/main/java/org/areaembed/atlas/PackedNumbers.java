package org.areaembed.atlas;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Whole numbers for the page: each folded to be positive, in seven bits a byte, and all of them gzipped in Base64. */
final class PackedNumbers {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    void add(int number) {
        addUnsigned(number << 1 ^ number >> 31);
    }

    void addUnsigned(int number) {
        int rest = number;
        for (; (rest & ~0x7f) != 0; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
    }

    /** Where the next number will start, in bytes before compression. */
    int position() {
        return bytes.size();
    }

    String toText() {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            bytes.writeTo(gzip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
