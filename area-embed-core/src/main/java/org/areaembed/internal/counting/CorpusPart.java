package org.areaembed.internal.counting;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placement;
import org.areaembed.internal.placing.PlacementPass;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * Some posts, placed and tokenized, for an engine such as Spark that reads in many places at once. A part travels as bytes, between
 * JVMs of the same release. A program that only merges shards needs {@code Corpus.mergeAll} instead. The lines of all parts must be
 * in one order.
 */
public final class CorpusPart implements Posts.Sink {
    private final Locator locator;
    private final Tokenizer tokenizer;
    private final PlacementPass pass;
    private PostRecorder recorder;
    private long load;

    public CorpusPart(Locator locator, Tokenizer tokenizer) {
        this.locator = locator;
        this.tokenizer = tokenizer;
        this.recorder = new PostRecorder(tokenizer, true);
        this.pass = new PlacementPass(locator, (post, area) -> load += 1 + recorder.add(area, post), rows -> {});
    }

    /** Joins all the parts, in any order. It fails if no post was placed. */
    public static Recording assemble(
            Iterator<byte[]> parts, Locator locator, Tokenizer tokenizer, LongUnaryOperator reportedLine) {
        AreaGraph graph = locator.graph();
        Map<String, String> words = new HashMap<>();
        List<LedgerPart> entries = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        parts.forEachRemaining(bytes -> {
            BinaryReader in = new BinaryReader(new ByteArrayInputStream(bytes), bytes.length);
            entries.add(LedgerPart.readFrom(in, graph.size(), word -> words.computeIfAbsent(word, key -> key)));
            placements.add(new Placement(RowAccount.readFrom(in), in.getLong(), in.getLong()));
        });
        RowAccount account = Placement.join(placements, reportedLine).check(graph, false);
        return new Recording(locator, SavedTokenizer.of(tokenizer), new Ledger(entries, true), account);
    }

    @Override
    public void accept(Post post, long line) {
        pass.accept(post, line);
    }

    @Override
    public void drop(String reason, long line) {
        pass.drop(reason, line);
    }

    /** The tokens and posts since the last {@link #drain}, which bound the memory that this holds. */
    public long load() {
        return load;
    }

    /** Gives up the posts so far. */
    public byte[] drain() {
        return drainWith(
                new Placement(new RowAccount(0, 0, locator.toleranceMeters(), Map.of(), Map.of(), List.of(), 1), 0, 0));
    }

    /** Gives up the last posts, together with the account of every row that this saw. */
    public byte[] finish(Posts source) {
        return drainWith(pass.finish(source));
    }

    private byte[] drainWith(Placement placement) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryWriter out = new BinaryWriter(bytes);
        recorder.finish().writeTo(out);
        placement.account().writeTo(out);
        out.putLong(placement.swapsTried());
        out.putLong(placement.swapsThatFit());
        out.flush();
        recorder = new PostRecorder(tokenizer, true);
        load = 0;
        return bytes.toByteArray();
    }
}
