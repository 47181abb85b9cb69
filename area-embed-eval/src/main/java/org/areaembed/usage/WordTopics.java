package org.areaembed.usage;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * The topics around one word, numbered from 0, and the share of each group's examples that each dominates. Immutable and safe
 * to share between threads.
 */
public final class WordTopics implements Result {
    private static final int WORDS = 8;

    private record Row(String group, int topic) {}

    private final String word;
    private final List<String> groups;
    private final double[][] shares;
    private final List<List<String>> words;
    private final Provenance provenance;

    WordTopics(String word, List<String> groups, ContextTopics topics, Provenance provenance) {
        this.provenance = provenance;
        this.word = word;
        this.groups = groups;
        this.shares = topics.dominance();
        this.words = topics.topWords(WORDS);
        if (Stream.of(shares).anyMatch(own -> Double.isNaN(own[0]))) {
            throw new AreaEmbedException("The contexts of " + Text.quote(word)
                    + " have too few frequent words for topics. Widen the window, or add posts.");
        }
    }

    /** {@return the number of topics} */
    public int count() {
        return words.size();
    }

    /**
     * {@return up to eight of a topic's most relevant words, among those that three authors used}
     *
     * @param topic from 0
     * @throws IllegalArgumentException if there is no such topic
     */
    public List<String> words(int topic) {
        return words.get(checked(topic));
    }

    /**
     * {@return the share of a group's examples that a topic dominates, from 0 to 1}
     *
     * @param group a group's name, in any letter case
     * @param topic from 0
     * @throws IllegalArgumentException if there is no such group or topic
     */
    public double share(String group, int topic) {
        return shares[Grouping.find(group, groups)][checked(topic)];
    }

    /**
     * {@return the topic that dominates most of a group's examples}
     *
     * @param group a group's name, in any letter case
     * @throws IllegalArgumentException if there is no such group
     */
    public int dominant(String group) {
        return Dense.largest(shares[Grouping.find(group, groups)]);
    }

    /**
     * {@return the topic whose share in a group is furthest above its mean in all groups}
     *
     * @param group a group's name, in any letter case
     * @throws IllegalArgumentException if there is no such group
     */
    public int distinctive(String group) {
        double[] own = shares[Grouping.find(group, groups)];
        double[] means = new double[count()];
        Arrays.setAll(
                means,
                topic -> Stream.of(shares)
                        .mapToDouble(each -> each[topic])
                        .average()
                        .orElseThrow());
        return Dense.largest(MathArrays.ebeSubtract(own, means));
    }

    /** {@return a row for each group and topic, with the columns word, group, topic, share, dominant, distinctive and words} */
    @Override
    public Table toTable() {
        return table(row -> true);
    }

    /**
     * Writes {@link #toTable()} as CSV.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        toTable().exportCsv(file);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    /** Lists every topic's words, and then each group's dominant and most distinctive topic. */
    @Override
    public String toString() {
        Table notable = table(row -> row.topic == dominant(row.group) || row.topic == distinctive(row.group));
        return "Topics around " + Text.quote(word) + "\n"
                + table(row -> row.group.equals(groups.get(0)))
                        .select("topic", "words")
                        .toString(count()) + "\n"
                + notable.select("group", "topic", "share", "dominant", "distinctive")
                        .toString(notable.rowCount());
    }

    private Table table(Predicate<Row> isWanted) {
        List<Row> rows = groups.stream()
                .flatMap(group -> IntStream.range(0, count()).mapToObj(topic -> new Row(group, topic)))
                .filter(isWanted)
                .toList();
        return Table.of(rows)
                .text("word", row -> word)
                .text("group", Row::group)
                .whole("topic", Row::topic)
                .number("share", "%.3f", row -> share(row.group, row.topic))
                .flag("dominant", row -> row.topic == dominant(row.group))
                .flag("distinctive", row -> row.topic == distinctive(row.group))
                .text("words", row -> String.join(" ", words(row.topic)))
                .build();
    }

    private int checked(int topic) {
        return Check.range("topic", topic, 0, count() - 1);
    }
}
