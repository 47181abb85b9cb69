/** Maps of results per area. */
@NullMarked
package org.areaembed.map;

import org.jspecify.annotations.NullMarked;
