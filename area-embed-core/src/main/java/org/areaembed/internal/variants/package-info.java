/** Decides which variant sets a corpus has enough of. */
@NullMarked
package org.areaembed.internal.variants;

import org.jspecify.annotations.NullMarked;
