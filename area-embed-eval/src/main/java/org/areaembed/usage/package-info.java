/** Which words groups of people use differently, after Garimella and colleagues, "Reflection of Demographic Background on Word Usage". */
@NullMarked
package org.areaembed.usage;

import org.jspecify.annotations.NullMarked;
