/** What every part of the library shares: its exception and its progress listener. */
@NullMarked
package org.areaembed;

import org.jspecify.annotations.NullMarked;
