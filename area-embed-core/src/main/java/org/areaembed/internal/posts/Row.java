package org.areaembed.internal.posts;

import org.jspecify.annotations.Nullable;

/**
 * A post, or the reason that there is none.
 *
 * @param remedy what to do about a bad row; empty for one that is merely no post
 */
public record Row(@Nullable ParsedPost post, long line, String reason, String remedy) {
    static Row dropped(String reason, long line) {
        return bad(reason, line, "");
    }

    static Row bad(String reason, long line, String remedy) {
        return new Row(null, line, reason, remedy);
    }

    int chars() {
        return post == null ? 0 : post.fields().chars();
    }
}
