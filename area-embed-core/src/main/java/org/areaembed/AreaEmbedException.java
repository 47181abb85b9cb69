package org.areaembed;

/**
 * A file or a data set cannot be used. The message names the cause and, where there is one, the remedy. It never quotes a post's
 * text, author or point. A bad argument throws {@link IllegalArgumentException} instead.
 */
public class AreaEmbedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Reports a fault in the data.
     *
     * @param message what is wrong, and what to do about it
     */
    public AreaEmbedException(String message) {
        super(message);
    }

    /**
     * Reports a fault that another exception revealed.
     *
     * @param message what is wrong, and what to do about it
     * @param cause such as an {@link java.io.IOException}
     */
    public AreaEmbedException(String message, Throwable cause) {
        super(message, cause);
    }
}
