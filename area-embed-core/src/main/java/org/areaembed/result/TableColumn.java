package org.areaembed.result;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.areaembed.internal.wording.Text;

/** One column of a table, and how its cells are spelled in a file and in a printout. A column of text has no format. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record TableColumn(String name, String format, List<String> texts, double[] numbers) {
    /** The format of a column whose ones and zeros stand for true and false. */
    static final String FLAG = "%b";

    private static final int LONGEST_PRINTED = 100;

    boolean isText() {
        return format.isEmpty();
    }

    double[] requireNumbers() {
        if (isText()) {
            throw new IllegalArgumentException("The column " + Text.quote(name) + " holds text. Ask for texts(name).");
        }
        return numbers.clone();
    }

    String exact(int row) {
        if (isText()) {
            return texts.get(row);
        }
        double number = numbers[row];
        if (format.equals(FLAG)) {
            // R reads only this spelling as logical.
            return number != 0 ? "TRUE" : "FALSE";
        }
        // pandas reads only 17 digits and counts leading zeros among them, so a small p-value needs an exponent.
        boolean needsExponent = number != 0 && (Math.abs(number) < 1e-3 || Math.abs(number) >= 1e15);
        return Double.isNaN(number) ? "" : needsExponent ? Double.toString(number) : Text.number(number);
    }

    /** The name and then the first cells, padded to one width. */
    List<String> aligned(int rows) {
        List<String> cells = new ArrayList<>(List.of(name));
        IntStream.range(0, rows).forEach(row -> cells.add(rounded(row)));
        int width = cells.stream().mapToInt(String::length).max().orElseThrow();
        cells.replaceAll(cell -> isText() ? StringUtils.rightPad(cell, width) : StringUtils.leftPad(cell, width));
        return cells;
    }

    private String rounded(int row) {
        if (isText() || format.equals(FLAG)) {
            return StringUtils.abbreviate(exact(row), LONGEST_PRINTED).replaceAll("\\p{Cntrl}", " ");
        }
        return Text.decimal(format, numbers[row]);
    }
}
