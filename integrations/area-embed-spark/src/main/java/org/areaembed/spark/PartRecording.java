package org.areaembed.spark;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.areaembed.internal.counting.CorpusPart;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Places and tokenizes a partition's posts, and gives them up in parts. The account travels with the last, so a retried task replaces its own. */
final class PartRecording implements PartitionPass.Gatherer<byte[]> {
    /** Some 25 MB of short posts. */
    private static final long MOST_TOKENS = 6_000_000;

    private final CorpusPart part;

    private PartRecording(CorpusPart part) {
        this.part = part;
    }

    static JavaRDD<byte[]> of(
            JavaRDD<Entry> entries, List<Step> steps, Broadcast<SharedAreas> areas, Tokenizer tokenizer) {
        return entries.mapPartitions(rows -> new PartitionPass<>(
                rows, steps, new PartRecording(new CorpusPart(areas.value().locator(), tokenizer))));
    }

    @Override
    public Posts.Sink sink() {
        return part;
    }

    @Override
    public boolean isFull() {
        return part.load() >= MOST_TOKENS;
    }

    @Override
    public List<byte[]> drain() {
        return List.of(part.drain());
    }

    @Override
    public List<byte[]> finish(Posts steps) {
        return List.of(part.finish(steps));
    }
}
