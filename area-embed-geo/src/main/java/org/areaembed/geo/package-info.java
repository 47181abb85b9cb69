/**
 * Areas with boundaries: reading them, finding their neighbors and placing posts in them.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.geo;

import org.jspecify.annotations.NullMarked;
