/** The likelihoods of counts, how to climb them, and cross-validated ridge regression. */
@NullMarked
package org.areaembed.internal.glm;

import org.jspecify.annotations.NullMarked;
