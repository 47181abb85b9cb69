package org.areaembed.internal.io;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A row whose stored numbers become text only when asked for. Writing out each coordinate and parsing it again is slow. */
public final class StoredRow extends AbstractList<String> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    /** From here on, a double does not hold every whole number. */
    private static final double EXACT_BELOW = 0x1p53;

    private final @Nullable String[] texts;
    private final double[] numbers;

    /** Where there is no text, the number counts. It keeps the arrays. */
    public StoredRow(@Nullable String[] texts, double[] numbers) {
        this.texts = texts;
        this.numbers = numbers;
    }

    /** NaN unless the row is of this kind and the cell was stored as a number. */
    public static double numberIn(List<String> row, int column) {
        return row instanceof StoredRow stored && column >= 0 && stored.texts[column] == null
                ? stored.numbers[column]
                : Double.NaN;
    }

    /** The length of a row's texts, which stands for the memory that it takes. */
    public static int charsIn(List<String> row) {
        int chars = 0;
        for (int column = 0; column < row.size(); column++) {
            chars += Double.isNaN(numberIn(row, column)) ? row.get(column).length() : Double.BYTES;
        }
        return chars;
    }

    @Override
    public String get(int column) {
        String text = texts[column];
        return text == null ? Cells.ofNumber(numbers[column], EXACT_BELOW) : text;
    }

    @Override
    public int size() {
        return texts.length;
    }
}
