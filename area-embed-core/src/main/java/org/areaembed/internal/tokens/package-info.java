/** Cuts text into tokens and words into morphs, and brings their spellings to one form. */
@NullMarked
package org.areaembed.internal.tokens;

import org.jspecify.annotations.NullMarked;
