package org.areaembed.demographic;

import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * How much better a tool did on one set of posts than on another, from a {@link DisparityAudit}. Immutable.
 *
 * @param firstName what the first set is called
 * @param first what the tool earned on the first set, over what it could have earned
 * @param firstPosts the number of posts in the first set
 * @param secondName what the second set is called
 * @param second the score on the second set
 * @param secondPosts the number of posts in the second set
 * @param gap the first score less the second, with its 95% percentile interval
 * @param provenance the audit's settings, and a fingerprint of the scores
 */
public record Disparity(
        String firstName,
        double first,
        long firstPosts,
        String secondName,
        double second,
        long secondPosts,
        Interval gap,
        Provenance provenance)
        implements Result {
    /**
     * {@return one row, with the columns {@code first}, {@code first_posts}, {@code second}, {@code second_posts}, {@code gap},
     * {@code gap_low} and {@code gap_high}}
     */
    @Override
    public Table toTable() {
        return Table.ofRows(1)
                .number("first", "%.3f", row -> first)
                .whole("first_posts", row -> firstPosts)
                .number("second", "%.3f", row -> second)
                .whole("second_posts", row -> secondPosts)
                .interval("gap", "%+.3f", row -> gap)
                .build();
    }

    @Override
    public String toString() {
        return "Scores on two sets of posts, and the first less the second, with a 95% interval\n  first:  " + firstName
                + "\n  second: " + secondName + "\n" + toTable();
    }
}
