/** Smooth lines and bands, traced from values at the points of areas. */
@NullMarked
package org.areaembed.internal.contours;

import org.jspecify.annotations.NullMarked;
