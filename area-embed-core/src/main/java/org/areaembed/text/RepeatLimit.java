package org.areaembed.text;

import java.io.Serializable;
import java.util.Optional;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.math.LongCounter;

/** Keeps the first few posts that share a key. It remembers a 64-bit hash of each key. */
final class RepeatLimit implements PostFilter {
    private static final long serialVersionUID = 1;

    /** A post without a key is always kept. */
    private interface Key extends Serializable {
        Optional<String> of(Post post);
    }

    private final Key key;
    private final int limit;
    private final transient LongCounter seen = new LongCounter();

    private RepeatLimit(Key key, int limit) {
        this.key = key;
        this.limit = limit;
    }

    static RepeatLimit perAuthor(int limit) {
        return new RepeatLimit(Post::author, limit);
    }

    /** Many people write "good morning", so equal text alone is no duplicate. */
    static RepeatLimit duplicates() {
        return new RepeatLimit(
                post -> Optional.of(post.author().orElseGet(() -> post.whereabouts())
                        + '\n'
                        + post.text().strip()),
                1);
    }

    @Override
    public boolean keeps(Post post) {
        return key.of(post)
                .map(value -> seen.countOf(seen.add(Hashes.of(value), 1)) <= limit)
                .orElse(true);
    }

    @Override
    public boolean hasState() {
        return true;
    }

    @Override
    public boolean hasStateOnlyByAuthor() {
        return true;
    }

    @Override
    public PostFilter forOnePass() {
        return new RepeatLimit(key, limit);
    }
}
