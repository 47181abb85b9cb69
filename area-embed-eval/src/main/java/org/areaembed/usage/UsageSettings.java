package org.areaembed.usage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.areaembed.text.Tokenizer;

/** Everything that a {@link WordUsage} can set. A copy is changed once, before anyone else sees it. */
final class UsageSettings extends Settings<UsageSettings> {
    UsageSettings changed(Consumer<UsageSettings> change) {
        return with(change);
    }

    Optional<Grouping> grouping = Optional.empty();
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
    Set<Feature> features = Set.of();

    Map<Feature, Integer> windows = Map.of();
    List<WordClasses> lexicons = List.of();
    int contextualWords = 10;
    int topics = 10;
    Classifier classifier = Classifier.naiveBayes();
    int folds = 10;
    double falseDiscoveryRate = 0.05;
    long seed = 1;
    int threads = Workers.available();
    Progress progress = Progress.silent();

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

    @Override
    public String toString() {
        return "WordUsage(by=" + grouping.map(Grouping::name).orElse("nothing yet") + (groups.isEmpty() ? "" : groups)
                + ", words=" + (words.isEmpty() ? "the top " + topWords : "[" + Text.some(words) + "]")
                + ", tokenizer=" + tokenizer.description() + ", lemmatizer="
                + lemmatizer.map(UsageSettings::nameOf).orElse("by language") + ", stopWords="
                + stopWords.map(list -> String.valueOf(list.size())).orElse("by language")
                + ", dictionary=" + dictionary.size() + (keepsCopies ? ", keepingCopies" : "") + ", minimumWords="
                + minimumWords + ", minimumAuthors="
                + minimumAuthors
                + ", minimumExamples=" + minimumExamples + ", examplesPerAuthor=" + examplesPerAuthor
                + ", examplesPerGroup=" + examplesPerGroup
                + ", features=[" + describeFeatures() + "], wordClasses="
                + lexicons.stream().map(WordClasses::name).toList()
                + ", contextualWords=" + contextualWords + ", topics=" + topics + ", classifier=" + nameOf(classifier)
                + ", folds=" + folds
                + ", falseDiscoveryRate=" + Text.number(falseDiscoveryRate) + ", seed=" + seed + ")";
    }

    /** The default {@code toString} differs between launches. */
    static String nameOf(Object method) {
        return method.toString().startsWith(method.getClass().getName() + "@")
                ? Text.nameOf(method)
                : method.toString();
    }
}
