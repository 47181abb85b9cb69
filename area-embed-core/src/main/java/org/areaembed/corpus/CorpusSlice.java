package org.areaembed.corpus;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.Progress;
import org.areaembed.internal.BinaryReader;
import org.areaembed.internal.BinaryWriter;
import org.areaembed.internal.Workers;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/**
 * The counts of some posts in every so-manieth area, for an engine such as Spark that counts in many places at once. A program that
 * only merges shards needs {@link Corpus#mergeAll} instead. Immutable.
 */
public final class CorpusSlice {
    /** Places and counts posts on the caller's thread. The lines of all counters must be in one order. */
    public static final class Counter implements Posts.Sink {
        private final Locator locator;
        private final Tokenizer tokenizer;
        private final PlacementPass pass;
        private WordTally tally;
        private long tokens;

        public Counter(Locator locator, Tokenizer tokenizer) {
            this.locator = locator;
            this.tokenizer = tokenizer;
            this.tally = new WordTally(locator.graph().size(), tokenizer);
            this.pass =
                    new PlacementPass(locator, Progress.silent(), (area, post) -> tokens += 1 + tally.add(area, post));
        }

        @Override
        public void accept(Post post, long line) {
            pass.accept(post, line);
        }

        @Override
        public void drop(String reason, long line) {
            pass.drop(reason, line);
        }

        /** The tokens and posts since the last {@link #drain}, which bound the memory that the counter holds. */
        public long load() {
            return tokens;
        }

        /** Gives up the counts so far, cut into so many slices. Slice {@code i} has the areas at {@code i}, {@code i + slices}, and so on. */
        public List<CorpusSlice> drain(int slices) {
            Counts counts = tally.finish(1);
            tally = new WordTally(locator.graph().size(), tokenizer);
            tokens = 0;
            Placement nothing =
                    new Placement(new RowAccount(0, 0, locator.toleranceMeters(), List.of(), List.of(), 1), 0, 0);
            return IntStream.range(0, slices)
                    .mapToObj(slice -> new CorpusSlice(counts.slice(slice, slices), nothing))
                    .toList();
        }

        /** A slice together with the account of every row that this counter saw. Ask once, at the end. */
        public CorpusSlice withAccount(CorpusSlice slice, Posts source) {
            return new CorpusSlice(slice.counts, pass.finish(source));
        }
    }

    private final Counts counts;
    private final Placement placement;

    private CorpusSlice(Counts counts, Placement placement) {
        this.counts = counts;
        this.placement = placement;
    }

    /** Adds slices of the same areas, on the caller's thread. */
    public static CorpusSlice sum(List<CorpusSlice> slices) {
        return new CorpusSlice(
                Counts.sum(slices.stream().map(slice -> slice.counts).toList(), 1),
                Placement.join(slices.stream().map(slice -> slice.placement).toList()));
    }

    /** The corpus of all the slices, in their order. It fails as {@link PlacedPosts#collect()} does if no post was placed. */
    public static Corpus assemble(
            int count, Iterator<byte[]> slices, Locator locator, Tokenizer tokenizer, LongUnaryOperator reportedLine) {
        AreaGraph graph = locator.graph();
        Map<String, String> words = new HashMap<>();
        List<Counts> spread = new ArrayList<>();
        List<Placement> placements = new ArrayList<>();
        slices.forEachRemaining(bytes -> {
            CorpusSlice slice = fromBytes(bytes);
            spread.add(slice.counts.unsliced(spread.size(), count, graph.size(), words));
            placements.add(slice.placement);
        });
        RowAccount account = Placement.join(placements).requireUsable(graph).withLines(reportedLine);
        return new Corpus(
                graph, locator.fingerprint(), Lexicon.of(tokenizer), Counts.sum(spread, Workers.available()), account);
    }

    /** Roughly. */
    public long bytesHeld() {
        return 17 * counts.rows().stream().mapToLong(AreaCounts::size).sum();
    }

    /** For sending between JVMs of the same release, and not for keeping. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryWriter out = new BinaryWriter(bytes);
        out.putInt(counts.rows().size());
        CorpusFormat.writeCounts(counts, out);
        CorpusFormat.writeMarks(counts, true, out);
        CorpusFormat.writeAccount(placement.account(), out);
        out.putLong(placement.swapsTried());
        out.putLong(placement.swapsThatFit());
        out.flush();
        return bytes.toByteArray();
    }

    public static CorpusSlice fromBytes(byte[] bytes) {
        BinaryReader in = new BinaryReader(new ByteArrayInputStream(bytes), bytes.length);
        return new CorpusSlice(
                CorpusFormat.readCountsAndMarks(in, in.getInt()),
                new Placement(CorpusFormat.readAccount(in), in.getLong(), in.getLong()));
    }
}
