/** Short whole programs. */
@NullMarked
package org.areaembed.examples;

import org.jspecify.annotations.NullMarked;
