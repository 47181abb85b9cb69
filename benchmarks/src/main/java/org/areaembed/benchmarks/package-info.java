/** The Java side of each benchmark. The scripts in the python folder run them beside the peers. */
@NullMarked
package org.areaembed.benchmarks;

import org.jspecify.annotations.NullMarked;
