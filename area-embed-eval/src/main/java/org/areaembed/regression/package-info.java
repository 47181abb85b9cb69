/** Regression for counts and shares, on plain arrays. */
@NullMarked
package org.areaembed.regression;

import org.jspecify.annotations.NullMarked;
