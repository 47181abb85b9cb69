/** Shares work among threads, within the limit that the user set. */
@NullMarked
package org.areaembed.internal.threads;

import org.jspecify.annotations.NullMarked;
