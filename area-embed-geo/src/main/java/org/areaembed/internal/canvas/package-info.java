/** Marks, colors and text, and their output as pixels or SVG. */
@NullMarked
package org.areaembed.internal.canvas;

import org.jspecify.annotations.NullMarked;
