package org.areaembed.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.areaembed.internal.counting.Ledger;
import org.areaembed.internal.counting.PostRecorder;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placement;
import org.areaembed.internal.placing.PlacementPass;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Places and tokenizes a partition's posts, and gives them up in parts. */
final class PartRecording implements PartitionPass.Gatherer<byte[]> {
    /** Some 25 MB of short posts. */
    private static final long MOST_TOKENS = 6_000_000;

    /** The account travels with a partition's last part, so a retried task replaces its own. */
    private record Part(Ledger.Part entries, List<Placement> placements) implements Serializable {}

    private final Tokenizer tokenizer;
    private final PlacementPass pass;
    private PostRecorder recorder;
    private long tokens;

    PartRecording(Locator locator, Tokenizer tokenizer) {
        this.tokenizer = tokenizer;
        recorder = new PostRecorder(tokenizer, true);
        pass = new PlacementPass(locator, (post, match) -> tokens += 1 + recorder.add(match.area(), post), rows -> {});
    }

    /** Joins all the parts, in any order. It fails if no post was placed. */
    static Recording join(Iterator<byte[]> parts, Locator areas, Tokenizer tokenizer, LongUnaryOperator reportedLine) {
        // Parts have most words in common, so one string serves for all that are equal.
        Map<String, String> known = new HashMap<>();
        UnaryOperator<String> shared = word -> known.computeIfAbsent(word, key -> key);
        List<Ledger.Part> entries = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        parts.forEachRemaining(bytes -> {
            Part part = Bytes.read(bytes, Part.class);
            List<String> words = part.entries.words().stream().map(shared).toList();
            entries.add(new Ledger.Part(words, part.entries.blocks()));
            placements.addAll(part.placements);
        });
        RowAccount account = Placement.join(placements, reportedLine).check(areas.graph(), false);
        return new Recording(
                areas.graph(), areas.fingerprint(), SavedTokenizer.of(tokenizer), new Ledger(entries, true), account);
    }

    @Override
    public Posts.Sink sink() {
        return pass;
    }

    @Override
    public boolean isFull() {
        return tokens >= MOST_TOKENS;
    }

    @Override
    public List<byte[]> drain() {
        byte[] part = Bytes.of(new Part(recorder.finish(), List.of()));
        recorder = new PostRecorder(tokenizer, true);
        tokens = 0;
        return List.of(part);
    }

    @Override
    public List<byte[]> finish(Posts steps) {
        return List.of(Bytes.of(new Part(recorder.finish(), List.of(pass.finish(steps)))));
    }
}
