package org.areaembed.text;

import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Passes rows on, and refuses a source that is mostly misread, which would otherwise pass for a small corpus. */
final class BadRows {
    /** One of many files must have this many rows to be refused by itself. */
    private static final int FEWEST_ROWS_JUDGED = 10;

    private static final int FILES_NAMED = 10;

    private static final class Tally {
        long rows;
        long bad;
        String firstFault = "";

        void count(RowQueue.Row row, String where) {
            rows++;
            if (!row.remedy().isEmpty() && bad++ == 0) {
                firstFault = "line " + row.line() + where + ": " + row.reason() + ". " + row.remedy();
            }
        }

        void refuseIfMostlyBad(String name) {
            if (2 * bad > rows) {
                throw new AreaEmbedException("Cannot read " + name + ": " + Text.whole(bad) + " of its "
                        + Text.count(rows, "row") + " are bad. The first is on " + firstFault);
            }
        }
    }

    private final Posts.Sink sink;
    private final boolean isAlone;
    private final boolean isPart;
    private final Tally whole = new Tally();
    private int files;
    private int filesWithBadRows;

    /** A part of a source does not know its number, and may be too small to judge. */
    BadRows(Posts.Sink sink, boolean isAlone, boolean isPart) {
        this.isPart = isPart;
        this.sink = sink;
        this.isAlone = isAlone;
    }

    void pass(RowQueue file) {
        files++;
        Tally own = new Tally();
        String where = isAlone ? "" : " of " + file.name;
        // By number, since a report is saved, and files are often named after their authors.
        String suffix =
                (isAlone || isPart) ? "" : filesWithBadRows < FILES_NAMED ? ", in file " + files : ", in later files";
        file.drain(row -> {
            own.count(row, "");
            whole.count(row, where);
            Post post = row.post();
            if (post != null) {
                sink.accept(post, row.line());
            } else {
                sink.drop(row.remedy().isEmpty() ? row.reason() : row.reason() + suffix, row.line());
            }
        });
        filesWithBadRows += own.bad > 0 ? 1 : 0;
        if (own.rows >= FEWEST_ROWS_JUDGED) {
            own.refuseIfMostlyBad(file.name);
        }
    }

    void refuseIfMostlyBad(String source) {
        if (!isPart || whole.rows >= FEWEST_ROWS_JUDGED) {
            whole.refuseIfMostlyBad(source);
        }
    }
}
