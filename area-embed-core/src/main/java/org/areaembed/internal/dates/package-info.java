/** The dates of posts: how they are written, and how they fall into periods. */
@NullMarked
package org.areaembed.internal.dates;

import org.jspecify.annotations.NullMarked;
