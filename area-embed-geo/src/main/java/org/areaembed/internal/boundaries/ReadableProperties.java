package org.areaembed.internal.boundaries;

import java.util.List;

/** The properties of some areas that can be searched for a caption without failing on a Shapefile's encoding. */
public record ReadableProperties(List<String> names) {}
