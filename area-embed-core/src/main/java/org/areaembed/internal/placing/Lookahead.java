package org.areaembed.internal.placing;

import java.util.ArrayList;
import java.util.List;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** Holds a few posts back, so that a locator can ask memory for what all their points need at once. The rows keep their order. */
public final class Lookahead implements Posts.Sink {
    private static final int MOST_POSTS = 64;
    private static final int LONGEST_HELD = 10_000;

    private final Locator locator;
    private final Posts.Sink next;
    private final List<Post> posts = new ArrayList<>();
    private final List<GeoPoint> points = new ArrayList<>();
    private final long[] lines = new long[MOST_POSTS];

    /** It has no meaning, and keeps the compiler from dropping the loops that fetch ahead. */
    @SuppressWarnings("UnusedVariable")
    private long fetched;

    public Lookahead(Locator locator, Posts.Sink next) {
        this.locator = locator;
        this.next = next;
    }

    @Override
    public void accept(Post post, long line) {
        lines[posts.size()] = line;
        posts.add(post);
        post.location().ifPresent(points::add);
        if (posts.size() == MOST_POSTS || post.text().length() > LONGEST_HELD) {
            flush();
        }
    }

    @Override
    public void drop(String reason, long line) {
        flush();
        next.drop(reason, line);
    }

    /** Call it after the last row. */
    public void flush() {
        fetched = locator.prefetch(points);
        for (int index = 0; index < posts.size(); index++) {
            next.accept(posts.get(index), lines[index]);
        }
        posts.clear();
        points.clear();
    }
}
