/**
 * What all results share: a table, a provenance and intervals.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.result;

import org.jspecify.annotations.NullMarked;
