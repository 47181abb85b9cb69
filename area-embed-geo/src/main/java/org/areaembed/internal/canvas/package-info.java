/** Marks, colors and text, and their output as pixels, SVG or PDF. */
@NullMarked
package org.areaembed.internal.canvas;

import org.jspecify.annotations.NullMarked;
