package org.areaembed.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.areaembed.corpus.CorpusSlice;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import scala.Tuple2;

/** Counts each partition, shuffles the counts by slice of the areas, and adds each slice's. */
final class SliceCounting implements PartitionPass.Gatherer<Tuple2<Integer, byte[]>> {
    /** With a cell for nearly every token at worst, a task holds about 250 MB. */
    private static final long MOST_TOKENS = 6_000_000;

    private static final long FEWEST_BYTES_ADDED = 16 << 20;

    private final CorpusSlice.Counter counter;
    private final int slices;

    private SliceCounting(CorpusSlice.Counter counter, int slices) {
        this.counter = counter;
        this.slices = slices;
    }

    /** One finished slice in each partition. The account travels with the counts, so a retried task replaces its own. */
    static JavaRDD<byte[]> of(
            JavaRDD<Entry> entries, List<Step> steps, Broadcast<SharedAreas> areas, Tokenizer tokenizer, int slices) {
        return entries.mapPartitionsToPair(rows -> new PartitionPass<>(
                        rows,
                        steps,
                        new SliceCounting(new CorpusSlice.Counter(areas.value().locator(), tokenizer), slices)))
                .partitionBy(new HashPartitioner(slices))
                .values()
                .mapPartitions(parts -> List.of(sum(parts).toBytes()).iterator());
    }

    @Override
    public Posts.Sink sink() {
        return counter;
    }

    @Override
    public boolean isFull() {
        return counter.load() >= MOST_TOKENS;
    }

    @Override
    public List<Tuple2<Integer, byte[]>> drain() {
        return numbered(counter.drain(slices));
    }

    @Override
    public List<Tuple2<Integer, byte[]>> finish(Posts steps) {
        List<CorpusSlice> last = new ArrayList<>(counter.drain(slices));
        int bearer = TaskContext.getPartitionId() % slices;
        last.set(bearer, counter.withAccount(last.get(bearer), steps));
        return numbered(last);
    }

    private static List<Tuple2<Integer, byte[]>> numbered(List<CorpusSlice> slices) {
        return IntStream.range(0, slices.size())
                .mapToObj(slice -> new Tuple2<>(slice, slices.get(slice).toBytes()))
                .toList();
    }

    /** Adds in rounds that grow with the sum, which bounds both the memory and how often a count is added again. */
    private static CorpusSlice sum(Iterator<byte[]> parts) {
        List<CorpusSlice> waiting = new ArrayList<>();
        long room = FEWEST_BYTES_ADDED;
        while (parts.hasNext()) {
            if (room < 0) {
                CorpusSlice sum = CorpusSlice.sum(waiting);
                waiting = new ArrayList<>(List.of(sum));
                room = Math.max(FEWEST_BYTES_ADDED, sum.bytesHeld());
            }
            byte[] part = parts.next();
            waiting.add(CorpusSlice.fromBytes(part));
            room -= part.length;
        }
        return CorpusSlice.sum(waiting);
    }
}
