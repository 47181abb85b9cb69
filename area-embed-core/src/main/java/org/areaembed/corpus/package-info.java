/**
 * Word counts by area, and what users bring to them: variant sets, word lists and tables of variables.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.corpus;

import org.jspecify.annotations.NullMarked;
