/** Random numbers, and the statistics that several methods share. */
@NullMarked
package org.areaembed.internal.stats;

import org.jspecify.annotations.NullMarked;
