package org.areaembed.usage;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Provenance;

/** The samples of the target words, on which any features and any classifier can be tried. */
final class Study {
    /** Some features, and the classifier that sees them. */
    record Trial(List<FeatureMaker.Part> parts, Classifier classifier) {}

    final Writings writings;
    final WordUsage settings;
    final Provenance provenance;

    /** By the word as the caller spelled it. */
    final Map<String, WordSample> samples = new LinkedHashMap<>();

    /** Each target by its lemma. */
    final Map<String, String> words;

    /** Each word that has no sample, and why. */
    final Map<String, String> shortages = new LinkedHashMap<>();

    private final List<ClassMatcher> matchers;

    Study(Writings writings, WordUsage settings) {
        this.writings = writings;
        this.settings = settings;
        this.matchers = settings.lexicons.stream()
                .map(lexicon -> new ClassMatcher(lexicon, writings.vocabulary(), settings.tokenizer))
                .toList();
        provenance = Provenance.of(settings + " with " + writings.vocabulary().describe(), writings.fingerprint());
        words = TargetWords.of(writings, settings);
        List<String> lemmas = List.copyOf(words.keySet());
        List<List<Writings.Entry>> posts = TargetWords.postsWith(lemmas, writings);
        for (int index = 0; index < words.size(); index++) {
            Workers.stopIfInterrupted();
            String word = requireNonNull(words.get(lemmas.get(index)));
            Consumer<String> lacking = shortage -> shortages.put(word, shortage);
            WordSample.draw(word, lemmas.get(index), posts.get(index), writings, settings, lacking)
                    .ifPresent(sample -> samples.put(word, sample));
        }
    }

    /** The blocks of one kind of feature: one for each lexicon if it is word classes, and otherwise one. */
    List<FeatureMaker.Part> partsOf(Feature kind, int window) {
        return IntStream.range(0, kind == Feature.WORD_CLASSES ? matchers.size() : 1)
                .mapToObj(lexicon -> new FeatureMaker.Part(kind, window, lexicon))
                .toList();
    }

    /** Some kinds of feature, each with its own window. */
    Trial trialOf(List<Feature> kinds, Classifier classifier) {
        return new Trial(
                kinds.stream()
                        .flatMap(kind -> partsOf(kind, settings.windowOf(kind)).stream())
                        .toList(),
                classifier);
    }

    /** For each trial, its outcome on each word. */
    List<List<ClassifierScore>> run(String task, List<Trial> trials) {
        List<List<ClassifierScore>> byWord = forEach(task, List.copyOf(samples.values()), sample -> {
            FeatureMaker features = new FeatureMaker(sample, matchers, settings);
            return trials.stream()
                    .map(trial -> crossValidate(sample, features, trial))
                    .toList();
        });
        return IntStream.range(0, trials.size())
                .mapToObj(trial -> byWord.stream().map(word -> word.get(trial)).toList())
                .toList();
    }

    double baseline() {
        return 1.0 / writings.groups().size();
    }

    ContextTopics topicsOf(WordSample sample) {
        return new ContextTopics(sample, settings.windowOf(Feature.TOPICS), settings);
    }

    <T> List<T> forEach(String task, List<WordSample> chosen, Function<WordSample, T> work) {
        Map<Integer, T> results = new ConcurrentSkipListMap<>();
        return settings.later(() -> {
            Workers.runAll(task, chosen.size(), index -> results.put(index, work.apply(chosen.get(index))));
            return List.copyOf(results.values());
        });
    }

    private ClassifierScore crossValidate(WordSample sample, FeatureMaker features, Trial trial) {
        int[] predicted = new int[sample.size()];
        IntStream.of(sample.folds).distinct().forEach(fold -> {
            Workers.stopIfInterrupted();
            int[] training = IntStream.range(0, sample.size())
                    .filter(row -> sample.folds[row] != fold)
                    .toArray();
            int[] test = IntStream.range(0, sample.size())
                    .filter(row -> sample.folds[row] == fold)
                    .toArray();
            // The sample is in the order of its groups, which a classifier's ties must not follow.
            Rng random = new Rng(settings.seed, sample.lemma * 1000L + fold + 1);
            int[] shuffled = IntStream.of(random.permutation(training.length))
                    .map(index -> training[index])
                    .toArray();
            int[] groups = IntStream.of(shuffled).map(row -> sample.groups[row]).toArray();
            Examples examples = features.make(trial.parts, training);
            Classifier.Model model = trial.classifier.train(examples.rows(shuffled), groups, random.nextLong());
            int[] answers = model.predict(examples.rows(test));
            if (answers.length != test.length
                    || IntStream.of(answers).anyMatch(group -> group < 0 || group >= sample.groupCount)) {
                throw new IllegalStateException(
                        "The classifier must answer each example with a group from 0 to " + (sample.groupCount - 1));
            }
            IntStream.range(0, test.length).forEach(index -> predicted[test[index]] = answers[index]);
        });
        return ClassifierScore.of(sample, predicted);
    }
}
