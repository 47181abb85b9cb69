package org.areaembed.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.areaembed.internal.counting.LabelledRecording;
import org.areaembed.internal.counting.Labels;
import org.areaembed.internal.counting.Ledger;
import org.areaembed.internal.counting.PackedWords;
import org.areaembed.internal.counting.PostRecorder;
import org.areaembed.internal.counting.Recording;
import org.areaembed.internal.dates.DateCensus;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Lookahead;
import org.areaembed.internal.placing.Placement;
import org.areaembed.internal.placing.PlacementPass;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Places and tokenizes a partition's posts, and gives them up in parts. */
final class PartRecording<K> implements PartitionPass.Gatherer<byte[]> {
    /** Some 25 MB of short posts. */
    private static final long MOST_TOKENS = 6_000_000;

    /** The account travels with a partition's last part, so a retried task replaces its own. */
    private record Part<K>(PackedWords words, List<byte[]> blocks, Labels<K> labels, List<Placement> placements)
            implements Serializable {}

    private final Tokenizer tokenizer;
    private final PlacementPass pass;
    private final Lookahead ahead;
    private final Function<Post, K> labelOf;
    private PostRecorder recorder;
    private Labels.Writer<K> labels;
    private long tokens;

    PartRecording(Locator locator, Tokenizer tokenizer, Function<Post, K> labelOf) {
        this.tokenizer = tokenizer;
        this.labelOf = labelOf;
        labels = new Labels.Writer<>(labelOf);
        recorder = new PostRecorder(tokenizer, true);
        pass = new PlacementPass(locator, this::add, rows -> {});
        ahead = new Lookahead(locator, pass);
    }

    /** Joins all the parts, in any order. It fails if no post was placed. */
    static <K> LabelledRecording<K> join(
            Iterator<byte[]> parts, Locator areas, Tokenizer tokenizer, LongUnaryOperator reportedLine) {
        PackedWords.Pool words = new PackedWords.Pool();
        List<Ledger.Part> entries = new ArrayList<>();
        List<Labels<K>> labels = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        parts.forEachRemaining(bytes -> {
            @SuppressWarnings("unchecked") // The same job wrote it.
            Part<K> part = Bytes.read(bytes, Part.class);
            labels.add(part.labels);
            entries.add(new Ledger.Part(words.unpack(part.words), part.blocks));
            placements.addAll(part.placements);
        });
        Placement placement = Placement.join(placements, reportedLine);
        DateCensus.ofDropped(placement.account().dropped(), placement.account().rowsRead())
                .check();
        RowAccount account = placement.check(areas.graph(), false);
        Recording all = new Recording(
                areas.graph(), areas.fingerprint(), SavedTokenizer.of(tokenizer), new Ledger(entries, true), account);
        return new LabelledRecording<>(all, labels);
    }

    @Override
    public Posts.Sink sink() {
        return ahead;
    }

    @Override
    public boolean isFull() {
        return tokens >= MOST_TOKENS;
    }

    @Override
    public List<byte[]> drain() {
        byte[] part = packed(List.of());
        labels = new Labels.Writer<>(labelOf);
        recorder = new PostRecorder(tokenizer, true);
        tokens = 0;
        return List.of(part);
    }

    @Override
    public List<byte[]> finish(Posts steps) {
        ahead.flush();
        return List.of(packed(List.of(pass.finish(steps))));
    }

    private byte[] packed(List<Placement> placements) {
        Ledger.Part entries = recorder.finish();
        return Bytes.of(new Part<>(new PackedWords(entries.words()), entries.blocks(), labels.finish(), placements));
    }

    private void add(Post post, Locator.Match match) {
        labels.add(post, match);
        tokens += 1 + recorder.add(match.area(), post);
    }
}
