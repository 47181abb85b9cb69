package org.areaembed.regression;

import org.areaembed.AreaEmbedException;

/** A regression found no estimate. It is thrown in place of a fit, so every {@link GlmFit} has converged. */
public final class NotConvergedException extends AreaEmbedException {
    private static final long serialVersionUID = 1;

    NotConvergedException(String message) {
        super(message);
    }
}
