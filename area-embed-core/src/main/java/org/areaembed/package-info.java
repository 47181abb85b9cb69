/**
 * What every part of the library shares: its exception and its progress listener.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed;

import org.jspecify.annotations.NullMarked;
