package org.areaembed;

/** A file or a data set cannot be used. The message names the cause and, where there is one, the remedy. */
public class AreaEmbedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public AreaEmbedException(String message) {
        super(message);
    }

    public AreaEmbedException(String message, Throwable cause) {
        super(message, cause);
    }
}
