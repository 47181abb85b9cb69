/** Saves, rebuilds and compares the tokenizer of a corpus or a model. */
@NullMarked
package org.areaembed.internal.tokenizers;

import org.jspecify.annotations.NullMarked;
