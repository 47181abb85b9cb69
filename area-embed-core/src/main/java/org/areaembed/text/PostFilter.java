package org.areaembed.text;

import java.io.Serializable;

/**
 * Decides which posts count. A lambda will do for a filter that judges each post alone. A pass calls it from one thread.
 *
 * <pre>{@code
 * PostFilter isLong = post -> post.text().length() >= 10;
 * Posts longer = posts.filter("too short", isLong);
 * }</pre>
 */
@FunctionalInterface
public interface PostFilter extends Serializable {
    /**
     * {@return true if the post stays}
     *
     * @param post one that the earlier filters kept
     */
    boolean keeps(Post post);

    /** {@return true if the answer depends on earlier posts} Shards filtered apart then differ from the whole. */
    default boolean hasState() {
        return false;
    }

    /**
     * {@return true if the earlier posts that matter are only the same author's or, for a post without an author, those with the same text} Spark
     * can then bring them together.
     */
    default boolean hasStateOnlyByAuthor() {
        return false;
    }

    /** {@return the filter for one pass over the posts} One with state returns a copy that has seen nothing. */
    default PostFilter forOnePass() {
        return this;
    }
}
