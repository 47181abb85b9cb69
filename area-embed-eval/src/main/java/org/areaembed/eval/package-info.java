/** Comparisons of embedders by what their vectors predict. */
@NullMarked
package org.areaembed.eval;

import org.jspecify.annotations.NullMarked;
