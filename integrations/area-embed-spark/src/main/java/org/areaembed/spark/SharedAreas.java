package org.areaembed.spark;

import java.io.Serializable;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.placing.Locator;
import org.jspecify.annotations.Nullable;

/** Areas as they are broadcast: as bytes, whatever serializer Spark uses, and indexed on first use in each executor. */
final class SharedAreas implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] areas;
    private transient @Nullable Locator locator;

    SharedAreas(Areas areas) {
        // Finding the neighbors is the costly part, and they travel with the areas once they are found.
        this.locator = Insides.convert(areas, Locator.class);
        this.areas = Bytes.of(areas);
    }

    synchronized Locator locator() {
        if (locator == null) {
            locator = Insides.convert(Bytes.read(areas, Areas.class), Locator.class);
        }
        return locator;
    }
}
