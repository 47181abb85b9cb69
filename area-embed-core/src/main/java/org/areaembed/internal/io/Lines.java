package org.areaembed.internal.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** A text's lines, none of which may run on without limit. */
public final class Lines {
    private final LimitedReader limited;
    private final BufferedReader reader;
    private long number;

    public Lines(Reader text, int mostChars) {
        limited = new LimitedReader(text, mostChars);
        reader = new BufferedReader(limited);
    }

    /** Null at the end. */
    public @Nullable String next() throws IOException {
        limited.startRecord();
        number++;
        try {
            return reader.readLine();
        } catch (LimitedReader.TooLong e) {
            throw new IOException("on line " + number + ", " + e.getMessage(), e);
        }
    }

    /** That of the line last returned, from 1. */
    public long number() {
        return number;
    }
}
