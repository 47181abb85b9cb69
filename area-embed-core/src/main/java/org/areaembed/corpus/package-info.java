/** Word counts per area, and the account of how they were gathered. */
@NullMarked
package org.areaembed.corpus;

import org.jspecify.annotations.NullMarked;
