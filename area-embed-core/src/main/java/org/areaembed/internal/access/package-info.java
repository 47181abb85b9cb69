/** Lets the library's packages reach into each other without a public member. */
@NullMarked
package org.areaembed.internal.access;

import org.jspecify.annotations.NullMarked;
