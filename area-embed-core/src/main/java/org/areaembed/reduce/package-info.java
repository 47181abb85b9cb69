/** Dimension reduction and rank, on plain arrays. */
@NullMarked
package org.areaembed.reduce;

import org.jspecify.annotations.NullMarked;
