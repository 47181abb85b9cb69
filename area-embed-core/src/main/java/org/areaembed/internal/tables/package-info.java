/** Reads users' tables of variables by area, and the numbers in their cells. */
@NullMarked
package org.areaembed.internal.tables;

import org.jspecify.annotations.NullMarked;
