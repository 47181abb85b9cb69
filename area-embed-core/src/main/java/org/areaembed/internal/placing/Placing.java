package org.areaembed.internal.placing;

import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import org.areaembed.Progress;
import org.areaembed.internal.threads.Workers;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** Posts, and the rules that give each its area. It is what a {@code PlacedPosts} wraps. */
public record Placing(Posts posts, Locator locator) {
    private static final String TASK = "Reading posts";

    /** Gives the receiver each post that lies in an area, with that area's position. */
    public RowAccount run(ObjIntConsumer<Post> receiver, boolean mayBeEmpty) {
        return match((post, match) -> receiver.accept(post, match.area()), mayBeEmpty);
    }

    public RowAccount match(BiConsumer<Post, Locator.Match> receiver, boolean mayBeEmpty) {
        PlacementPass pass = new PlacementPass(locator, receiver, rows -> Workers.report(TASK, rows, Progress.UNKNOWN));
        Lookahead ahead = new Lookahead(locator, pass);
        posts.scan(ahead);
        ahead.flush();
        Placement placement = pass.finish(posts);
        Workers.report(TASK, placement.account().rowsRead(), placement.account().rowsRead());
        return placement.check(locator.graph(), mayBeEmpty);
    }
}
