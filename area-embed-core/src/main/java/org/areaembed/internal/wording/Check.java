package org.areaembed.internal.wording;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.areaembed.AreaEmbedException;

/** Argument checks whose messages name the setting, the value and what is allowed. */
public final class Check {
    private static final int SUGGESTIONS = 5;

    private Check() {}

    public static int range(String setting, int value, int least, int most) {
        return (int) range(setting, (double) value, least, most);
    }

    public static double range(String setting, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(setting + " must be from " + Text.number(least) + " to "
                    + Text.number(most) + ", but is " + Text.number(value));
        }
        return value;
    }

    public static int atLeast(String setting, int value, int least) {
        if (value < least) {
            throw new IllegalArgumentException(setting + " must be at least " + least + ", but is " + value);
        }
        return value;
    }

    /** Refuses an empty or ragged matrix, and one with NaN or infinity. Returns the number of columns. */
    public static int matrix(String name, double[][] rows) {
        int columns = rows(name, rows);
        if (columns == 0) {
            throw new IllegalArgumentException(name + " must have at least one column");
        }
        return columns;
    }

    /** The same, but rows without columns pass. */
    public static int rows(String name, double[][] rows) {
        if (rows.length == 0) {
            throw new IllegalArgumentException(name + " must have at least one row");
        }
        int columns = rows[0].length;
        for (int row = 0; row < rows.length; row++) {
            if (rows[row].length != columns) {
                throw new IllegalArgumentException(name + " is ragged: row " + row + " has " + rows[row].length
                        + " columns, row 0 has " + columns);
            }
            int column = firstNotFinite(rows[row]);
            if (column < columns) {
                throw new IllegalArgumentException(
                        name + " has " + rows[row][column] + " at row " + row + ", column " + column);
            }
        }
        return columns;
    }

    private static int firstNotFinite(double[] values) {
        int index = 0;
        while (index < values.length && Double.isFinite(values[index])) {
            index++;
        }
        return index;
    }

    /** Refuses vectors, given as a row for each id, in which a cell is NaN. Returns the rows. */
    public static double[][] complete(List<String> ids, double[][] rows) {
        for (int row = 0; row < rows.length; row++) {
            if (Arrays.stream(rows[row]).anyMatch(Double::isNaN)) {
                throw new AreaEmbedException(
                        "Area " + Text.quote(ids.get(row))
                                + " has cells without data. Smooth the vectors first, with a smoother that fills them, such as AdaptiveKernel.");
            }
        }
        return rows;
    }

    /** Says that there is no such name, and lists the known ones that are spelled most like it. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String wanted = Text.shorten(name).toLowerCase(Locale.ROOT);
        Map<String, Integer> distances = new HashMap<>();
        for (String candidate : known) {
            distances.put(
                    candidate,
                    LevenshteinDistance.getDefaultInstance()
                            .apply(wanted, Text.shorten(candidate).toLowerCase(Locale.ROOT)));
        }
        String nearest = distances.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .limit(SUGGESTIONS)
                .map(entry -> Text.quote(entry.getKey()))
                .collect(Collectors.joining(", "));
        return "There is no " + kind + " " + Text.quote(name) + ". "
                + (known.isEmpty() ? "There are none at all." : "The nearest: " + nearest + ".");
    }
}
