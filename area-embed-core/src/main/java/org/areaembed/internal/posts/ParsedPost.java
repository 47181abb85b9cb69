package org.areaembed.internal.posts;

import java.util.List;
import org.areaembed.internal.dates.Stamp;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/**
 * What a row says about a post. An empty string is not known.
 *
 * @param box the south, west, north and east of its place, or nothing
 */
public record ParsedPost(
        String text,
        @Nullable GeoPoint point,
        String areaId,
        List<Double> box,
        String city,
        String author,
        Stamp stamp,
        Fields fields,
        Remarks remarks) {}
