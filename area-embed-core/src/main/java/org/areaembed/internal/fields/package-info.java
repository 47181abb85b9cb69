/** Fits a smooth surface of log odds to counts in areas, at a cost that grows about linearly with their number. */
@NullMarked
package org.areaembed.internal.fields;

import org.jspecify.annotations.NullMarked;
