/** Turns results into the colors of areas. */
@NullMarked
package org.areaembed.internal.layers;

import org.jspecify.annotations.NullMarked;
