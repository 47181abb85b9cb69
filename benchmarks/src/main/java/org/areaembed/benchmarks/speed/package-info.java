/** The one command that times every analysis beside its peers; see docs/reference/benchmarks.md. */
@NullMarked
package org.areaembed.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
