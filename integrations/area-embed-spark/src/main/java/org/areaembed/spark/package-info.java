/** Reads, places and counts posts on Apache Spark, into the same corpus as one machine would. */
@NullMarked
package org.areaembed.spark;

import org.jspecify.annotations.NullMarked;
