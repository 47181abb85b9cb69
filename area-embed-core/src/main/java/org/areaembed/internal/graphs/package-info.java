/** What the methods do with a graph of areas, beyond its API. */
@NullMarked
package org.areaembed.internal.graphs;

import org.jspecify.annotations.NullMarked;
