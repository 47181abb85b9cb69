/** Posts, the files that they come from, and the tokenizers that split their text. */
@NullMarked
package org.areaembed.text;

import org.jspecify.annotations.NullMarked;
