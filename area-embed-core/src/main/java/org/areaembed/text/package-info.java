/** Posts, their filters, and the tokenizers that split them into words. */
@NullMarked
package org.areaembed.text;

import org.jspecify.annotations.NullMarked;
