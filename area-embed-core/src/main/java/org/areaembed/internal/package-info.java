/** Kernels, threads and file plumbing shared by the modules. Not part of the API: it changes without notice. */
@NullMarked
package org.areaembed.internal;

import org.jspecify.annotations.NullMarked;
