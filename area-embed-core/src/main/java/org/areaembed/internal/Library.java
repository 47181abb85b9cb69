package org.areaembed.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Facts about this build of the library. */
public final class Library {
    public static final String VERSION = readVersion();

    private Library() {}

    private static String readVersion() {
        try (InputStream in = requireNonNull(Library.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
