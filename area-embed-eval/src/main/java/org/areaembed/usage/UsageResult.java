package org.areaembed.usage;

import static java.lang.Double.NaN;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * Which words the groups use differently. It keeps the posts as numbers, so that its further analyses need not read them again;
 * they run when they are asked for. Immutable and safe to share between threads.
 */
public final class UsageResult implements Result {
    private static final int WORDS_CORRELATED = 30;
    private static final List<Integer> DEFAULT_WINDOWS = List.of(5, 20, 40, 60, 80, 100);
    private static final int WORDS_PRINTED = 20;
    private static final int UNSCORED_PRINTED = 5;

    /** A word with a shortage has NaN for every figure. */
    private record Row(
            String word, Interval accuracy, double p, double rate, double examples, double authors, String shortage) {}

    private final Study study;
    private final Map<String, ClassifierScore> outcomes = new LinkedHashMap<>();
    private final List<Row> scores = new ArrayList<>();

    UsageResult(Study study) {
        this.study = study;
        Study.Trial trial = study.trialOf(study.settings.usedFeatures(), study.settings.classifier);
        List<ClassifierScore> all = study.run("Scoring words", List.of(trial)).get(0);
        double[] rates = FalseDiscovery.rates(
                all.stream().mapToDouble(ClassifierScore::p).toArray());
        for (String word : study.samples.keySet()) {
            ClassifierScore own = all.get(scores.size());
            outcomes.put(word, own);
            scores.add(new Row(word, own.accuracy(), own.p(), rates[scores.size()], own.examples(), own.authors(), ""));
        }
        scores.sort(Comparator.comparingDouble((Row row) -> -gain(row)).thenComparing(Row::word));
    }

    /** {@return the number of posts in the groups that were compared, after cleaning} */
    public int postCount() {
        return study.writings.posts().size();
    }

    /** {@return the number of authors of those posts} */
    public int authorCount() {
        return Writings.authorsOf(study.writings.posts());
    }

    /** {@return the groups that were compared, in the order of their names} */
    public List<String> groups() {
        return study.writings.groups();
    }

    /** {@return the accuracy of guessing, which is one over the number of groups} */
    public double baseline() {
        return study.baseline();
    }

    /**
     * {@return the share of a word's held-out examples that were put in the right group, from 0 to 1}
     *
     * @param word any form of a target word
     * @throws IllegalArgumentException if it is not a target
     * @throws AreaEmbedException if it was not scored, with the reason
     */
    public double accuracy(String word) {
        return outcomeOf(word).value();
    }

    /**
     * {@return a word's accuracy with a 95% interval that takes authors as the units (Korn and Graubard, 1998)}
     *
     * @param word any form of a target word
     * @throws IllegalArgumentException if it is not a target
     * @throws AreaEmbedException if it was not scored, with the reason
     */
    public Interval accuracyInterval(String word) {
        return outcomeOf(word).accuracy();
    }

    /** {@return every scored word, from the highest accuracy down} */
    public List<String> scoredWords() {
        return scores.stream().map(Row::word).toList();
    }

    /** {@return the words that beat the baseline within the false discovery rate, from the highest accuracy down} */
    public List<String> differingWords() {
        return scores.stream().filter(this::differs).map(Row::word).toList();
    }

    /**
     * {@return the mean accuracy of the scored words, with a 95% interval that takes authors as the units}
     *
     * @throws AreaEmbedException if no word was scored
     */
    public Interval meanAccuracy() {
        return mean().accuracy();
    }

    /** {@return each word with too few examples or authors, and what it lacks} */
    public Map<String, String> unscoredWords() {
        return Collections.unmodifiableMap(study.shortages);
    }

    /** {@return the lemmatizer that was given, or else the one for the posts' language} */
    public Lemmatizer lemmatizer() {
        return study.writings.vocabulary().lemmatizer;
    }

    /** {@return the stop words that were given, or else those of the posts' language} */
    public Set<String> stopWords() {
        return study.writings.vocabulary().stopWords;
    }

    /** {@return how many groups are left out of {@link #unscoredGroups}, because fewer than three people's posts have their name} */
    public int unnamedGroups() {
        return study.writings.unnamedGroups();
    }

    /** {@return each group with too few authors, and how many it has} */
    public Map<String, Integer> unscoredGroups() {
        return study.writings.smallGroups();
    }

    /** {@return how many rows were left out, for each reason} */
    public Map<String, Long> droppedPosts() {
        return study.writings.droppedPosts();
    }

    /**
     * {@return for each true group, the share of its examples that were put in each group, averaged over the words} The
     * columns are true_group, predicted_group and share.
     *
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable confusion() {
        String title = "Confusion, averaged over " + Text.count(scores.size(), "word");
        return GroupTables.confusion(study, title, mean().confusion());
    }

    /**
     * {@return the confusion matrix of one word}
     *
     * @param word any form of a target word
     * @throws IllegalArgumentException if it is not a target
     * @throws AreaEmbedException if it was not scored, with the reason
     */
    public UsageTable confusion(String word) {
        return GroupTables.confusion(
                study,
                "Confusion for " + Text.quote(scored(word)),
                outcomeOf(word).confusion());
    }

    /**
     * Fits LDA to the contexts of a word.
     *
     * @param word any form of a target word
     * @return a row for each group and topic, with the columns word, group, topic (from 0), share (of the group's examples that the
     *     topic dominates), dominant (its largest share), distinctive (its share furthest above the mean of all groups) and words (up
     *     to eight of the most relevant, among those that three authors used)
     * @throws IllegalArgumentException if it is not a target
     * @throws AreaEmbedException if it was not scored, or its contexts have too few frequent words
     */
    public UsageTable topics(String word) {
        WordSample sample = requireNonNull(study.samples.get(scored(word)));
        return study.settings.later(() -> GroupTables.topics(study, sample));
    }

    /**
     * {@return the correlations over the 30 words of highest accuracy, as in Garimella et al. (2023)}
     *
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable correlations() {
        return correlations(WORDS_CORRELATED);
    }

    /**
     * Correlates each two groups' shares of the dominant topics.
     *
     * @param words how many of the words of highest accuracy to average over
     * @return Pearson's correlations, with the columns group, other_group and correlation, which is NaN if no word defines it
     * @throws IllegalArgumentException if the number is under 1
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable correlations(int words) {
        requireScores();
        List<WordSample> top = scores.stream()
                .limit(Check.atLeast("words", words, 1))
                .map(score -> requireNonNull(study.samples.get(score.word())))
                .toList();
        return GroupTables.correlations(
                study,
                study.forEach(
                        "Finding topics", top, sample -> study.topicsOf(sample).dominance()));
    }

    /**
     * Scores the same examples with each kind of feature alone, each lexicon alone, all kinds but one, and all.
     *
     * @return the mean accuracy of each, with the columns features, accuracy, accuracy_low and accuracy_high
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable ablation() {
        requireScores();
        return Trials.ablation(study);
    }

    /**
     * Scores the same examples and features with other classifiers.
     *
     * @param classifiers at least one
     * @return the mean accuracy of each, with the columns classifier, accuracy, accuracy_low and accuracy_high
     * @throws IllegalArgumentException if there is no classifier
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable classifiers(Classifier... classifiers) {
        requireScores();
        return Trials.classifiers(study, List.of(classifiers));
    }

    /**
     * Scores each kind of feature alone at several windows. Each window costs about as much as the run.
     *
     * @param windows in words to each side; without any, 5, 20, 40, 60, 80 and 100
     * @return the mean accuracy of each kind at each window, with the columns features, window, accuracy, accuracy_low and
     *     accuracy_high
     * @throws IllegalArgumentException if a window is not from 1 to 10,000
     * @throws AreaEmbedException if no word was scored
     */
    public UsageTable sweep(int... windows) {
        requireScores();
        List<Integer> chosen = IntStream.of(windows)
                .map(WordUsage::checkWindow)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        return Trials.sweep(study, chosen.isEmpty() ? DEFAULT_WINDOWS : chosen);
    }

    /**
     * {@return a row for each word, from the highest accuracy down} The columns are word, accuracy, accuracy_low, accuracy_high,
     * baseline, gain, p, false_discovery_rate, differs, examples, authors and not_scored. The gain is the accuracy less the baseline,
     * and p is the probability of so high an accuracy if the contexts said nothing. Unscored words come last, with missing
     * numbers and the reason in not_scored.
     */
    @Override
    public Table toTable() {
        return table(Stream.concat(scores.stream(), unscored()));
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
        return study.provenance;
    }

    @Override
    public String toString() {
        return "Word usage by " + study.writings.grouping() + ": " + Text.count(groups().size(), "group") + " ("
                + Text.some(groups()) + "), "
                + Text.count(postCount(), "post") + ", " + Text.count(authorCount(), "author") + "; "
                + study.writings.vocabulary().describe() + "\n"
                + (scores.isEmpty()
                        ? "No word was scored. Each needs enough examples in every group."
                        : describeScores())
                + describeUnscored() + study.writings.describeOmissions();
    }

    private Table table(Stream<Row> rows) {
        return Table.of(rows.toList())
                .text("word", Row::word)
                .interval("accuracy", "%.3f", Row::accuracy)
                .number("baseline", "%.3f", row -> row.shortage.isEmpty() ? baseline() : NaN)
                .number("gain", "%+.3f", this::gain)
                .number("p", "%.2g", Row::p)
                .number("false_discovery_rate", "%.2g", Row::rate)
                .flag("differs", this::differs)
                .whole("examples", Row::examples)
                .whole("authors", Row::authors)
                .text("not_scored", Row::shortage)
                .build();
    }

    private Stream<Row> unscored() {
        return study.shortages.entrySet().stream()
                .map(word -> new Row(word.getKey(), new Interval(NaN, NaN, NaN), NaN, NaN, NaN, NaN, word.getValue()));
    }

    private double gain(Row row) {
        return row.accuracy.estimate() - baseline();
    }

    private boolean differs(Row row) {
        return row.rate <= study.settings.falseDiscoveryRate;
    }

    private ClassifierScore outcomeOf(String word) {
        return requireNonNull(outcomes.get(scored(word)));
    }

    private String describeScores() {
        WordUsage settings = study.settings;
        String columns = "word accuracy accuracy_low accuracy_high false_discovery_rate differs examples authors";
        Table shown = table(scores.stream()).select(columns.split(" ", -1));
        return "By " + Text.describe(settings.classifier) + ", on " + settings.describeFeatures() + "\n"
                + shown.toString(WORDS_PRINTED)
                + "\nMean accuracy " + meanAccuracy() + " against a baseline of " + Text.decimal("%.3f", baseline())
                + ". Words that differ, at a false discovery rate of " + Text.number(settings.falseDiscoveryRate) + ": "
                + Text.whole(differingWords().size()) + " of " + Text.whole(scores.size()) + ".";
    }

    private String describeUnscored() {
        int count = study.shortages.size();
        Table shown = table(unscored()).select("word", "not_scored");
        String advice =
                "\nThe smallest group sets the limit; leave small ones out with groups(...) or a higher minimumAuthors(n).";
        return count == 0
                ? ""
                : "\nNot scored, " + Text.count(count, "word") + ":\n" + shown.toString(UNSCORED_PRINTED)
                        + (count > UNSCORED_PRINTED ? advice : "");
    }

    private ClassifierScore mean() {
        requireScores();
        return ClassifierScore.mean(List.copyOf(outcomes.values()));
    }

    private void requireScores() {
        if (scores.isEmpty()) {
            throw new AreaEmbedException("No word was scored." + describeUnscored());
        }
    }

    private String scored(String word) {
        // A lemmatizer may change its own output again.
        String target = outcomes.containsKey(word) || study.shortages.containsKey(word)
                ? word
                : study.words.getOrDefault(TargetWords.lemmaOf(word, study.writings, study.settings), word);
        if (study.shortages.containsKey(target)) {
            throw new AreaEmbedException(Text.quote(word) + " was not scored: " + study.shortages.get(target) + ".");
        }
        if (!outcomes.containsKey(target)) {
            throw new IllegalArgumentException(Check.unknown("target word", word, outcomes.keySet()));
        }
        return target;
    }
}
