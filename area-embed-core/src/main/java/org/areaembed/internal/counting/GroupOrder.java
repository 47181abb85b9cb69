package org.areaembed.internal.counting;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Sorts the names of groups as a reader would, since a trend takes their order for that of time. */
public final class GroupOrder {
    /** Digits after a decimal point are in order as they stand. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<!\\d|\\d\\.)\\d+");

    private static final int DIGITS = 20;

    private GroupOrder() {}

    /** By the alphabet, but with numbers by their size, so that "5-9" comes before "10-14". */
    public static List<String> sorted(Collection<String> names) {
        return names.stream()
                .sorted(Comparator.comparing(GroupOrder::padded).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    private static String padded(String name) {
        return WHOLE_NUMBER
                .matcher(name)
                .replaceAll(number ->
                        "0".repeat(Math.max(0, DIGITS - number.group().length())) + number.group());
    }
}
