/** The wording of messages and summaries. */
@NullMarked
package org.areaembed.internal.wording;

import org.jspecify.annotations.NullMarked;
