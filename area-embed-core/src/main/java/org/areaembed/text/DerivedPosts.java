package org.areaembed.text;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A source whose posts pass through one more step, which may change or drop each. */
final class DerivedPosts extends Posts {
    /** Hands the post, changed or not, to the sink, or tells the sink why it is dropped. */
    interface Step {
        void take(Post post, long line, Sink sink);
    }

    private final Posts source;
    private final String description;
    private final Map<String, PostFilter> filters;
    private final Supplier<Step> stepOfPass;

    DerivedPosts(Posts source, String description, Map<String, PostFilter> filters, Supplier<Step> stepOfPass) {
        this.source = source;
        this.description = description;
        this.filters = filters;
        this.stepOfPass = stepOfPass;
    }

    @Override
    public void scan(Sink sink) {
        Step step = stepOfPass.get();
        source.scan(new Sink() {
            @Override
            public void accept(Post post, long line) {
                step.take(post, line, sink);
            }

            @Override
            public void drop(String reason, long line) {
                sink.drop(reason, line);
            }
        });
    }

    @Override
    public Map<String, PostFilter> filters() {
        Map<String, PostFilter> all = new LinkedHashMap<>(source.filters());
        all.putAll(filters);
        return all;
    }

    @Override
    public String toString() {
        return source + ", " + description;
    }
}
