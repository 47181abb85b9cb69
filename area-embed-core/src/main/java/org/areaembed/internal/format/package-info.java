/** The bytes of saved files, and fingerprints. */
@NullMarked
package org.areaembed.internal.format;

import org.jspecify.annotations.NullMarked;
