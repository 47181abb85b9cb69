package org.areaembed.internal.placing;

import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.posts.Remarks;

/**
 * How the kept posts were read.
 *
 * @param layouts the number of posts by their layout's name
 */
public record ReadingAccount(Map<String, Long> layouts, long truncated, long doubtfulPoints) implements Serializable {
    static final ReadingAccount NONE = new ReadingAccount(Map.of(), 0, 0);

    static final class Tally {
        private final Map<String, long[]> layouts = new HashMap<>();
        private long truncated;
        private long doubtfulPoints;

        void add(Remarks post) {
            if (!post.layout().isEmpty()) {
                layouts.computeIfAbsent(post.layout(), name -> new long[1])[0]++;
            }
            truncated += post.isTruncated() ? 1 : 0;
            doubtfulPoints += post.isPointDoubtful() ? 1 : 0;
        }

        ReadingAccount account() {
            Map<String, Long> posts = new HashMap<>();
            layouts.forEach((name, count) -> posts.put(name, count[0]));
            return new ReadingAccount(posts, truncated, doubtfulPoints);
        }
    }

    public ReadingAccount {
        layouts = Collections.unmodifiableMap(new TreeMap<>(layouts));
    }

    static ReadingAccount sum(List<ReadingAccount> all) {
        Map<String, Long> layouts = new HashMap<>();
        all.forEach(one -> one.layouts.forEach((name, posts) -> layouts.merge(name, posts, Long::sum)));
        return new ReadingAccount(
                layouts,
                all.stream().mapToLong(ReadingAccount::truncated).sum(),
                all.stream().mapToLong(ReadingAccount::doubtfulPoints).sum());
    }

    static ReadingAccount readFrom(BinaryReader in) {
        Map<String, Long> layouts = new HashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            layouts.put(in.getString(), in.getLong());
        }
        return new ReadingAccount(layouts, in.getLong(), in.getLong());
    }

    void writeTo(BinaryWriter out) {
        out.putInt(layouts.size());
        layouts.forEach((name, posts) -> {
            out.putString(name);
            out.putLong(posts);
        });
        out.putLong(truncated);
        out.putLong(doubtfulPoints);
    }
}
