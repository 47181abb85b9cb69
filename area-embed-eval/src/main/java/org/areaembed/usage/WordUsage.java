package org.areaembed.usage;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.geo.Areas;
import org.areaembed.internal.wording.Check;
import org.areaembed.spatial.Partition;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.SocialTokenizer;
import org.areaembed.text.Tokenizer;

/**
 * Asks of each word whether the text around it tells which group its writer belongs to (Garimella et al., "Reflection of
 * Demographic Background on Word Usage"). Each word gets as many posts from one group as from every other, and a classifier is
 * scored on authors that it has not seen. The posts are read once and held as four bytes a word. The number of threads never
 * changes the result. Immutable.
 */
public final class WordUsage {
    private final Posts posts;
    private final UsageSettings settings;

    private WordUsage(Posts posts, UsageSettings settings) {
        this.posts = posts;
        this.settings = settings;
    }

    /** The posts need authors. */
    public static WordUsage of(Posts posts) {
        return new WordUsage(posts, new UsageSettings());
    }

    /** Groups by a field, whatever its letter case. A post with an empty or missing value is left out. */
    public WordUsage by(String field) {
        return by(Grouping.byField(field));
    }

    /** Groups by any rule. A post for which it gives nothing is left out. */
    public WordUsage by(String name, Function<Post, Optional<String>> groupOf) {
        return by(Grouping.by(name, groupOf));
    }

    /** Groups by the area that a post falls in. */
    public WordUsage by(Areas areas) {
        return by(Grouping.byArea(areas));
    }

    /** Groups by the region of that area. Regions that were found from these same posts will differ by construction. */
    public WordUsage by(Areas areas, Partition regions) {
        return by(Grouping.byRegion(areas, regions));
    }

    /** Compares only these groups. */
    public WordUsage groups(String first, String second, String... more) {
        List<String> names =
                Stream.concat(Stream.of(first, second), Stream.of(more)).toList();
        return with(next -> next.groups = names);
    }

    /** The words to score. Each stands for all the forms that share its lemma. */
    public WordUsage words(Collection<String> words) {
        Check.atLeast("the number of words", words.size(), 1);
        return with(next -> next.words = List.copyOf(words));
    }

    public WordUsage words(String... words) {
        return words(List.of(words));
    }

    /**
     * Scores the words that are most frequent in the group that uses them least; the default, with 500. A word needs three letters
     * and nothing but letters, and is no stop word.
     */
    public WordUsage topWords(int count) {
        return with(next -> {
            next.topWords = Check.atLeast("count", count, 1);
            next.words = List.of();
        });
    }

    /** {@link Tokenizer#social()} by default. HTML tags go before it is called, and links, addresses and handles after. */
    public WordUsage tokenizer(Tokenizer tokenizer) {
        if (!tokenizer.keepsWordsWhole()) {
            throw new IllegalArgumentException("tokenizer must keep words whole, but is " + tokenizer.description());
        }
        return with(next -> next.tokenizer = tokenizer);
    }

    /** By default {@link Lemmatizer#english()} if the posts are English, and otherwise {@link Lemmatizer#none()}. */
    public WordUsage lemmatizer(Lemmatizer lemmatizer) {
        return with(next -> next.lemmatizer = Optional.of(lemmatizer));
    }

    /** Words that are never chosen as targets, as contextual words or for topics. By default English has a list, and other languages none. */
    public WordUsage stopWords(Collection<String> words) {
        return with(next -> next.stopWords = Optional.of(Set.copyOf(words)));
    }

    /** Leaves out each post that has over a quarter of its words outside this list, as the paper does for English. */
    public WordUsage dictionary(Collection<String> words) {
        Check.atLeast("the number of words", words.size(), 1);
        return with(next -> next.dictionary = Set.copyOf(words));
    }

    /** Leaves out posts with fewer words; 10 by default. */
    public WordUsage minimumWords(int words) {
        return with(next -> next.minimumWords = Check.atLeast("minimumWords", words, 1));
    }

    /** Counts every copy of a text as an example. By default, of the posts that share eight words in a row with the target among them, one does. */
    public WordUsage keepingCopies() {
        return with(next -> next.keepsCopies = true);
    }

    /** The authors that a group needs; 10 by default. A word needs as many in every group, but never more than 10. */
    public WordUsage minimumAuthors(int authors) {
        return with(next -> next.minimumAuthors = Check.atLeast("minimumAuthors", authors, 5));
    }

    /** The examples that a word needs in every group; 20 by default. */
    public WordUsage minimumExamples(int examples) {
        return with(next -> next.minimumExamples = Check.atLeast("minimumExamples", examples, 5));
    }

    /** The most examples of a word that one author gives to a group; 10 by default. */
    public WordUsage examplesPerAuthor(int examples) {
        return with(next -> next.examplesPerAuthor = Check.atLeast("examplesPerAuthor", examples, 1));
    }

    /** The most examples of a word in each group; 2,000 by default. */
    public WordUsage examplesPerGroup(int examples) {
        return with(next -> next.examplesPerGroup = Check.atLeast("examplesPerGroup", examples, 20));
    }

    /** All four by default, or three if no {@link #wordClasses} were given. */
    public WordUsage features(Feature first, Feature... more) {
        return with(next -> next.features = EnumSet.of(first, more));
    }

    /** How many words to each side of the target a kind of feature sees, within the post. */
    public WordUsage window(Feature kind, int words) {
        Map<Feature, Integer> windows = new HashMap<>(settings.windows);
        windows.put(kind, checkWindow(words));
        return with(next -> next.windows = windows);
    }

    /** The lexicons for {@link Feature#WORD_CLASSES}. */
    public WordUsage wordClasses(WordClasses... lexicons) {
        List<String> names = Stream.of(lexicons).map(WordClasses::name).toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw new IllegalArgumentException("lexicons must have different names, but have " + names);
        }
        return with(next -> next.lexicons = List.of(lexicons));
    }

    /** How many contextual words each group contributes; 10 by default. */
    public WordUsage contextualWords(int count) {
        return with(next -> next.contextualWords = Check.atLeast("contextualWords", count, 1));
    }

    /** How many topics each word's contexts get; 10 by default. */
    public WordUsage topics(int count) {
        return with(next -> next.topics = Check.range("topics", count, 2, 100));
    }

    /** Naive Bayes by default. */
    public WordUsage classifier(Classifier classifier) {
        return with(next -> next.classifier = classifier);
    }

    /** 10 by default. */
    public WordUsage folds(int folds) {
        return with(next -> next.folds = Check.range("folds", folds, 2, 100));
    }

    /** The share of the words reported as different that may be so by chance; 0.05 by default. */
    public WordUsage falseDiscoveryRate(double rate) {
        return with(next -> next.falseDiscoveryRate = Check.range("falseDiscoveryRate", rate, 0, 0.5));
    }

    /** 1 by default. */
    public WordUsage seed(long seed) {
        return with(next -> next.seed = seed);
    }

    /** All processors by default. */
    public WordUsage threads(int threads) {
        return with(next -> next.threads = Check.atLeast("threads", threads, 1));
    }

    public WordUsage progress(Progress listener) {
        return with(next -> next.progress = listener);
    }

    public UsageResult run() {
        Grouping grouping = settings.grouping.orElseThrow(
                () -> new IllegalStateException("Say how to group the posts first, as in by(\"gender\")."));
        if (settings.features.contains(Feature.WORD_CLASSES) && settings.lexicons.isEmpty()) {
            throw new IllegalStateException(
                    "Feature.WORD_CLASSES needs a lexicon. Give one with wordClasses(WordClasses.read(file)).");
        }
        UsageSettings ready = settings.changed(next -> {
            if (next.tokenizer instanceof SocialTokenizer social) {
                next.tokenizer = social.phrases(next.words.stream()
                        .filter(word -> social.tokenize(word).size() > 1)
                        .toList());
            }
        });
        // First, so that a word that can never be found is refused before any reading.
        ready.words.forEach(ready.tokenizer::normalize);
        return new UsageResult(new Study(WritingsReader.read(posts, grouping, ready), ready));
    }

    @Override
    public String toString() {
        return settings.toString();
    }

    static int checkWindow(int words) {
        return Check.range("window", words, 1, 10_000);
    }

    private WordUsage by(Grouping grouping) {
        return with(next -> next.grouping = Optional.of(grouping));
    }

    private WordUsage with(Consumer<UsageSettings> change) {
        return new WordUsage(posts, settings.changed(change));
    }
}
