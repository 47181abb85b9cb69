package org.areaembed.internal.boundaries;

import java.io.Serializable;
import java.math.BigDecimal;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;

/** One value of a feature. The library works with its text, and a saved file gives it its type again. */
public final class Property implements Serializable {
    private static final long serialVersionUID = 1;

    /** What a file held. */
    public enum Type {
        TEXT,
        NUMBER,
        TRUE,
        FALSE,
        NULL,
        /** An array or an object. */
        JSON,
        /** Bytes that are no text in the file's encoding. They are an error only once they are needed. */
        UNREADABLE
    }

    public static final Property NULL = new Property(Type.NULL, "");

    private final Type type;
    private final String text;

    /** The text of an unreadable value is its error. */
    Property(Type type, String text) {
        this.type = type;
        this.text = text;
    }

    public static Property text(String text) {
        return new Property(Type.TEXT, text);
    }

    public static Property number(BigDecimal number) {
        return new Property(Type.NUMBER, Cells.plain(number));
    }

    public static Property truth(boolean value, String spelling) {
        return new Property(value ? Type.TRUE : Type.FALSE, spelling);
    }

    public Type type() {
        return type;
    }

    public boolean isReadable() {
        return type != Type.UNREADABLE;
    }

    /** Empty if there is no value. */
    public String text() {
        if (!isReadable()) {
            throw new AreaEmbedException(text);
        }
        return text;
    }

    /** Whether both say the same, so that 7 agrees with "7". Unreadable values cannot be told apart, and stay unreadable. */
    public boolean agreesWith(Property other) {
        return text.equals(other.text);
    }

    int length() {
        return isReadable() ? text.length() : 0;
    }
}
