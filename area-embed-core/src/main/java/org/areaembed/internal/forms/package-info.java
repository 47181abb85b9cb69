/** The notation of forms, and what they match. */
@NullMarked
package org.areaembed.internal.forms;

import org.jspecify.annotations.NullMarked;
