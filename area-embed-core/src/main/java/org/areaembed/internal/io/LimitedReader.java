package org.areaembed.internal.io;

import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.input.ProxyReader;
import org.areaembed.internal.wording.Text;

/** Stops a parser that reads on and on within one record, before it fills the memory. */
public final class LimitedReader extends ProxyReader {
    /** For the caller to add the line, which it alone knows. */
    public static final class TooLong extends IOException {
        private static final long serialVersionUID = 1;

        private TooLong(int mostChars) {
            super("a record has over " + Text.count(mostChars, "character")
                    + ". Is a quote left open, or a line break missing?");
        }
    }

    /** Parsers read ahead by a buffer or so. */
    private static final int SLACK = 1 << 17;

    private final int mostChars;
    private long read;

    public LimitedReader(Reader reader, int mostChars) {
        super(reader);
        this.mostChars = mostChars;
    }

    public void startRecord() {
        read = 0;
    }

    @Override
    protected void afterRead(int chars) throws IOException {
        read += chars;
        if (read > mostChars + SLACK) {
            throw new TooLong(mostChars);
        }
    }
}
