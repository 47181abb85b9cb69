package org.areaembed.usage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.wording.Text;

/** One word's examples: as many posts from each group, one use of the word in each, and each author in one fold. */
final class WordSample {
    private static final int MOST_AUTHORS_NEEDED = 10;

    /** Two posts that share so many words in a row are taken for copies. */
    private static final int COPIED_RUN = 8;

    /** As the caller spelled it. */
    final String word;

    final int lemma;
    final List<Writings.Entry> posts;
    final int[] positions;
    final int[] groups;
    final int[] folds;
    final int groupCount;
    final Vocabulary vocabulary;

    private WordSample(
            String word, int lemma, List<Writings.Entry> posts, Writings writings, int foldCount, Rng random) {
        this.word = word;
        this.posts = posts;
        this.groupCount = writings.groups().size();
        this.groups = posts.stream().mapToInt(Writings.Entry::group).toArray();
        this.vocabulary = writings.vocabulary();
        this.lemma = lemma;
        this.positions = posts.stream()
                .mapToInt(post -> {
                    int[] uses = IntStream.range(0, post.words().length)
                            .filter(at -> vocabulary.lemmaOf[post.words()[at]] == lemma)
                            .toArray();
                    return uses[random.nextInt(uses.length)];
                })
                .toArray();
        this.folds = dealAuthors(foldCount);
    }

    /** A word's sample depends on the seed, but not on which other words are scored. If there is none, {@code lacking} hears why. */
    static Optional<WordSample> draw(
            String word,
            String lemma,
            List<Writings.Entry> candidates,
            Writings writings,
            WordUsage settings,
            Consumer<String> lacking) {
        if (candidates.isEmpty()) {
            lacking.accept("no post has it");
            return Optional.empty();
        }
        Rng random = new Rng(settings.seed, Hashes.of(lemma));
        int number = writings.vocabulary().find(lemma);
        int authorsNeeded = Math.min(MOST_AUTHORS_NEEDED, settings.minimumAuthors);
        Set<Long> passages = new HashSet<>();
        int copies = 0;
        List<List<Writings.Entry>> byGroup = Stream.<List<Writings.Entry>>generate(ArrayList::new)
                .limit(writings.groups().size())
                .toList();
        Map<List<Integer>, Integer> taken = new HashMap<>();
        for (int index : random.permutation(candidates.size())) {
            Writings.Entry post = candidates.get(index);
            if (!settings.keepsCopies && isCopy(post.words(), number, writings.vocabulary(), passages)) {
                copies++;
            } else if (taken.merge(List.of(post.author(), post.group()), 1, Integer::sum)
                    <= settings.examplesPerAuthor) {
                byGroup.get(post.group()).add(post);
            }
        }
        int size = Math.min(
                settings.examplesPerGroup,
                byGroup.stream().mapToInt(List::size).min().orElseThrow());
        List<Writings.Entry> posts = new ArrayList<>();
        for (int group = 0; group < byGroup.size(); group++) {
            List<Writings.Entry> own = byGroup.get(group);
            int authors = Writings.authorsOf(own);
            if (own.size() < settings.minimumExamples || authors < authorsNeeded) {
                lacking.accept(Text.count(own.size(), "example") + " from " + Text.count(authors, "author") + " in "
                        + Text.quote(writings.groups().get(group)) + ", where " + settings.minimumExamples
                        + " from " + authorsNeeded + " are needed"
                        + (copies == 0 ? "" : "; copies of one text left out: " + Text.whole(copies)));
                return Optional.empty();
            }
            posts.addAll(choose(own, size, authorsNeeded, random));
        }
        return Optional.of(new WordSample(word, number, posts, writings, settings.folds, random));
    }

    /** A retweet or a shared quiz would be both trained and tested on, and count once for each person who passed it on. */
    private static boolean isCopy(int[] text, int lemma, Vocabulary vocabulary, Set<Long> seen) {
        int at = IntStream.range(0, text.length)
                .filter(position -> vocabulary.lemmaOf[text[position]] == lemma)
                .findFirst()
                .orElseThrow();
        int run = Math.min(COPIED_RUN, text.length);
        List<Long> passages = IntStream.rangeClosed(Math.max(0, at - run + 1), Math.min(at, text.length - run))
                .mapToObj(start -> Arrays.stream(text, start, start + run)
                        .asLongStream()
                        .reduce(1, (hash, form) -> Hashes.mix(hash) + form))
                .toList();
        boolean isKnown = passages.stream().anyMatch(seen::contains);
        seen.addAll(passages);
        return isKnown;
    }

    /** At random, but from no fewer authors than are needed. */
    private static List<Writings.Entry> choose(List<Writings.Entry> posts, int size, int authorsNeeded, Rng random) {
        Set<Integer> authors = new HashSet<>();
        List<Writings.Entry> first = new ArrayList<>();
        List<Writings.Entry> rest = new ArrayList<>();
        // Shuffled again, since the cap leaves the posts of prolific authors near the front.
        for (int index : random.permutation(posts.size())) {
            Writings.Entry post = posts.get(index);
            ((authors.size() < authorsNeeded && authors.add(post.author())) ? first : rest).add(post);
        }
        return Stream.concat(first.stream(), rest.stream()).limit(size).toList();
    }

    int size() {
        return groups.length;
    }

    /** The rows of each author, in the order of the sample. */
    Collection<List<Integer>> rowsByAuthor() {
        return IntStream.range(0, size())
                .boxed()
                .collect(Collectors.groupingBy(row -> posts.get(row).author(), LinkedHashMap::new, Collectors.toList()))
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
