package org.areaembed.internal.posts;

import java.io.Serializable;

/**
 * What the reader noticed about a post, for placing it and for the report.
 *
 * @param layout empty for a post that was made in code
 * @param isPointDoubtful whether the tool may have made the point up from the post's place
 * @param isRegion whether its place is a state or a country
 * @param unsureAreaId a cell such as NA, which is missing unless an area has it for its id
 * @param isAreaFirst whether that id counts before the point
 */
public record Remarks(
        String layout,
        boolean isTruncated,
        boolean isPointDoubtful,
        boolean isRegion,
        String unsureAreaId,
        boolean isAreaFirst)
        implements Serializable {
    public static final Remarks NONE = new Remarks("", false, false, false, "", false);

    /** For a post whose whereabouts the caller has replaced. */
    public Remarks ofTextOnly() {
        return new Remarks(layout, isTruncated, false, false, "", false);
    }
}
