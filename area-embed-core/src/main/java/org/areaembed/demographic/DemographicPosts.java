package org.areaembed.demographic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.counting.PostWeights;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.text.Tokenizer;

/**
 * Posts as words, each with its author's demographics: the mean, over that author's posts, of their areas' group shares.
 * That describes where someone posts from, and not who they are. A post without an author has an author of its own. It
 * holds the posts in memory. Immutable.
 *
 * <pre>{@code
 * DemographicPosts linked = DemographicPosts.of(areas.place(posts), areas.table(), "pct_black", "pct_white");
 * Ranking words = linked.mostAssociated("pct_black", 20, 10);
 * }</pre>
 */
public final class DemographicPosts {
    private static final int SEED_WORDS = 100;
    private static final double SEED_SHARE = 0.2;

    final List<String> groups;
    final Tokenizer tokenizer;
    final List<String> words;
    final List<int[]> messages = new ArrayList<>();

    /** For each word, how many authors used it, or zero if too few did. A copied text has one author. */
    final int[] authorsOfWord;

    private final Map<String, Integer> wordNumbers = new LinkedHashMap<>();
    private final List<Author> authorOfMessage = new ArrayList<>();
    private final List<Author> authors = new ArrayList<>();
    private final PostWeights weights;
    private final List<Integer> ownLengths = new ArrayList<>();
    private final double[][] wordShares;
    private long discarded;

    private static final class Author {
        final String id;
        final double[] shares;
        final List<int[]> messages = new ArrayList<>(1);

        Author(String id, int groups) {
            this.id = id;
            shares = new double[groups];
        }

        double shareUsing(BitSet words) {
            Stream<int[]> using =
                    messages.stream().filter(own -> Arrays.stream(own).anyMatch(words::get));
            return (double) using.count() / messages.size();
        }
    }

    private DemographicPosts(PlacedPosts posts, Tokenizer tokenizer, AreaTable table, List<String> groups) {
        this.groups = groups;
        this.tokenizer = tokenizer;
        Map<String, double[]> areas = GroupShares.of(table, groups, posts.graph());
        Map<String, Author> named = new HashMap<>();
        PostWeights.Builder recorded = new PostWeights.Builder(tokenizer);
        posts.forEach((id, post) -> {
            double[] shares = areas.get(id);
            if (shares == null) {
                discarded++;
            } else {
                List<String> tokens = tokenizer.tokenize(post.text());
                ownLengths.add(recorded.add(post, tokens));
                String name = post.author().orElse("");
                add(tokens, shares, name.isEmpty() ? newAuthor(name) : named.computeIfAbsent(name, this::newAuthor));
            }
        });
        words = List.copyOf(wordNumbers.keySet());
        if (words.isEmpty()) {
            throw new AreaEmbedException("No post with words lies in an area where " + String.join(", ", groups)
                    + " are all known and add up to half or more.");
        }
        for (String group : groups) {
            if (authors.stream().allMatch(author -> author.shares[groups.indexOf(group)] == 0)) {
                throw new AreaEmbedException(
                        "No area with posts has any " + Text.quote(group) + ". Leave that group out.");
            }
        }
        weights = recorded.build();
        authorsOfWord = words.stream().mapToInt(weights::peopleUsing).toArray();
        authors.forEach(author -> MathArrays.scaleInPlace(1.0 / author.messages.size(), author.shares));
        wordShares = new double[words.size()][groups.size()];
        for (int message = 0; message < messages.size(); message++) {
            for (int word : ownWords(message)) {
                Dense.addOne(wordShares[word], 0, demographicsOfMessage(message), weightOfUse(message, word));
            }
        }
    }

    /**
     * {@return posts with their authors' demographics, split by {@link Tokenizer#social()}}
     *
     * @param posts placed in the areas
     * @param table with a row for each area
     * @param groups 2 to 100 columns of percentages or fractions, which are scaled to a sum of one
     * @throws IllegalArgumentException if a column is unknown, named twice or out of range
     * @throws AreaEmbedException if no post lies where the shares are known, or a group is nowhere
     */
    public static DemographicPosts of(PlacedPosts posts, AreaTable table, String... groups) {
        return of(posts, Tokenizer.social(), table, groups);
    }

    /**
     * {@return posts with their authors' demographics}
     *
     * @param posts placed in the areas
     * @param tokenizer splits them, and later the texts that a model is given
     * @param table with a row for each area
     * @param groups 2 to 100 columns of percentages or fractions, which are scaled to a sum of one
     * @throws IllegalArgumentException if a column is unknown, named twice or out of range
     * @throws AreaEmbedException if no post lies where the shares are known, or a group is nowhere
     */
    public static DemographicPosts of(PlacedPosts posts, Tokenizer tokenizer, AreaTable table, String... groups) {
        int different = Set.copyOf(List.of(groups)).size();
        Check.range(
                "The number of different groups", different, Math.max(2, groups.length), DemographicModel.MOST_GROUPS);
        return new DemographicPosts(posts, tokenizer, table, List.of(groups));
    }

    /** {@return the groups, in the order of all shares} */
    public List<String> groups() {
        return groups;
    }

    /** {@return the number of posts, without the discarded ones} */
    public long postCount() {
        return messages.size();
    }

    /** {@return the number of their authors} */
    public int authorCount() {
        return authors.size();
    }

    /** {@return the number of tokens in those posts} */
    public long tokenCount() {
        return messages.stream().mapToLong(message -> message.length).sum();
    }

    /** {@return the number of placed posts whose area lacks a value, or whose groups add up to under half} */
    public long discarded() {
        return discarded;
    }

    /**
     * {@return the words that enough authors used, in sorted order, without handles or links}
     *
     * @param fewest the fewest authors; a number under 3 counts as 3
     */
    public List<String> wordsOfAuthors(int fewest) {
        return IntStream.range(0, words.size())
                .filter(word -> isListable(word, fewest))
                .mapToObj(words::get)
                .sorted()
                .toList();
    }

    /**
     * {@return the mean demographics of a word's uses, weighted by people, or nothing if it has none}
     *
     * @param word as it would be typed
     * @throws IllegalArgumentException if it is not one token
     */
    public Optional<double[]> demographicsOf(String word) {
        return numberOf(word)
                .map(number -> wordShares[number])
                .filter(shares -> Arrays.stream(shares).sum() > 0)
                .map(shares -> MathArrays.normalizeArray(shares, 1));
    }

    /**
     * {@return the words with the highest mean share of a group in their authors' areas}
     *
     * @param group one of {@link #groups}
     * @param fewestAuthors the fewest authors that a word needs; a number under 3 counts as 3
     * @param count the most words to list
     * @throws IllegalArgumentException if there is no such group, or the count is under 1
     */
    public Ranking mostAssociated(String group, int fewestAuthors, int count) {
        int column = DemographicModel.indexOf(group, groups);
        return new Ranking(
                "Words by the mean " + group + " of their authors' areas",
                wordsOfAuthors(fewestAuthors).stream()
                        .map(word ->
                                new Ranking.Entry(word, demographicsOf(word).orElseThrow()[column])),
                Check.atLeast("count", count, 1),
                Provenance.of("mostAssociated(" + group + ", fewestAuthors=" + fewestAuthors + ")", fingerprint()));
    }

    /**
     * {@return the authors of whose posts a fifth or more have one of the group's 100 most associated words} This is the seed-list
     * selection of Blodgett, Green and O'Connor (2016).
     *
     * @param group one of {@link #groups}
     * @param fewestAuthorsOfWord the fewest authors that a seed word needs
     * @throws IllegalArgumentException if there is no such group
     */
    public Set<String> seedListAuthors(String group, int fewestAuthorsOfWord) {
        return authorsUsing(
                mostAssociated(group, fewestAuthorsOfWord, SEED_WORDS).names(), SEED_SHARE);
    }

    /**
     * {@return the ids of the authors of whose posts enough have one of some words}
     *
     * @param seedWords the words
     * @param share the least share of an author's posts, from 0 to 1
     * @throws IllegalArgumentException if the share is out of range, or a word is not one token
     */
    public Set<String> authorsUsing(Collection<String> seedWords, double share) {
        Check.range("share", share, 0, 1);
        BitSet seeds = new BitSet();
        seedWords.stream().flatMap(word -> numberOf(word).stream()).forEach(seeds::set);
        return authors.stream()
                .filter(author -> !author.id.isEmpty() && author.shareUsing(seeds) >= share)
                .map(author -> author.id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public String toString() {
        return Text.count(postCount(), "post") + " of " + Text.count(authors.size(), "author") + ", linked to "
                + String.join(", ", groups) + "; " + Text.whole(discarded) + " discarded for lack of shares";
    }

    boolean isListable(int word, int fewestAuthors) {
        return authorsOfWord[word] >= fewestAuthors
                && Privacy.isEnough(authorsOfWord[word])
                && Privacy.isImpersonal(words.get(word));
    }

    /** A message without what it retweets. */
    int[] ownWords(int message) {
        return Arrays.copyOf(messages.get(message), ownLengths.get(message));
    }

    double weightOfUse(int message, int word) {
        return weights.ofUse(message, words.get(word));
    }

    double[] demographicsOfMessage(int message) {
        return authorOfMessage.get(message).shares;
    }

    String fingerprint() {
        return Hashes.fingerprint(out -> {
            out.putStrings(words);
            messages.forEach(out::putInts);
            authors.forEach(author -> out.putDoubles(author.shares));
        });
    }

    private Optional<Integer> numberOf(String word) {
        return Optional.ofNullable(wordNumbers.get(
                wordNumbers.containsKey(word) ? word : tokenizer.normalize(FormSyntax.requirePlain(word))));
    }

    private Author newAuthor(String id) {
        authors.add(new Author(id, groups.size()));
        return authors.get(authors.size() - 1);
    }

    private void add(List<String> tokens, double[] shares, Author author) {
        int[] message = tokens.stream()
                .mapToInt(token -> wordNumbers.computeIfAbsent(token, word -> wordNumbers.size()))
                .toArray();
        messages.add(message);
        authorOfMessage.add(author);
        author.messages.add(message);

        Dense.addOne(author.shares, 0, shares, 1);
    }
}
