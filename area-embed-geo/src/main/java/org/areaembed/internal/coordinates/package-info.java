/** Converts the coordinate systems that have been checked against PROJ to WGS 84, and refuses the others. */
@NullMarked
package org.areaembed.internal.coordinates;

import org.jspecify.annotations.NullMarked;
