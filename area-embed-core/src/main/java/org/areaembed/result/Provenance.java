package org.areaembed.result;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * What made a result, for the methods section of a paper and for telling two results apart.
 *
 * @param method every step, with its settings and seed
 * @param libraryVersion the release of area-embed
 * @param kernel the arithmetic that trained it, or "none"; it changes the speed and never the result
 * @param input a fingerprint of the data, such as that of the corpus; empty if the data has none
 */
public record Provenance(String method, String libraryVersion, String kernel, String input) implements Serializable {
    private static final String VERSION = readVersion();
    private static final String NO_KERNEL = "none";

    /**
     * Describes a result that this release makes now.
     *
     * @param method the step, with its settings and seed
     * @param input a fingerprint of the data, or an empty string
     * @return the provenance
     */
    public static Provenance of(String method, String input) {
        return new Provenance(method, VERSION, NO_KERNEL, input);
    }

    /**
     * Describes a result that one more step makes from this one.
     *
     * @param step the step, with its settings and seed
     * @return the provenance of the new result
     */
    public Provenance then(String step) {
        return new Provenance(method + ".then(" + step + ")", libraryVersion, kernel, input);
    }

    @Override
    public String toString() {
        return method + "; area-embed " + libraryVersion + (input.isEmpty() ? "" : "; input " + input);
    }

    private static String readVersion() {
        try (InputStream in = requireNonNull(Provenance.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
