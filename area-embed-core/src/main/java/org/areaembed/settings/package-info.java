/** What all methods share: immutable settings, threads and progress. */
@NullMarked
package org.areaembed.settings;

import org.jspecify.annotations.NullMarked;
