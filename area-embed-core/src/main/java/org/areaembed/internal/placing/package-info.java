/** Finds the area of each post, and accounts for the rows that have none. */
@NullMarked
package org.areaembed.internal.placing;

import org.jspecify.annotations.NullMarked;
