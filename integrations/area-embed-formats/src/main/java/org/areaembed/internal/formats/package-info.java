/** The readers that need large or native libraries. The library finds them through ServiceLoader. */
@NullMarked
package org.areaembed.internal.formats;

import org.jspecify.annotations.NullMarked;
