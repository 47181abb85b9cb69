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

/**
 * One group's language in a model: the posts aligned with it, and the checks that Blodgett, Green and O'Connor (2016) make of it.
 * Immutable and safe to share between threads.
 *
 * <pre>{@code
 * GroupLanguage language = DemographicModel.load(file).language("pct_students");
 * Deciles deciles = language.byDecile(posts, Pattern.compile("prolly"));
 * }</pre>
 */
public final class GroupLanguage {
    private static final double HEAVILY_ALIGNED = 2;
    private static final double MOST_OF_OTHERS = 0.05;

    private final DemographicModel model;
    private final int group;
    private final String name;

    GroupLanguage(DemographicModel model, int group) {
        this.model = model;
        this.group = group;
        name = model.groups().get(group);
    }

    /**
     * {@return all posts of the authors whose text is at least 80% of this language} This is the sub-corpus of Blodgett, Green and
     * O'Connor (2016).
     *
     * @param posts read once now, and again each time the result is
     * @throws AreaEmbedException if no post has both an author and a mixture
     */
    public Posts alignedAuthors(Posts posts) {
        return alignedAuthors(posts, 0.8);
    }

    /**
     * {@return all posts of the authors whose text has enough of this language} For the published model's African-American and White
     * groups, the Hispanic and Asian shares together must also be under 5%.
     *
     * @param posts read once now, and again each time the result is
     * @param leastShare from 0 to 1
     * @throws IllegalArgumentException if the share is out of range
     * @throws AreaEmbedException if no post has both an author and a mixture
     */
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

    /**
     * {@return the posts that by themselves pass the rule of {@link #alignedAuthors(Posts, double)}}
     *
     * @param posts with or without authors
     * @param leastShare from 0 to 1
     * @throws IllegalArgumentException if the share is out of range
     */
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

    /**
     * {@return the {@linkplain DemographicModel#ratio ratio} of each word that the model knows, the highest first} Its counts are
     * those of the {@code words} given and the {@code known} ones.
     *
     * @param words such as a list of spellings
     */
    public Ranking ratios(Collection<String> words) {
        List<Ranking.Entry> known = words.stream()
                .distinct()
                .flatMap(word -> model.ratio(word, name).stream().mapToObj(ratio -> new Ranking.Entry(word, ratio)))
                .toList();
        return new Ranking(
                        "Ratios for " + name + " (" + known.size() + " of " + Text.count(words.size(), "word")
                                + " known)",
                        known.stream(),
                        known.size(),
                        model.provenance().then("ratios(" + name + ")"))
                .withCounts(Map.of("words", words.size(), "known", known.size()));
    }

    /**
     * {@return of the words of letters with a ratio of 2 or more, the share that a dictionary lacks}
     *
     * @param dictionary its words, in any letter case
     * @throws AreaEmbedException if no word has such a ratio
     */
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

    /**
     * {@return how often a pattern occurs, by each post's share of this language}
     *
     * @param posts those without a mixture are left out
     * @param construction looked for anywhere in a post's text
     */
    public Deciles byDecile(Posts posts, Pattern construction) {
        return tally(
                posts,
                construction.pattern(),
                (post, tokens) -> construction.matcher(post.text()).find());
    }

    /**
     * {@return how often a pattern of tagged words occurs, by each post's share of this language}
     *
     * @param posts those without a mixture are left out
     * @param construction looked for in a post's tokens, written as word/TAG with spaces between
     * @param tagger gives one tag for each token
     * @throws IllegalArgumentException if the tagger gives more or fewer
     */
    public Deciles byDecile(Posts posts, Pattern construction, UnaryOperator<List<String>> tagger) {
        return tally(posts, construction + ", tagged", (post, tokens) -> {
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

    private Deciles tally(Posts posts, String construction, BiPredicate<Post, List<String>> hasConstruction) {
        long[] all = new long[Deciles.COUNT];
        long[] matches = new long[Deciles.COUNT];
        posts.forEach(post -> {
            List<String> tokens = model.tokenizer.tokenize(post.text());
            model.infer(tokens).ifPresent(mixture -> {
                int decile = Math.min(Deciles.COUNT - 1, (int) (Deciles.COUNT * mixture[group]));
                all[decile]++;
                matches[decile] += hasConstruction.test(post, tokens) ? 1 : 0;
            });
        });
        return new Deciles(all, matches, model.provenance().then("byDecile(" + name + ", " + construction + ")"));
    }

    private static boolean isAligned(double[] mixture, double leastShare, int group, DemographicModel model) {
        boolean limitsOthers = model.tokenizer instanceof TwitterAae && (group == 0 || group == 3);
        return mixture[group] >= leastShare && (!limitsOthers || mixture[1] + mixture[2] < MOST_OF_OTHERS);
    }
}
