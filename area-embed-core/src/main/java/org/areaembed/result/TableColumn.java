package org.areaembed.result;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import org.areaembed.internal.wording.Text;

/** One column of a table, and how its cells are spelled in a file and in a printout. */
final class TableColumn {
    /** The format of a column whose ones and zeros stand for true and false. */
    static final String FLAG = "%b";

    private static final int LONGEST_PRINTED = 100;

    private final String name;
    private final String format;
    private final List<String> texts;
    private final double[] numbers;

    private TableColumn(String name, String format, List<String> texts, double[] numbers) {
        this.name = name;
        this.format = format;
        this.texts = texts;
        this.numbers = numbers;
    }

    static TableColumn ofText(String name, List<String> texts) {
        return new TableColumn(name, "", List.copyOf(texts), new double[0]);
    }

    static TableColumn ofNumbers(String name, String format, double[] numbers) {
        return new TableColumn(name, format, List.of(), numbers);
    }

    String name() {
        return name;
    }

    boolean isText() {
        return format.isEmpty();
    }

    IntToDoubleFunction numbers() {
        if (isText()) {
            throw new IllegalArgumentException("The column " + Text.quote(name) + " holds text. Ask for texts(name).");
        }
        return row -> numbers[row];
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

    String rounded(int row) {
        if (isText() || format.equals(FLAG)) {
            return StringUtils.abbreviate(exact(row), LONGEST_PRINTED).replaceAll("\\p{Cntrl}", " ");
        }
        return Text.decimal(format, numbers[row]);
    }
}
