/** Maps and charts of results. */
@NullMarked
package org.areaembed.map;

import org.jspecify.annotations.NullMarked;
