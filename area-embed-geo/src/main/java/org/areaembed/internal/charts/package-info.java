/** Charts, axes and legends. */
@NullMarked
package org.areaembed.internal.charts;

import org.jspecify.annotations.NullMarked;
