package org.areaembed.internal.posts;

import java.util.function.Consumer;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/** Passes rows on, and refuses a source that is mostly misread, which would otherwise pass for a small corpus. */
public final class BadRows {
    /** One of many files must have this many rows to be refused by itself. */
    private static final int FEWEST_ROWS_JUDGED = 10;

    private static final int FILES_NAMED = 10;

    private static final class Tally {
        long rows;
        long bad;
        String firstFault = "";

        void count(Row row, String where) {
            rows++;
            if (!row.remedy().isEmpty() && bad++ == 0) {
                firstFault = "line " + row.line() + where + ": " + row.reason() + ". " + row.remedy();
            }
        }
    }

    private final PostFiles source;
    private final Consumer<Row> sink;
    private final Tally whole = new Tally();
    private int files;
    private int filesWithBadRows;

    BadRows(PostFiles source, Consumer<Row> sink) {
        this.source = source;
        this.sink = sink;
    }

    /** The rule itself. {@code firstFault} begins with its line. */
    public static void refuseIfMostlyBad(String name, long bad, long rows, String firstFault) {
        if (2 * bad > rows) {
            throw InputFile.unreadable(
                    name,
                    Text.whole(bad) + " of its " + Text.count(rows, "row")
                            + (bad == 1 ? " is bad. It is on " : " are bad. The first is on ") + firstFault);
        }
    }

    void pass(String name, Consumer<Consumer<Row>> file) {
        files++;
        Tally own = new Tally();
        String where = source.isAlone() ? "" : " of " + name;
        // By number, since a report is saved, and files are often named after their authors.
        String number = filesWithBadRows < FILES_NAMED ? ", in file " + files : ", in later files";
        String suffix = source.isAlone() || source.isPart ? "" : number;
        RoundedIds ids = new RoundedIds();
        file.accept(row -> {
            ParsedPost post = row.post();
            if (post != null) {
                ids.add(post.author());
            }
            own.count(row, "");
            whole.count(row, where);
            sink.accept(row.remedy().isEmpty() ? row : Row.dropped(row.reason() + suffix, row.line()));
        });
        if (ids.areProven()) {
            throw AuthorIds.roundingError(name, "the last digits of all its long ids of authors show that they were");
        }
        filesWithBadRows += own.bad > 0 ? 1 : 0;
        if (own.rows >= FEWEST_ROWS_JUDGED) {
            refuseIfMostlyBad(name, own.bad, own.rows, own.firstFault);
        }
    }

    /** A part of a source may be too small to judge. */
    void finish() {
        if (!source.isPart || whole.rows >= FEWEST_ROWS_JUDGED) {
            refuseIfMostlyBad(source.source, whole.bad, whole.rows, whole.firstFault);
        }
    }
}
