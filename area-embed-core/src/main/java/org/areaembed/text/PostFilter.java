package org.areaembed.text;

import java.io.Serializable;

/** Decides which posts count. A lambda will do for a filter that judges each post alone. */
@FunctionalInterface
public interface PostFilter extends Serializable {
    boolean keeps(Post post);

    /** True if the answer depends on earlier posts. Shards filtered apart then differ from the whole. */
    default boolean hasState() {
        return false;
    }

    /**
     * True if the earlier posts that matter are only the same author's or, for a post without an author, those with the same text. Spark
     * can then bring them together.
     */
    default boolean hasStateOnlyByAuthor() {
        return false;
    }

    /** The filter for one pass over the posts. One with state returns a copy that has seen nothing. */
    default PostFilter forOnePass() {
        return this;
    }
}
