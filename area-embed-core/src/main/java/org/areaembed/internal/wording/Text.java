package org.areaembed.internal.wording;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Wording for summaries and messages, the same in every locale. */
public final class Text {
    private static final int LONGEST_QUOTE = 60;
    private static final int LISTED = 5;

    private Text() {}

    /** "1 area", "2,175 areas". */
    public static String count(long count, String noun) {
        return whole(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String whole(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** The shortest plain decimal: no exponent and no trailing zeros. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    /** A number in a format pattern, with "NA" for NaN. */
    public static String decimal(String pattern, double value) {
        return Double.isNaN(value) ? "NA" : String.format(Locale.ROOT, pattern, value);
    }

    public static String quote(String value) {
        return '"' + shorten(value) + '"';
    }

    static String shorten(String value) {
        return value.length() <= LONGEST_QUOTE ? value : value.substring(0, LONGEST_QUOTE) + "...";
    }

    /** The first few items, with an ellipsis if there are more. */
    public static String some(Collection<?> items) {
        return items.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                + (items.size() > LISTED ? ", ..." : "");
    }

    /** The name of an object's class, without the parts that differ between launches. */
    public static String nameOf(Object object) {
        Class<?> type = object.getClass();
        return type.isSynthetic() || type.isAnonymousClass() ? "custom" : type.getSimpleName();
    }

    /** An object's own {@code toString}, or else the name of its class. */
    public static String describe(Object object) {
        String text = object.toString();
        return text.startsWith(object.getClass().getName() + "@") ? nameOf(object) : text;
    }
}
