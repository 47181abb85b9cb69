/** Ways to blend each area's vector with those around it. */
@NullMarked
package org.areaembed.smooth;

import org.jspecify.annotations.NullMarked;
