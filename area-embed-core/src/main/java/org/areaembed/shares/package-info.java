/** Estimates where each variant of a linguistic variable is used, and how sure that is. */
@NullMarked
package org.areaembed.shares;

import org.jspecify.annotations.NullMarked;
