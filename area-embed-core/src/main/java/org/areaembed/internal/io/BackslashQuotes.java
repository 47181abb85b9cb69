package org.areaembed.internal.io;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/**
 * Doubles the inner quotes that R's write.table marks with a backslash. Jackson's own escapes would not do, since R leaves every
 * other backslash as it is.
 */
final class BackslashQuotes extends Reader {
    private final BufferedReader text;

    BackslashQuotes(BufferedReader text) {
        this.text = text;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        for (int count = 0; count < length; count++) {
            int next = text.read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            chars[offset + count] = next == '\\' && isInnerQuoteAhead() ? '"' : (char) next;
        }
        return length;
    }

    /** Before a tab or a line's end, the quote closes a text that ends in a backslash. */
    private boolean isInnerQuoteAhead() throws IOException {
        text.mark(2);
        boolean isInner = text.read() == '"' && text.read() >= ' ';
        text.reset();
        return isInner;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
