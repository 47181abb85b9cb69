package org.areaembed.usage;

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
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;

/**
 * Which words the groups use differently. It keeps the posts as numbers, so that its further analyses need not read them again; they
 * run when they are asked for. Immutable.
 */
public final class UsageResult {
    private static final int WORDS_CORRELATED = 30;
    private static final List<Integer> PAPERS_WINDOWS = List.of(5, 20, 40, 60, 80, 100);

    private final Study study;
    private final Map<String, HeldOut> outcomes = new LinkedHashMap<>();
    private final List<WordScore> scores;
    private final String provenance;

    UsageResult(Study study) {
        this.study = study;
        UsageSettings settings = study.settings;
        List<HeldOut> all = study
                .run(
                        "Scoring words",
                        List.of(new Study.Trial(study.partsOf(settings.usedFeatures()), settings.classifier)))
                .stream()
                .map(trials -> trials.get(0))
                .toList();
        double[] p = all.stream().mapToDouble(HeldOut::p).toArray();
        double[] rates = FalseDiscovery.rates(p);
        List<WordScore> unranked = new ArrayList<>();
        for (int index = 0; index < p.length; index++) {
            String word = study.samples.get(index).word;
            HeldOut outcome = all.get(index);
            outcomes.put(word, outcome);
            unranked.add(new WordScore(
                    word,
                    outcome.accuracy(),
                    baseline(),
                    p[index],
                    rates[index],
                    rates[index] <= settings.falseDiscoveryRate,
                    outcome.examples(),
                    outcome.authors()));
        }
        scores = unranked.stream()
                .sorted(Comparator.comparingDouble((WordScore score) -> -score.gain())
                        .thenComparing(WordScore::word))
                .toList();
        provenance = settings + "; " + study.writings.vocabulary().describe() + "; area-embed "
                + Provenance.of("", "").libraryVersion() + "; posts " + study.writings.fingerprint();
    }

    /** The groups that were compared, in the order of their names. */
    public List<String> groups() {
        return study.writings.groups();
    }

    /** The accuracy of guessing. */
    public double baseline() {
        return 1.0 / groups().size();
    }

    /** From 0 to 1. A word that was not scored is an error, which says why. */
    public double accuracy(String word) {
        return score(word).accuracy().value();
    }

    public WordScore score(String word) {
        String target = scored(word);
        return scores.stream()
                .filter(score -> score.word().equals(target))
                .findFirst()
                .orElseThrow();
    }

    /** Every scored word, from the highest accuracy down. */
    public List<WordScore> scores() {
        return scores;
    }

    /** The words that beat the baseline within the false discovery rate, from the highest accuracy down. */
    public List<String> differingWords() {
        return scores.stream().filter(WordScore::differs).map(WordScore::word).toList();
    }

    /** Over the scored words. */
    public Accuracy meanAccuracy() {
        return mean().accuracy();
    }

    /** Each word with too few examples or authors, and what it lacks. */
    public Map<String, String> unscoredWords() {
        return Collections.unmodifiableMap(study.shortages);
    }

    /** The lemmatizer that was given, or else the one for the posts' language. */
    public Lemmatizer lemmatizer() {
        return study.writings.vocabulary().lemmatizer;
    }

    /** The stop words that were given, or else those of the posts' language. */
    public Set<String> stopWords() {
        return study.writings.vocabulary().stopWords;
    }

    /** How many groups are left out of {@link #unscoredGroups}, because under three people's posts have their name. */
    public int unnamedGroups() {
        return study.writings.unnamedGroups();
    }

    /** Each group with too few authors, and how many it has. */
    public Map<String, Integer> unscoredGroups() {
        return study.writings.smallGroups();
    }

    /** How many rows were left out, for each reason. */
    public Map<String, Long> droppedPosts() {
        return study.writings.droppedPosts();
    }

    /** For each true group, the share of its examples that were put in each group, averaged over the words. */
    public GroupMatrix confusion() {
        return GroupMatrix.confusion(
                "Confusion, averaged over " + Text.count(scores.size(), "word"),
                groups(),
                mean().confusion,
                provenance);
    }

    public GroupMatrix confusion(String word) {
        String target = scored(word);
        return GroupMatrix.confusion(
                "Confusion for " + Text.quote(target),
                groups(),
                requireNonNull(outcomes.get(target)).confusion,
                provenance);
    }

    /** The topics around a word, and how often each dominates in each group. */
    public WordTopics topics(String word) {
        WordSample sample = sampleOf(scored(word));
        return new WordTopics(sample.word, groups(), study.topicsOf(sample));
    }

    /** For the 30 words of highest accuracy, as in the paper. */
    public GroupMatrix correlations() {
        return correlations(WORDS_CORRELATED);
    }

    /** Pearson's correlation between each two groups' shares of the dominant topics, averaged over the words of highest accuracy. */
    public GroupMatrix correlations(int words) {
        requireScores();
        List<WordSample> top = scores.stream()
                .limit(Check.atLeast("words", words, 1))
                .map(score -> sampleOf(score.word()))
                .toList();
        return GroupMatrix.correlations(
                groups(),
                study.forEach(
                        "Finding topics", top, sample -> study.topicsOf(sample).dominance()),
                provenance);
    }

    /** Scores the same examples with each kind of feature alone, each lexicon alone, all kinds but one, and all. */
    public TrialTable ablation() {
        requireScores();
        return Trials.ablation(study);
    }

    /** Scores the same examples and features with each classifier. */
    public TrialTable classifiers(Classifier... classifiers) {
        requireScores();
        return Trials.classifiers(study, List.of(classifiers));
    }

    /** Scores each kind of feature alone at each window; without any, at the paper's six from 5 to 100. */
    public WindowSweep sweep(int... windows) {
        requireScores();
        return new WindowSweep(
                study,
                windows.length == 0
                        ? PAPERS_WINDOWS
                        : IntStream.of(windows)
                                .map(WordUsage::checkWindow)
                                .distinct()
                                .sorted()
                                .boxed()
                                .toList(),
                provenance);
    }

    /** Writes a CSV row for each word, the unscored ones last. */
    public void save(Path file) {
        CsvOutput.write(
                file,
                List.of(
                        "word",
                        "accuracy",
                        "low",
                        "high",
                        "baseline",
                        "gain",
                        "p",
                        "false_discovery_rate",
                        "differs",
                        "examples",
                        "authors",
                        "not_scored"),
                Stream.<List<?>>concat(
                        scores.stream()
                                .map(score -> List.of(
                                        score.word(),
                                        score.accuracy().value(),
                                        score.accuracy().low(),
                                        score.accuracy().high(),
                                        score.baseline(),
                                        score.gain(),
                                        score.p(),
                                        score.falseDiscoveryRate(),
                                        score.differs(),
                                        score.examples(),
                                        score.authors(),
                                        "")),
                        study.shortages.entrySet().stream()
                                .map(word -> List.of(
                                        word.getKey(), "", "", "", "", "", "", "", "", "", "", word.getValue()))));
    }

    /** The settings, the library's version and a fingerprint of the cleaned posts. */
    public String provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return UsageText.summary(this, study);
    }

    private HeldOut mean() {
        requireScores();
        return HeldOut.mean(List.copyOf(outcomes.values()));
    }

    private void requireScores() {
        if (scores.isEmpty()) {
            throw new AreaEmbedException("No word was scored." + UsageText.unscoredWords(study));
        }
    }

    private WordSample sampleOf(String target) {
        return study.samples.stream()
                .filter(sample -> sample.word.equals(target))
                .findFirst()
                .orElseThrow();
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
