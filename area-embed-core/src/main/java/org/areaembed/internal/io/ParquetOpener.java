package org.areaembed.internal.io;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;

/** What the {@link OptionalModule} provides for Parquet. */
public interface ParquetOpener {
    /** It closes the content if it fails, and the rows do so otherwise. */
    TableRows open(String file, SeekableByteChannel content) throws IOException;
}
