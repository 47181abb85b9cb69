package org.areaembed.spark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.placing.RowAccount;
import org.areaembed.spark.SparkPosts.Step;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import scala.Tuple2;

/** Brings each author's posts into one partition, in the order of the source, so that a filter with state sees what it would on one machine. */
final class AuthorShuffle implements PartitionPass.Gatherer<Tuple2<Long, byte[]>> {
    /** More would cut each portion into crumbs. */
    private static final int MOST_PARTITIONS = 1024;

    private static final int PORTION_BITS = 25;
    private static final int SOURCE_BITS = 23;
    private static final int MOST_POSTS = 20_000;
    private static final int MOST_CHARS = 1 << 23;

    /** A key is the target, the source and the portion, in that order of weight. */
    private static final class ByTarget extends Partitioner {
        private static final long serialVersionUID = 1;

        private final int partitions;

        ByTarget(int partitions) {
            this.partitions = partitions;
        }

        @Override
        public int numPartitions() {
            return partitions;
        }

        @Override
        public int getPartition(Object key) {
            return (int) ((Long) key >>> (SOURCE_BITS + PORTION_BITS));
        }
    }

    private final int source;
    private final int targets;
    private final Map<Integer, List<Entry>> waiting = new HashMap<>();
    private final Map<String, Long> dropped = new TreeMap<>();
    private int portion;
    private int posts;
    private long chars;

    private AuthorShuffle(int source, int targets) {
        this.source = source;
        this.targets = targets;
    }

    /** The steps run first, so that what they drop is not shuffled. */
    static JavaRDD<Entry> of(JavaRDD<Entry> entries, List<Step> steps) {
        int targets = Math.min(
                MOST_PARTITIONS,
                Math.max(entries.getNumPartitions(), entries.context().defaultParallelism()));
        return JavaPairRDD.fromJavaRDD(entries.mapPartitionsWithIndex(
                        (source, rows) -> new PartitionPass<>(rows, steps, new AuthorShuffle(source, targets)), false))
                .repartitionAndSortWithinPartitions(new ByTarget(targets))
                .flatMap(portion ->
                        Arrays.asList(Bytes.read(portion._2(), Entry[].class)).iterator());
    }

    @Override
    public Posts.Sink sink() {
        return Entry.sink(entry -> {
            Post post = entry.post();
            if (post != null) {
                add(Hashes.of(post.author().orElseGet(() -> post.text().strip())), entry);
                chars += post.text().length();
            } else if (dropped.merge(entry.reason(), 1L, Long::sum) <= RowAccount.LINES_KEPT) {
                add(source, entry);
            }
        });
    }

    @Override
    public boolean isFull() {
        return posts >= MOST_POSTS || chars >= MOST_CHARS;
    }

    @Override
    public List<Tuple2<Long, byte[]>> drain() {
        List<Tuple2<Long, byte[]>> portions = new ArrayList<>();
        waiting.forEach((target, entries) -> portions.add(new Tuple2<>(
                ((long) target << SOURCE_BITS | source) << PORTION_BITS | portion,
                Bytes.of(entries.toArray(Entry[]::new)))));
        waiting.clear();
        portion++;
        posts = 0;
        chars = 0;
        return portions;
    }

    /** Rows beyond those whose lines a report keeps travel as one number. */
    @Override
    public List<Tuple2<Long, byte[]>> finish(Posts steps) {
        dropped.forEach((reason, rows) ->
                add(source, new Entry(null, reason, Math.max(0, rows - RowAccount.LINES_KEPT), Long.MAX_VALUE)));
        return drain();
    }

    private void add(long key, Entry entry) {
        waiting.computeIfAbsent(Math.floorMod(key, targets), target -> new ArrayList<>())
                .add(entry);
        posts++;
    }
}
