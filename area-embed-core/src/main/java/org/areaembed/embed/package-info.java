/**
 * Area vectors, and the methods that make them from a corpus.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.embed;

import org.jspecify.annotations.NullMarked;
