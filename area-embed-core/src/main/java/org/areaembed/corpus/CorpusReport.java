package org.areaembed.corpus;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** What became of every row read, who and what the text comes from, and whether the posts can carry the areas. Print it. */
public final class CorpusReport {
    /** For each reason, the line numbers of so many dropped rows are kept. All rows are counted. */
    public static final int LINES_KEPT = 10_000;

    /** The rows dropped for one reason, with the lines on which the first of them begin. */
    public record Dropped(String reason, long rows, List<Long> lines) implements Serializable {
        public Dropped {
            lines = List.copyOf(lines);
        }

        @Override
        public String toString() {
            return reason + ": " + Text.count(rows, "row") + " (" + where() + ")";
        }

        private String where() {
            return (rows == 1 ? "line " : "lines ") + Text.some(lines);
        }
    }

    private final RowAccount account;
    private final @Nullable Concentration concentration;
    private final Coverage coverage;

    CorpusReport(Origin origin, Coverage coverage) {
        this.account = origin.account();
        this.concentration = origin.concentration();
        this.coverage = coverage;
    }

    /** The rows kept and dropped. Blank lines and the header are no rows. */
    public long rowsRead() {
        return account.rowsRead();
    }

    public long kept() {
        return account.kept();
    }

    /** The posts kept that lay just outside every area. */
    public long placedNearby() {
        return account.nearby();
    }

    /** By reason, the commonest first. */
    public List<Dropped> dropped() {
        return account.dropped();
    }

    /** How much comes from a few authors, texts and points. A corpus of format version 1 does not know. */
    public Optional<Concentration> concentration() {
        return Optional.ofNullable(concentration);
    }

    public Coverage coverage() {
        return coverage;
    }

    @Override
    public String toString() {
        List<List<String>> rows = new ArrayList<>();
        String nearby = placedNearby() == 0
                ? ""
                : Text.whole(placedNearby()) + " of them up to " + Text.number(account.toleranceMeters())
                        + " m outside an area";
        rows.add(List.of(Text.whole(kept()), "kept", nearby));
        for (Dropped drop : dropped()) {
            rows.add(List.of(Text.whole(drop.rows), "dropped: " + drop.reason, drop.where()));
        }
        String merged = "";
        if (account.parts() > 1) {
            merged = "\nMerged from " + account.parts() + " parts; each line number is within its own part.";
            if (!account.statefulFilters().isEmpty()) {
                merged += "\nThese filters saw one part at a time, so the whole would give other counts: "
                        + String.join("; ", account.statefulFilters()) + ".";
            }
        }
        return Text.count(rowsRead(), "row") + " read\n" + Text.table("rll", rows) + merged + "\n"
                + Objects.toString(concentration, Corpus.LACKS_PEOPLE) + "\n" + coverage;
    }
}
