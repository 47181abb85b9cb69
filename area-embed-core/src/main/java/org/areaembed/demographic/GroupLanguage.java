package org.areaembed.demographic;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** One group's language in a model: the posts aligned with it, and the paper's checks of it. Immutable. */
public final class GroupLanguage {
    private static final double HEAVILY_ALIGNED = 2;
    private static final double MOST_OF_OTHERS = 0.05;
    private static final int DECILES = 10;

    /** The posts whose share of the group's language lies from {@code from} up to a tenth more, and how many have a construction. */
    public record Decile(double from, long posts, long matches) {
        /** NaN without posts. */
        public double rate() {
            return (double) matches / posts;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.1f to %.1f: %,d of %,d", from, from + 0.1, matches, posts);
        }
    }

    private final DemographicModel model;
    private final int group;
    private final String name;

    GroupLanguage(DemographicModel model, int group) {
        this.model = model;
        this.group = group;
        name = model.groups().get(group);
    }

    /** The paper's sub-corpus: all posts of the authors whose text is at least 80% of this language. */
    public Posts alignedAuthors(Posts posts) {
        return alignedAuthors(posts, 0.8);
    }

    /** With the published model, the Hispanic and Asian shares together must also be under 5%, as in the paper. */
    public Posts alignedAuthors(Posts posts, double leastShare) {
        Check.range("leastShare", leastShare, 0, 1);
        Map<String, double[]> mixtures = model.inferByAuthor(posts);
        if (mixtures.isEmpty()) {
            throw new AreaEmbedException(
                    "No post has both an author and a mixture. Use alignedPosts for posts without authors.");
        }
        Set<String> aligned = mixtures.entrySet().stream()
                .filter(author -> isAligned(author.getValue(), leastShare, group, model))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return posts.filter(
                "its author's text is not aligned with " + name,
                post -> post.author().filter(aligned::contains).isPresent());
    }

    /** The same rule for each post by itself. */
    public Posts alignedPosts(Posts posts, double leastShare) {
        Check.range("leastShare", leastShare, 0, 1);
        // Copies, so that the filter can be serialized without this object.
        DemographicModel own = model;
        int column = group;
        return posts.filter(
                "not aligned with " + name,
                post -> own.infer(post.text())
                        .filter(mixture -> isAligned(mixture, leastShare, column, own))
                        .isPresent());
    }

    /** The {@linkplain DemographicModel#ratio ratio} of each of these words that the model knows, such as a list of spellings. */
    public Ranking ratios(Collection<String> words) {
        List<Ranking.Entry> known = words.stream()
                .distinct()
                .flatMap(word -> model.ratio(word, name).stream().mapToObj(ratio -> new Ranking.Entry(word, ratio)))
                .toList();
        return new Ranking(
                "Ratios for " + name + " (" + known.size() + " of " + Text.count(words.size(), "word") + " known)",
                known.stream(),
                known.size(),
                model.provenance().then("ratios(" + name + ")"));
    }

    /** Of the words of letters with a ratio of 2 or more, the share that a dictionary lacks. Letter case does not matter. */
    public double shareMissingFrom(Collection<String> dictionary) {
        Set<String> entries = dictionary.stream()
                .map(word -> word.strip().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return model.words().stream()
                .filter(word -> !word.isEmpty()
                        && word.codePoints().allMatch(Character::isLetter)
                        && model.ratio(word, name).orElseThrow() >= HEAVILY_ALIGNED)
                .mapToInt(word -> entries.contains(word.toLowerCase(Locale.ROOT)) ? 0 : 1)
                .average()
                .orElseThrow(() -> new AreaEmbedException("No word has a ratio of 2 or more for " + name + "."));
    }

    /** How often a pattern occurs in the text, by each post's share of this language. Posts without a mixture are left out. */
    public List<Decile> byDecile(Posts posts, Pattern construction) {
        return tally(posts, (post, tokens) -> construction.matcher(post.text()).find());
    }

    /** The same, in the tokens written as word/TAG with spaces between. The tagger gives one tag for each token. */
    public List<Decile> byDecile(Posts posts, Pattern construction, UnaryOperator<List<String>> tagger) {
        return tally(posts, (post, tokens) -> {
            List<String> tags = tagger.apply(tokens);
            Check.range("The number of tags", tags.size(), tokens.size(), tokens.size());
            return construction
                    .matcher(IntStream.range(0, tags.size())
                            .mapToObj(index -> tokens.get(index) + "/" + tags.get(index))
                            .collect(Collectors.joining(" ")))
                    .find();
        });
    }

    @Override
    public String toString() {
        return "The language that goes with " + name;
    }

    private List<Decile> tally(Posts posts, BiPredicate<Post, List<String>> hasConstruction) {
        long[][] counts = new long[DECILES][2];
        posts.forEach(post -> {
            List<String> tokens = model.tokenizer.tokenize(post.text());
            model.infer(tokens).ifPresent(mixture -> {
                long[] own = counts[Math.min(DECILES - 1, (int) (DECILES * mixture[group]))];
                own[0]++;
                own[1] += hasConstruction.test(post, tokens) ? 1 : 0;
            });
        });
        return IntStream.range(0, DECILES)
                .mapToObj(decile -> new Decile((double) decile / DECILES, counts[decile][0], counts[decile][1]))
                .toList();
    }

    private static boolean isAligned(double[] mixture, double leastShare, int group, DemographicModel model) {
        boolean limitsOthers = model.tokenizer instanceof TwitterAae && (group == 0 || group == 3);
        return mixture[group] >= leastShare && (!limitsOthers || mixture[1] + mixture[2] < MOST_OF_OTHERS);
    }
}
