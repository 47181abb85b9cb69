package org.areaembed.embed;

import java.io.Serializable;

/**
 * What made a result.
 *
 * @param method every step, with its settings and seed
 * @param libraryVersion the release of area-embed
 * @param kernel the arithmetic that trained it, or "none"
 * @param input the fingerprint of the corpus
 */
public record Provenance(String method, String libraryVersion, String kernel, String input) implements Serializable {
    Provenance withMethod(String newMethod) {
        return new Provenance(newMethod, libraryVersion, kernel, input);
    }

    Provenance then(String step) {
        return withMethod(method + ".then(" + step + ")");
    }

    @Override
    public String toString() {
        return method + "; area-embed " + libraryVersion + "; kernel: " + kernel + "; corpus " + input;
    }
}
