package org.areaembed.usage;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.forms.FormSyntax;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.Partition;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.SocialTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * Asks of each word whether the text around it tells which group its writer belongs to (Garimella, Banea and Mihalcea, 2023).
 * Each word gets as many posts from one group as from every other, and a classifier is scored on authors that it has not seen.
 * The posts are read once and held as four bytes a word. The threads and the progress listener also serve the later analyses of
 * the result. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * UsageResult result = WordUsage.of(posts).by(areas.mergedBy("dialect")).words("supper", "near").run();
 * List<String> differing = result.differingWords();
 * }</pre>
 */
public final class WordUsage extends Computation<WordUsage> {
    private Posts posts;
    private Optional<Grouping> grouping = Optional.empty();
    List<String> groups = List.of();
    List<String> words = List.of();
    int topWords = 500;
    Tokenizer tokenizer = Tokenizer.social();

    /** This and the stop words are empty where the posts' language is to decide. */
    Optional<Lemmatizer> lemmatizer = Optional.empty();

    Optional<Set<String>> stopWords = Optional.empty();
    Set<String> dictionary = Set.of();
    boolean keepsCopies;
    int minimumWords = 10;
    int minimumAuthors = 10;
    int minimumExamples = 20;
    int examplesPerAuthor = 10;
    int examplesPerGroup = 2000;

    /** Empty for every kind that can be had. */
    private Set<Feature> features = Set.of();

    private Map<Feature, Integer> windows = Map.of();
    List<WordClasses> lexicons = List.of();
    int contextualWords = 10;
    int topics = 10;
    Classifier classifier = Classifier.naiveBayes();
    int folds = 10;
    double falseDiscoveryRate = 0.05;
    long seed = 1;

    private WordUsage(Posts posts) {
        this.posts = posts;
    }

    /**
     * Starts with the default settings. Say how to group the posts before you {@link #run}.
     *
     * @param posts with authors, so that nobody is both trained and tested on
     * @return the settings
     */
    public static WordUsage of(Posts posts) {
        return new WordUsage(posts);
    }

    /**
     * Groups by a field, whatever its letter case. A post with an empty or missing value is left out.
     *
     * @param field such as "gender"
     * @return a copy with this setting
     */
    public WordUsage by(String field) {
        return by(Grouping.byField(field));
    }

    /**
     * Groups by any rule.
     *
     * @param name what results call the grouping
     * @param groupOf gives a post's group, or nothing to leave the post out
     * @return a copy with this setting
     */
    public WordUsage by(String name, Function<Post, Optional<String>> groupOf) {
        return by(Grouping.by(name, groupOf));
    }

    /**
     * Groups by the area that a post falls in.
     *
     * @param areas a group each. The smallest group limits every word, so raise {@link #minimumAuthors}.
     * @return a copy with this setting
     */
    public WordUsage by(Areas areas) {
        return by(Grouping.byArea(areas));
    }

    /**
     * Groups by the region that a post falls in. Regions that were found from these same posts will differ by construction.
     *
     * @param areas where the posts are placed
     * @param regions a group each
     * @return a copy with this setting
     * @throws IllegalArgumentException if the regions are of other areas
     */
    public WordUsage by(Areas areas, Partition regions) {
        return by(Grouping.byRegion(areas, regions));
    }

    /**
     * Compares only some groups. By default all that have enough authors are compared.
     *
     * @param first a group's name, in any letter case
     * @param second another
     * @param more any others
     * @return a copy with this setting
     */
    public WordUsage groups(String first, String second, String... more) {
        List<String> names =
                Stream.concat(Stream.of(first, second), Stream.of(more)).toList();
        return with(copy -> copy.groups = names);
    }

    /**
     * Chooses the words to score, in place of {@link #topWords}.
     *
     * @param words words or phrases, each of which stands for all the forms that share its lemma
     * @return a copy with this setting
     * @throws IllegalArgumentException if there is none
     */
    public WordUsage words(Collection<String> words) {
        Check.atLeast("the number of words", words.size(), 1);
        return with(copy -> copy.words = List.copyOf(words));
    }

    /**
     * Chooses the words to score, as {@link #words(Collection)} does.
     *
     * @param words words or phrases
     * @return a copy with this setting
     * @throws IllegalArgumentException if there is none
     */
    public WordUsage words(String... words) {
        return words(List.of(words));
    }

    /**
     * Scores the words that are most frequent in the group that uses them least. This is the default, with 500. A word needs three
     * letters and nothing but letters, and is no stop word.
     *
     * @param count how many words
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public WordUsage topWords(int count) {
        return with(copy -> {
            copy.topWords = Check.atLeast("count", count, 1);
            copy.words = List.of();
        });
    }

    /**
     * Sets how text is split. HTML tags are removed before that, and links, addresses and handles after.
     *
     * @param tokenizer {@link Tokenizer#social()} by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if it does not keep words whole
     */
    public WordUsage tokenizer(Tokenizer tokenizer) {
        if (!tokenizer.keepsWordsWhole()) {
            throw new IllegalArgumentException("tokenizer must keep words whole, but is " + tokenizer.description());
        }
        return with(copy -> copy.tokenizer = tokenizer);
    }

    /**
     * Sets which forms count as one word.
     *
     * @param lemmatizer by default {@link Lemmatizer#english()} if the posts are English, and otherwise {@link Lemmatizer#none()}
     * @return a copy with this setting
     */
    public WordUsage lemmatizer(Lemmatizer lemmatizer) {
        return with(copy -> copy.lemmatizer = Optional.of(lemmatizer));
    }

    /**
     * Sets the words that are never chosen as targets, as contextual words or for topics.
     *
     * @param words by default a list for English posts, and none for others
     * @return a copy with this setting
     */
    public WordUsage stopWords(Collection<String> words) {
        words.forEach(FormSyntax::requirePlain);
        return with(copy -> copy.stopWords = Optional.of(Set.copyOf(words)));
    }

    /**
     * Leaves out each post that has over a quarter of its words outside a dictionary, as Garimella et al. do for English. That also
     * drops dialect, so by default there is none.
     *
     * @param words the dictionary
     * @return a copy with this setting
     * @throws IllegalArgumentException if it is empty
     */
    public WordUsage dictionary(Collection<String> words) {
        Check.atLeast("the number of words", words.size(), 1);
        return with(copy -> copy.dictionary = Set.copyOf(words));
    }

    /**
     * Leaves out short posts.
     *
     * @param words the fewest words in a post, 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public WordUsage minimumWords(int words) {
        return with(copy -> copy.minimumWords = Check.atLeast("minimumWords", words, 1));
    }

    /**
     * Counts every copy of a text as an example. By default, posts that share eight words in a row, with the target among them,
     * give one example.
     *
     * @return a copy with this setting
     */
    public WordUsage keepingCopies() {
        return with(copy -> copy.keepsCopies = true);
    }

    /**
     * Sets the authors that a group needs. A word needs as many in every group, but never more than 10.
     *
     * @param authors 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 5
     */
    public WordUsage minimumAuthors(int authors) {
        return with(copy -> copy.minimumAuthors = Check.atLeast("minimumAuthors", authors, 5));
    }

    /**
     * Sets the examples that a word needs in every group. An example is one post.
     *
     * @param examples 20 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 5
     */
    public WordUsage minimumExamples(int examples) {
        return with(copy -> copy.minimumExamples = Check.atLeast("minimumExamples", examples, 5));
    }

    /**
     * Limits the examples of a word that one author gives to a group.
     *
     * @param examples 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public WordUsage examplesPerAuthor(int examples) {
        return with(copy -> copy.examplesPerAuthor = Check.atLeast("examplesPerAuthor", examples, 1));
    }

    /**
     * Limits the examples of a word in each group.
     *
     * @param examples 2,000 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 20
     */
    public WordUsage examplesPerGroup(int examples) {
        return with(copy -> copy.examplesPerGroup = Check.atLeast("examplesPerGroup", examples, 20));
    }

    /**
     * Chooses how contexts are described. The default is all four kinds, or three if no {@link #wordClasses} were given.
     *
     * @param first a kind of feature
     * @param more any others
     * @return a copy with this setting
     */
    public WordUsage features(Feature first, Feature... more) {
        return with(copy -> copy.features = EnumSet.of(first, more));
    }

    /**
     * Sets how far one kind of feature sees, within the post. Each {@link Feature} states its default.
     *
     * @param kind the kind of feature
     * @param words how many to each side of the target
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is not from 1 to 10,000
     */
    public WordUsage window(Feature kind, int words) {
        Map<Feature, Integer> changed = new HashMap<>(windows);
        changed.put(kind, checkWindow(words));
        return with(copy -> copy.windows = changed);
    }

    /**
     * Gives the lexicons for {@link Feature#WORD_CLASSES}.
     *
     * @param lexicons none by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if two have the same name
     */
    public WordUsage wordClasses(WordClasses... lexicons) {
        List<String> names = Stream.of(lexicons).map(WordClasses::name).toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("lexicons must have different names, but have " + names);
        }
        return with(copy -> copy.lexicons = List.of(lexicons));
    }

    /**
     * Sets how many words each group contributes to {@link Feature#CONTEXTUAL_WORDS}.
     *
     * @param count 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is under 1
     */
    public WordUsage contextualWords(int count) {
        return with(copy -> copy.contextualWords = Check.atLeast("contextualWords", count, 1));
    }

    /**
     * Sets how many LDA topics each word's contexts get.
     *
     * @param count 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is not from 2 to 100
     */
    public WordUsage topics(int count) {
        return with(copy -> copy.topics = Check.range("topics", count, 2, 100));
    }

    /**
     * Sets what learns to tell the groups apart.
     *
     * @param classifier naive Bayes by default
     * @return a copy with this setting
     */
    public WordUsage classifier(Classifier classifier) {
        return with(copy -> copy.classifier = classifier);
    }

    /**
     * Sets the folds of the cross-validation, each of which holds whole authors.
     *
     * @param folds 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the number is not from 2 to 100
     */
    public WordUsage folds(int folds) {
        return with(copy -> copy.folds = Check.range("folds", folds, 2, 100));
    }

    /**
     * Sets the expected share of false findings among the words reported as different, by Benjamini and Hochberg's rule.
     *
     * @param rate 0.05 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the rate is not from 0 to 0.5
     */
    public WordUsage falseDiscoveryRate(double rate) {
        return with(copy -> copy.falseDiscoveryRate = Check.range("falseDiscoveryRate", rate, 0, 0.5));
    }

    /**
     * Seeds the drawing of examples, the topics and the classifier.
     *
     * @param seed any number, 1 by default
     * @return a copy with this setting
     */
    public WordUsage seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Reads the posts, and scores each word.
     *
     * @return the scores, from which further analyses can be made
     * @throws IllegalStateException if no grouping was chosen, or word classes are wanted without a lexicon
     * @throws org.areaembed.AreaEmbedException if fewer than two groups have enough authors
     */
    public UsageResult run() {
        Grouping groupOf = grouping.orElseThrow(
                () -> new IllegalStateException("Say how to group the posts first, as in by(\"gender\")."));
        if (features.contains(Feature.WORD_CLASSES) && lexicons.isEmpty()) {
            throw new IllegalStateException(
                    "Feature.WORD_CLASSES needs a lexicon. Give one with wordClasses(WordClasses.read(file)).");
        }
        WordUsage ready = with(copy -> {
            // The result keeps these settings, and must not keep the posts in memory through them.
            copy.posts = Posts.of(List.of());
            if (copy.tokenizer instanceof SocialTokenizer social) {
                copy.tokenizer = social.phrases(copy.words.stream()
                        .filter(word -> social.tokenize(word).size() > 1)
                        .toList());
            }
        });
        // First, so that a word that can never be found is refused before any reading.
        ready.words.forEach(ready.tokenizer::normalize);
        return compute(() -> new UsageResult(new Study(WritingsReader.read(posts, groupOf, ready), ready)));
    }

    @Override
    public String toString() {
        return "WordUsage(by=" + grouping.map(Grouping::name).orElse("nothing yet") + (groups.isEmpty() ? "" : groups)
                + ", words=" + (words.isEmpty() ? "the top " + topWords : words)
                + ", tokenizer=" + tokenizer.description() + ", lemmatizer="
                + lemmatizer.map(Text::describe).orElse("by language")
                + ", stopWords="
                + stopWords.map(WordUsage::describe).orElse("by language")
                + ", dictionary=" + describe(dictionary) + (keepsCopies ? ", keepingCopies" : "") + ", minimumWords="
                + minimumWords + ", minimumAuthors=" + minimumAuthors
                + ", minimumExamples=" + minimumExamples + ", examplesPerAuthor=" + examplesPerAuthor
                + ", examplesPerGroup=" + examplesPerGroup
                + ", features=[" + describeFeatures() + "], wordClasses="
                + lexicons.stream().map(WordUsage::describe).toList() + ", contextualWords=" + contextualWords
                + ", topics=" + topics + ", classifier="
                + Text.describe(classifier)
                + ", folds=" + folds + ", falseDiscoveryRate=" + Text.number(falseDiscoveryRate) + ", seed=" + seed
                + ")";
    }

    /** Does one of a result's later analyses with the threads and the listener of the run. */
    <T> T later(Supplier<T> analysis) {
        return compute(analysis);
    }

    List<Feature> usedFeatures() {
        return Stream.of(Feature.values())
                .filter(kind -> features.isEmpty()
                        ? kind != Feature.WORD_CLASSES || !lexicons.isEmpty()
                        : features.contains(kind))
                .toList();
    }

    int windowOf(Feature kind) {
        return windows.getOrDefault(kind, kind.defaultWindow);
    }

    String describeFeatures() {
        return usedFeatures().stream()
                .map(kind -> kind.label() + " (window " + windowOf(kind) + ")")
                .collect(Collectors.joining(", "));
    }

    static int checkWindow(int words) {
        return Check.range("window", words, 1, 10_000);
    }

    /** Two lists of one length must not look alike. */
    private static String describe(Set<String> words) {
        return words.isEmpty()
                ? "none"
                : Text.count(words.size(), "word") + " "
                        + Hashes.fingerprint(
                                out -> out.putStrings(words.stream().sorted().toList()));
    }

    private static String describe(WordClasses lexicon) {
        return lexicon.name() + " " + Hashes.fingerprint(out -> out.putString(lexicon.entries.toString()));
    }

    private WordUsage by(Grouping grouping) {
        return with(copy -> copy.grouping = Optional.of(grouping));
    }
}
