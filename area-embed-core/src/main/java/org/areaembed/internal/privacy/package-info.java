/** The rule for what may be saved or listed. */
@NullMarked
package org.areaembed.internal.privacy;

import org.jspecify.annotations.NullMarked;
