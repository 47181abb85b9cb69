/**
 * Areas as points with neighbors, a value for each area, and the tests of whether place matters for such values.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.spatial;

import org.jspecify.annotations.NullMarked;
