package org.areaembed.internal.counting;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.internal.placing.KeptPosts;
import org.areaembed.internal.placing.Locator.Match;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.text.Post;

/**
 * A label, such as a day or a group, for each post in one part of a ledger.
 *
 * @param accounts of the posts with each of the values
 * @param ofPost positions among the values
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out.
public record Labels<K>(List<K> values, List<RowAccount> accounts, int[] ofPost) implements Serializable {
    /** Hears of the posts in the order in which they are recorded. It serves one thread. */
    public static final class Writer<K> {
        private final Function<? super Post, K> labelOf;
        private final Map<K, Integer> numbers = new HashMap<>();
        private final List<K> values = new ArrayList<>();
        private final List<KeptPosts> kept = new ArrayList<>();
        private final IntStream.Builder ofPost = IntStream.builder();

        public Writer(Function<? super Post, K> labelOf) {
            this.labelOf = labelOf;
        }

        public void add(Post post, Match match) {
            int number = numbers.computeIfAbsent(labelOf.apply(post), this::open);
            kept.get(number).add(post, match);
            ofPost.add(number);
        }

        public Labels<K> finish() {
            return new Labels<>(
                    List.copyOf(values),
                    kept.stream().map(KeptPosts::account).toList(),
                    ofPost.build().toArray());
        }

        private int open(K value) {
            values.add(value);
            kept.add(new KeptPosts());
            return values.size() - 1;
        }
    }
}
