package org.areaembed.internal.placing;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.placing.Locator.Match;
import org.areaembed.internal.posts.Remarks;
import org.areaembed.text.Post;

/** Keeps the account of some of the placed posts, such as those of one day. It serves one thread. */
public final class KeptPosts {
    private static final Function<Post, Remarks> REMARKS = Insides.unwrapping(Post.class, Remarks.class);

    private final ReadingAccount.Tally reading = new ReadingAccount.Tally();
    private long kept;
    private long nearby;

    public void add(Post post, Match match) {
        kept++;
        nearby += match.nearby() ? 1 : 0;
        reading.add(REMARKS.apply(post));
    }

    public RowAccount account() {
        return new RowAccount(kept, nearby, 0, Map.of(), Map.of(), Set.of(), 1, reading.account());
    }
}
