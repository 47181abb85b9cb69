package org.areaembed.internal.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Steps through the files of an archive, in their order. */
interface Members extends Closeable {
    /** Moves to the next file and gives its name, or null at the end. */
    @Nullable
    String next() throws IOException;

    /** The content of that file. It may be read until the next step, and need not be closed. */
    InputStream content() throws IOException;
}
