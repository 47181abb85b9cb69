package org.areaembed.text;

import java.util.LinkedHashMap;
import java.util.Map;

/** A source with one more filter. */
final class FilteredPosts extends Posts {
    private final Posts source;
    private final String reason;
    private final PostFilter filter;

    FilteredPosts(Posts source, String reason, PostFilter filter) {
        this.source = source;
        this.reason = reason;
        this.filter = filter;
    }

    @Override
    public void scan(Sink sink) {
        PostFilter pass = filter.forOnePass();
        source.scan(new Sink() {
            @Override
            public void accept(Post post, long line) {
                if (pass.keeps(post)) {
                    sink.accept(post, line);
                } else {
                    sink.drop(reason, line);
                }
            }

            @Override
            public void drop(String earlierReason, long line) {
                sink.drop(earlierReason, line);
            }
        });
    }

    @Override
    public Map<String, PostFilter> filters() {
        Map<String, PostFilter> all = new LinkedHashMap<>(source.filters());
        all.put(reason, filter);
        return all;
    }

    @Override
    public String toString() {
        return source + ", less: " + reason;
    }
}
