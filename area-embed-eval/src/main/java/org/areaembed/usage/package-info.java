/** Which words groups of people use differently, after Garimella, Banea and Mihalcea (2023). */
@NullMarked
package org.areaembed.usage;

import org.jspecify.annotations.NullMarked;
