/** The equal-area projection of maps and grids. */
@NullMarked
package org.areaembed.internal.projection;

import org.jspecify.annotations.NullMarked;
