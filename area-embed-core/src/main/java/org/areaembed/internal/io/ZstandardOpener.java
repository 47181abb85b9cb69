package org.areaembed.internal.io;

import java.io.IOException;
import java.io.InputStream;

/** What the {@link OptionalModule} provides for Zstandard. */
public interface ZstandardOpener {
    InputStream decompress(InputStream content) throws IOException;
}
