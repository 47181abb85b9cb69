/** Compares how often something is chosen in several periods or groups, always within one place. */
@NullMarked
package org.areaembed.internal.change;

import org.jspecify.annotations.NullMarked;
