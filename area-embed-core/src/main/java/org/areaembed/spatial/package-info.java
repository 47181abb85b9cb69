/** Points on the globe, and which areas are neighbors. */
@NullMarked
package org.areaembed.spatial;

import org.jspecify.annotations.NullMarked;
