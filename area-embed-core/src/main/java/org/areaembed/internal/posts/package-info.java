/** Parses files and tables of posts into rows. */
@NullMarked
package org.areaembed.internal.posts;

import org.jspecify.annotations.NullMarked;
