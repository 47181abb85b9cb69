package org.areaembed.internal.counting;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the order of some groups stands for, since a trend takes it for that of time. */
public enum GroupOrder {
    /** The user chose it, or it is that of the numbers in their names. */
    MEANINGFUL,
    ALPHABETICAL;

    /** Digits after a decimal point are in order as they stand. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<!\\d|\\d\\.)\\d+");

    private static final int DIGITS = 20;

    /** The text before a name's first number, and that number, unless its digits are grouped as in "1,000". */
    private static final Pattern NUMBERED = Pattern.compile("(\\D*+)(\\d++(?:\\.\\d++)?+)(?![,'’]\\d).*");

    /** That of {@link #sorted}. Numbers decide it only if they differ and follow the same text, unlike "under 20" and "20-39". */
    public static GroupOrder ofSorted(Collection<String> names) {
        List<Matcher> numbered =
                names.stream().map(NUMBERED::matcher).filter(Matcher::matches).toList();
        long openings = numbered.stream().map(name -> name.group(1)).distinct().count();
        long numbers = numbered.stream()
                .map(name -> Double.valueOf(name.group(2)))
                .distinct()
                .count();
        return openings == 1 && numbers == names.size() ? MEANINGFUL : ALPHABETICAL;
    }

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
