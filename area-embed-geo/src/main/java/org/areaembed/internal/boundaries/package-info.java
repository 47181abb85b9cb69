/** Parses boundary files into features, each with a shape and properties. */
@NullMarked
package org.areaembed.internal.boundaries;

import org.jspecify.annotations.NullMarked;
