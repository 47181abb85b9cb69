/**
 * Language that goes with the demographics of places, after Blodgett, Green and O'Connor (2016), and audits of how tools treat it.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.demographic;

import org.jspecify.annotations.NullMarked;
