package org.areaembed.internal.tables;

/** What a table's origin says about a number such as 1.234, whose mark may stand before decimals or thousands. */
public enum DecimalHint {
    /** The office that publishes it always writes decimal points. */
    ALWAYS_POINTS,

    /** Programs that part cells with commas or spaces, or store numbers as such, write decimal points. */
    LIKELY_POINTS,

    /** Semicolons part the cells where the comma is the decimal mark. */
    LIKELY_COMMAS,

    NONE;

    static DecimalHint of(char separator) {
        return switch (separator) {
            case ',', ' ' -> LIKELY_POINTS;
            case ';' -> LIKELY_COMMAS;
            default -> NONE;
        };
    }
}
