/** Finds areas by id or by place. */
@NullMarked
package org.areaembed.internal.indexes;

import org.jspecify.annotations.NullMarked;
