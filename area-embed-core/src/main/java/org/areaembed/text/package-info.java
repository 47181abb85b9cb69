/**
 * Posts, the files that they come from, and the tokenizers that split their text.
 *
 * @serial exclude
 */
@NullMarked
package org.areaembed.text;

import org.jspecify.annotations.NullMarked;
