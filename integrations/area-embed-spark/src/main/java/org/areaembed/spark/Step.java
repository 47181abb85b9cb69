package org.areaembed.spark;

import java.io.Serializable;
import java.util.List;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;

/** A filter or a way of locating posts, as the library's own {@code Posts} applies it. */
@FunctionalInterface
interface Step extends Serializable {
    Posts apply(Posts posts);

    default boolean hasState() {
        return apply(Posts.of(List.of())).filters().values().stream().anyMatch(PostFilter::hasState);
    }
}
