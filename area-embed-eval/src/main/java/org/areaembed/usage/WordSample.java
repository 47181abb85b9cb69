package org.areaembed.usage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.Hashes;
import org.areaembed.internal.Rng;
import org.areaembed.internal.Text;

/** One word's examples: as many posts from each group, one use of the word in each, and each author in one fold. */
final class WordSample {
    final String word;
    final List<Writings.Entry> posts;
    final int[] positions;
    final int[] groups;
    final int[] folds;
    final int groupCount;

    /** Either a sample, or why there is none. */
    record Draw(Optional<WordSample> sample, String shortage) {}

    private WordSample(String word, List<Writings.Entry> posts, Writings writings, int foldCount, Rng random) {
        this.word = word;
        this.posts = posts;
        this.groupCount = writings.groups().size();
        this.groups = posts.stream().mapToInt(post -> post.group).toArray();
        Vocabulary vocabulary = writings.vocabulary();
        int lemma = vocabulary.find(word);
        this.positions = posts.stream()
                .mapToInt(post -> {
                    int[] uses = IntStream.range(0, post.words.length)
                            .filter(at -> vocabulary.lemmaOf[post.words[at]] == lemma)
                            .toArray();
                    return uses[random.nextInt(uses.length)];
                })
                .toArray();
        this.folds = dealAuthors(foldCount);
    }

    /** A word's sample depends on the seed, but not on which other words are scored. */
    static Draw draw(String word, List<Writings.Entry> candidates, Writings writings, UsageSettings settings) {
        if (candidates.isEmpty()) {
            return new Draw(Optional.empty(), "no post has it");
        }
        Rng random = new Rng(settings.seed, Hashes.of(word));
        List<List<Writings.Entry>> byGroup = Stream.<List<Writings.Entry>>generate(ArrayList::new)
                .limit(writings.groups().size())
                .toList();
        Map<List<Integer>, Integer> taken = new HashMap<>();
        for (int index : random.permutation(candidates.size())) {
            Writings.Entry post = candidates.get(index);
            if (taken.merge(List.of(post.author, post.group), 1, Integer::sum) <= settings.examplesPerAuthor) {
                byGroup.get(post.group).add(post);
            }
        }
        int size = Math.min(
                settings.examplesPerGroup,
                byGroup.stream().mapToInt(List::size).min().orElseThrow());
        List<Writings.Entry> posts = new ArrayList<>();
        for (int group = 0; group < byGroup.size(); group++) {
            List<Writings.Entry> own = byGroup.get(group);
            long authors = own.stream().mapToInt(post -> post.author).distinct().count();
            if (own.size() < settings.minimumExamples || authors < settings.minimumAuthors) {
                return new Draw(
                        Optional.empty(),
                        Text.count(own.size(), "example") + " from " + Text.count(authors, "author") + " in "
                                + Text.quote(writings.groups().get(group)) + ", where " + settings.minimumExamples
                                + " from " + settings.minimumAuthors + " are needed");
            }
            // Shuffled again, since the cap leaves the posts of prolific authors near the front.
            IntStream.of(random.permutation(own.size())).limit(size).forEach(index -> posts.add(own.get(index)));
        }
        return new Draw(Optional.of(new WordSample(word, posts, writings, settings.folds, random)), "");
    }

    int size() {
        return groups.length;
    }

    /** The rows of each author, in the order of the sample. */
    Collection<List<Integer>> rowsByAuthor() {
        return IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(row -> posts.get(row).author, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** The most prolific first, each to the fold that has least of their groups. Uneven folds would push accuracy below chance. */
    private int[] dealAuthors(int foldCount) {
        int[] dealt = new int[size()];
        int[][] loads = new int[foldCount][groupCount];
        int[] totals = new int[foldCount];
        rowsByAuthor().stream()
                .sorted(Comparator.comparingInt(rows -> -rows.size()))
                .forEach(rows -> {
                    int fold = IntStream.range(0, foldCount)
                            .boxed()
                            .min(Comparator.comparingInt((Integer option) -> rows.stream()
                                            .mapToInt(row -> loads[option][groups[row]])
                                            .sum())
                                    .thenComparingInt(option -> totals[option]))
                            .orElseThrow();
                    for (int row : rows) {
                        dealt[row] = fold;
                        loads[fold][groups[row]]++;
                        totals[fold]++;
                    }
                });
        return dealt;
    }
}
