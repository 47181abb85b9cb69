package org.areaembed.internal.boundaries;

import java.io.IOException;
import java.nio.file.Path;

/** What the optional module area-embed-formats provides. */
public interface GeoPackageReader {
    /** The file is a plain one on the default file system. */
    void read(Path file, Reading reading) throws IOException;
}
