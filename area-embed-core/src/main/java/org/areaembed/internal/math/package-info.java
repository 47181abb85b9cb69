/** Loops over arrays, and linear algebra. */
@NullMarked
package org.areaembed.internal.math;

import org.jspecify.annotations.NullMarked;
