/** Where the areas go on a page. */
@NullMarked
package org.areaembed.internal.layout;

import org.jspecify.annotations.NullMarked;
