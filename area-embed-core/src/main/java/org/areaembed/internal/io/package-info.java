/** Opens and writes the text files and archives of users. */
@NullMarked
package org.areaembed.internal.io;

import org.jspecify.annotations.NullMarked;
