/** The benchmarks of the optional modules. */
@NullMarked
package org.areaembed.benchmarks.integrations;

import org.jspecify.annotations.NullMarked;
