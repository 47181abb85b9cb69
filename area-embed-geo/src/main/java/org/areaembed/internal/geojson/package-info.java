/** GeoJSON of lines and bands, which are no areas. */
@NullMarked
package org.areaembed.internal.geojson;

import org.jspecify.annotations.NullMarked;
