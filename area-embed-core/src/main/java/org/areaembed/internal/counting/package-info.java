/** Records placed posts as hashes and word numbers, and works out the raw counts and the counts by people from that record. */
@NullMarked
package org.areaembed.internal.counting;

import org.jspecify.annotations.NullMarked;
