package org.areaembed.demographic;

import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * How often a construction occurs, by the share of a group's language in each post. Decile 0 has the posts with a share under 0.1,
 * and decile 9 those with 0.9 or more. Immutable and safe to share between threads.
 */
public final class Deciles implements Result {
    static final int COUNT = 10;

    private final long[] posts;
    private final long[] matches;
    private final Provenance provenance;

    Deciles(long[] posts, long[] matches, Provenance provenance) {
        this.posts = posts;
        this.matches = matches;
        this.provenance = provenance;
    }

    /**
     * {@return the share of a decile's posts that have the construction, or NaN if it has no posts}
     *
     * @param decile from 0 to 9
     * @throws IllegalArgumentException if the decile is out of range
     */
    public double rate(int decile) {
        return (double) matches[Check.range("decile", decile, 0, COUNT - 1)] / posts[decile];
    }

    /** {@return a row for each decile, with the columns {@code share_from}, {@code share_to}, {@code posts}, {@code matches} and {@code rate}} */
    @Override
    public Table toTable() {
        return Table.ofRows(COUNT)
                .number("share_from", "%.1f", decile -> (double) decile / COUNT)
                .number("share_to", "%.1f", decile -> (decile + 1.0) / COUNT)
                .whole("posts", decile -> posts[decile])
                .whole("matches", decile -> matches[decile])
                .number("rate", "%.4f", this::rate)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return "Posts with the construction, by their share of the group's language\n" + toTable();
    }
}
