/** A synthetic region with planted dialects, for trying the library and for testing a method against known truth. */
@NullMarked
package org.areaembed.sample;

import org.jspecify.annotations.NullMarked;
