/**
 * Regression for counts and shares, on plain arrays.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.regression;

import org.jspecify.annotations.NullMarked;
