package org.areaembed.internal.boundaries;

import java.util.Map;

/** The properties with which areas are written as GeoJSON. */
public interface SavedProperties {
    /** An area's own, and then the further ones under names that are free. */
    Map<String, Object> of(String id, Map<String, Object> more);
}
