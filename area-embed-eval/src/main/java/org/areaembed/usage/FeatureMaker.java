package org.areaembed.usage;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.math.Order;

/** Describes one word's examples. What does not depend on the fold is made once, however many trials ask for it. */
final class FeatureMaker {
    private static final int FEWEST_LOCAL_USES = 2;
    private static final int FEWEST_CONTEXTUAL_USES = 6;

    /** One block of features. {@code lexicon} is a position among the lexicons, and counts only for word classes. */
    record Part(Feature kind, int window, int lexicon) {}

    /** Makes a block for all the examples, and may learn only from the training rows. */
    private interface Learner {
        SparseRows learn(int[] training);
    }

    private final WordSample sample;

    private final List<ClassMatcher> matchers;
    private final WordUsage settings;
    private final Map<Part, Learner> learners = new HashMap<>();

    FeatureMaker(WordSample sample, List<ClassMatcher> matchers, WordUsage settings) {
        this.sample = sample;

        this.matchers = matchers;
        this.settings = settings;
    }

    Examples make(List<Part> parts, int[] training) {
        return new Examples(parts.stream()
                .map(part -> new Examples.Block(
                        part.kind != Feature.TOPICS,
                        learners.computeIfAbsent(part, this::learnerOf).learn(training)))
                .toList());
    }

    private Learner learnerOf(Part part) {
        return switch (part.kind) {
            case LOCAL_WORDS -> localWords(Contexts.of(sample, part.window, false));
            case CONTEXTUAL_WORDS -> contextualWords(Contexts.of(sample, part.window, true));
            case WORD_CLASSES -> fixed(classCounts(matchers.get(part.lexicon), part.window));
            case TOPICS -> fixed(new ContextTopics(sample, part.window, settings).shares());
        };
    }

    private static Learner fixed(double[][] rows) {
        SparseRows block = SparseRows.dense(rows);
        return training -> block;
    }

    private static Learner localWords(Contexts contexts) {
        return training -> contexts.counts()
                .keeping(frequent(contexts, training, FEWEST_LOCAL_USES).toArray());
    }

    private Learner contextualWords(Contexts contexts) {
        return training -> {

            // Ties go by spelling, since the terms are numbered in the order of the groups.
            int[] frequent = frequent(contexts, training, FEWEST_CONTEXTUAL_USES)
                    .boxed()
                    .sorted(Comparator.comparing(term -> sample.vocabulary.lemmas.get(contexts.lemmas()[term])))
                    .mapToInt(Integer::intValue)
                    .toArray();
            return contexts.counts()
                    .keeping(IntStream.range(0, sample.groupCount)
                            .flatMap(group -> {
                                double[] own = contexts.counts()
                                        .totals(IntStream.of(training).filter(row -> sample.groups[row] == group));
                                return Order.falling(
                                                IntStream.of(frequent).filter(term -> own[term] > 0), term -> own[term])
                                        .limit(settings.contextualWords);
                            })
                            .distinct()
                            .toArray());
        };
    }

    private static IntStream frequent(Contexts contexts, int[] training, int fewestUses) {
        double[] totals = contexts.counts().totals(IntStream.of(training));
        return IntStream.range(0, totals.length).filter(term -> totals[term] >= fewestUses);
    }

    private double[][] classCounts(ClassMatcher matcher, int window) {
        return IntStream.range(0, sample.size())
                .mapToObj(row -> {
                    int[] text = sample.posts.get(row).words();
                    int position = sample.positions[row];
                    return matcher.count(
                            text, Contexts.start(position, window), Contexts.end(position, window, text), position);
                })
                .toArray(double[][]::new);
    }
}
