/** Implementations of the library's extension points that use nothing but its API. */
@NullMarked
package org.areaembed.examples.extensions;

import org.jspecify.annotations.NullMarked;
