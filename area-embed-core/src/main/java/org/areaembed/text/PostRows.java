package org.areaembed.text;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** Makes posts of the rows of a table that is no file, by the same names and rules as for a file. Safe to share between threads. */
public final class PostRows {
    /** The reason given for a point that would be valid the other way round. */
    public static final String BEYOND_THE_POLES = "latitude beyond 90";

    static final String NOT_NUMBERS = "coordinates are not numbers";
    static final String OUT_OF_RANGE = "coordinates out of range";

    /** The reasons that show a row to be misread, and not merely unwanted. */
    public static final Set<String> FAULTS = Set.of(BEYOND_THE_POLES, NOT_NUMBERS, OUT_OF_RANGE);

    private final PostColumns columns;

    public PostRows(List<String> header) {
        columns = new PostColumns(List.copyOf(header), Map.of(), false);
    }

    /** Refuses a header without a text, with half a point, or with one of its columns among those that cannot be read. {@code table} names it in the message. */
    public static void requireColumns(String table, List<String> header, List<String> unreadable) {
        for (PostColumn column : PostColumn.values()) {
            int position = column.findIn(unreadable, Map.of());
            if (position != PostColumn.ABSENT && column.findIn(header, Map.of()) == PostColumn.ABSENT) {
                throw new AreaEmbedException(
                        "Cannot read " + table + ": its column " + Text.quote(unreadable.get(position))
                                + " is nested or binary. Select text or a number from it, or drop it.");
            }
        }
        new PostRows(header).columns.requireUsable(table, column -> column.explainUsualNames(header));
    }

    /** A post that has every field, empty, for trying a filter on. */
    public static Post blank() {
        return new Post("some words", Post.Whereabouts.UNKNOWN, "", new Post.Fields(List.of(), List.of(), true));
    }

    /** Tells the sink of one row, which has a cell for each name of the header. */
    public void send(List<String> row, long line, Posts.Sink sink) {
        columns.send(row, line, new RowReceiver() {
            @Override
            public void accept(Post post, long at, int chars) {
                sink.accept(post, at);
            }

            @Override
            public void reject(String reason, long at, String remedy) {
                sink.drop(reason, at);
            }
        });
    }
}
