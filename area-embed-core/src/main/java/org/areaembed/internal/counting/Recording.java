package org.areaembed.internal.counting;

import java.util.function.BiConsumer;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Post;
import org.areaembed.text.Tokenizer;

/** Posts that are placed and tokenized, but not yet counted. {@code Insides} makes a corpus of it. */
public record Recording(
        AreaGraph graph, String areasFingerprint, SavedTokenizer tokenizer, Ledger ledger, RowAccount account) {
    /**
     * Reads the posts. A second thread, if one is free, tokenizes them. It is claimed before the reader can take it to parse ahead,
     * since tokenizing is the larger part of the work.
     */
    public static Recording of(Placing placing, Tokenizer tokenizer, boolean marksCopies, boolean mayBeEmpty) {
        return of(placing, tokenizer, new PostRecorder(tokenizer, marksCopies), mayBeEmpty);
    }

    static Recording of(Placing placing, Tokenizer tokenizer, PostRecorder recorder, boolean mayBeEmpty) {
        return of(placing, tokenizer, recorder, mayBeEmpty, (post, match) -> {});
    }

    /** The listener hears of each placed post on the calling thread. */
    static Recording of(
            Placing placing,
            Tokenizer tokenizer,
            PostRecorder recorder,
            boolean mayBeEmpty,
            BiConsumer<Post, Locator.Match> listener) {
        // First, because describing a tokenizer may call it, and it need not be safe for two threads.
        SavedTokenizer saved = SavedTokenizer.of(tokenizer);
        try (RecorderQueue queue = new RecorderQueue(recorder)) {
            RowAccount account =
                    placing.match(listener.andThen((post, match) -> queue.add(post, match.area())), mayBeEmpty);
            Locator areas = placing.locator();
            return new Recording(areas.graph(), areas.fingerprint(), saved, queue.finish(), account);
        }
    }

    /** Other posts, in the same areas and split by the same tokenizer. */
    public Recording with(Ledger posts, RowAccount theirAccount) {
        return new Recording(graph, areasFingerprint, tokenizer, posts, theirAccount);
    }
}
