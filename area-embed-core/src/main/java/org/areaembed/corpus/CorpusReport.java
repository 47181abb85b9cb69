package org.areaembed.corpus;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * What became of every row read, who and what the text comes from, and whether the posts can carry the areas. Immutable.
 *
 * <pre>{@code
 * CorpusReport report = corpus.report();
 * System.out.println(report);
 * List<String> oneVoice = report.coverage().singleAuthorAreas();
 * }</pre>
 */
public final class CorpusReport implements Result {
    /**
     * The rows dropped for one reason.
     *
     * @param reason a filter's name, or what was wrong with the rows
     * @param rows how many there were
     * @param lines the lines on which the first 10,000 of them begin
     */
    public record Dropped(String reason, long rows, List<Long> lines) {
        @Override
        public String toString() {
            return reason + ": " + Text.count(rows, "row") + (rows == 1 ? " (line " : " (lines ") + Text.some(lines)
                    + ")";
        }
    }

    private final Corpus corpus;
    private final RowAccount account;

    CorpusReport(Corpus corpus) {
        this.corpus = corpus;
        this.account = corpus.origin.account();
    }

    /** {@return the rows kept and dropped; blank lines and the header are no rows} */
    public long rowsRead() {
        return account.rowsRead();
    }

    /** {@return the posts that were counted} */
    public long kept() {
        return account.kept();
    }

    /** {@return the posts kept that lay outside every area, but within {@link #toleranceMeters()} of one} */
    public long placedNearby() {
        return account.nearby();
    }

    /** {@return how far outside every area a post could lie and still be placed, in meters} */
    public double toleranceMeters() {
        return account.toleranceMeters();
    }

    /** {@return the dropped rows by reason, the commonest first} */
    public List<Dropped> dropped() {
        return account.dropped().entrySet().stream()
                .map(drop -> new Dropped(drop.getKey(), drop.getValue(), account.linesOf(drop.getKey())))
                .toList();
    }

    /** {@return the number of corpora that were merged into this one, or 1} Each line number is within its own part. */
    public int parts() {
        return account.parts();
    }

    /**
     * {@return the names of the filters with state that saw one part of a merge at a time} If there are any, counting all the posts
     * together would give other counts.
     */
    public List<String> filtersAppliedByPart() {
        return parts() > 1 ? List.copyOf(account.statefulFilters()) : List.of();
    }

    /** {@return how much comes from a few authors, texts and points; nothing for a corpus of format version 1} */
    public Optional<Concentration> concentration() {
        return Optional.ofNullable(corpus.origin.concentration());
    }

    /** {@return whether the posts can carry the areas} */
    public Coverage coverage() {
        return new Coverage(corpus);
    }

    /**
     * {@return a row for the kept posts and one for each reason to drop, with the columns outcome, reason, rows and first_line} The
     * outcome is "kept" or "dropped".
     */
    @Override
    public Table toTable() {
        Dropped kept = new Dropped("", kept(), List.of());
        return Table.of(Stream.concat(Stream.of(kept), dropped().stream()).toList())
                .text("outcome", row -> row.equals(kept) ? "kept" : "dropped")
                .text("reason", Dropped::reason)
                .whole("rows", Dropped::rows)
                .whole("first_line", row -> row.lines.isEmpty() ? Double.NaN : row.lines.get(0))
                .build();
    }

    @Override
    public Provenance provenance() {
        return corpus.provenanceOf("report(" + corpus.tokenizer() + ")");
    }

    @Override
    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(Text.count(rowsRead(), "row") + " read").add(toTable().toString(Integer.MAX_VALUE));
        if (placedNearby() > 0) {
            lines.add(Text.whole(placedNearby()) + " of the kept posts lay up to " + Text.number(toleranceMeters())
                    + " m outside an area.");
        }
        if (parts() > 1) {
            lines.add("Merged from " + parts() + " parts; each line number is within its own part.");
        }
        if (!filtersAppliedByPart().isEmpty()) {
            lines.add("These filters saw one part at a time, so the whole would give other counts: "
                    + String.join("; ", filtersAppliedByPart()) + ".");
        }
        return lines + "\n" + concentration().map(Object::toString).orElse(Corpus.LACKS_PEOPLE) + "\n" + coverage();
    }
}
