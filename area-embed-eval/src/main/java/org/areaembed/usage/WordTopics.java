package org.areaembed.usage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** The topics around one word, numbered from 0, and the share of each group's examples that each dominates. Immutable. */
public final class WordTopics {
    private static final int WORDS = 8;

    private final String word;
    private final List<String> groups;
    private final double[][] shares;
    private final List<List<String>> words;

    WordTopics(String word, List<String> groups, ContextTopics topics) {
        this.word = word;
        this.groups = groups;
        this.shares = topics.dominance();
        this.words = topics.topWords(WORDS);
        if (Stream.of(shares).anyMatch(own -> Double.isNaN(own[0]))) {
            throw new AreaEmbedException("The contexts of " + Text.quote(word)
                    + " have too few frequent words for topics. Widen the window, or add posts.");
        }
    }

    public int count() {
        return words.size();
    }

    /** A topic's most relevant words. None is listed unless three authors used it. */
    public List<String> words(int topic) {
        return words.get(checked(topic));
    }

    public double share(String group, int topic) {
        return shares[Grouping.find(group, groups)][checked(topic)];
    }

    /** The topic that dominates most of a group's examples. */
    public int dominant(String group) {
        return Dense.largest(shares[Grouping.find(group, groups)]);
    }

    /** The topic whose share in a group is furthest above its mean in all groups. */
    public int distinctive(String group) {
        return Dense.largest(IntStream.range(0, count())
                .mapToDouble(topic -> share(group, topic)
                        - Stream.of(shares)
                                .mapToDouble(own -> own[topic])
                                .average()
                                .orElseThrow())
                .toArray());
    }

    /** As CSV, with a row for each group and topic. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of("word", "group", "topic", "share", "dominant", "distinctive", "words"),
                groups.stream()
                        .flatMap(group -> IntStream.range(0, count())
                                .mapToObj(topic -> List.of(
                                        word,
                                        group,
                                        topic,
                                        share(group, topic),
                                        topic == dominant(group),
                                        topic == distinctive(group),
                                        String.join(" ", words(topic))))));
    }

    @Override
    public String toString() {
        List<List<String>> byGroup = new ArrayList<>();
        byGroup.add(List.of("group", "dominant topic", "share", "distinctive topic", "share"));
        groups.forEach(group -> byGroup.add(List.of(
                group,
                String.valueOf(dominant(group)),
                UsageText.percent(share(group, dominant(group))),
                String.valueOf(distinctive(group)),
                UsageText.percent(share(group, distinctive(group))))));
        List<String> shown = groups.size() <= 4 ? groups : List.of();
        List<List<String>> byTopic = new ArrayList<>();
        byTopic.add(Stream.of(List.of("topic"), shown, List.of("words"))
                .flatMap(List::stream)
                .toList());
        IntStream.range(0, count())
                .forEach(topic -> byTopic.add(Stream.of(
                                List.of(String.valueOf(topic)),
                                shown.stream()
                                        .map(group -> UsageText.percent(share(group, topic)))
                                        .toList(),
                                List.of(String.join(" ", words(topic))))
                        .flatMap(List::stream)
                        .toList()));
        return "Topics around " + Text.quote(word) + "\n" + Text.table("r".repeat(1 + shown.size()) + "l", byTopic)
                + "\n" + Text.table("lrrrr", byGroup);
    }

    private int checked(int topic) {
        return Check.range("topic", topic, 0, count() - 1);
    }
}
