package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.logging.Filter;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.math.Dense;
import org.tribuo.Example;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.classification.ensemble.AdaBoostTrainer;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.common.nearest.KNNModel;
import org.tribuo.common.nearest.KNNTrainer;
import org.tribuo.common.tree.RandomForestTrainer;
import org.tribuo.ensemble.BaggingTrainer;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.distance.L2Distance;
import org.tribuo.math.neighbour.bruteforce.NeighboursBruteForceFactory;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** The classifiers that Tribuo trains. No other class may name Tribuo's types, since it is optional. */
final class TribuoClassifier implements Classifier {
    private static final ThreadLocal<Boolean> IS_TRAINING = ThreadLocal.withInitial(() -> false);

    /** These log a line for each tree. They are held here, since a logger that is collected forgets its filter. */
    @SuppressWarnings("UnusedVariable")
    private static final List<Logger> QUIETED = List.of(quiet(BaggingTrainer.class), quiet(AdaBoostTrainer.class));

    /** A trainer counts its calls, so each training needs a new one. */
    private interface Trainers {
        Trainer<Label> create(int features, long seed);
    }

    private final String name;
    private final Trainers trainers;

    private TribuoClassifier(String name, Trainers trainers) {
        this.name = name;
        this.trainers = trainers;
    }

    static Classifier nearestNeighbors(int count) {
        return new TribuoClassifier(
                count + " nearest neighbors",
                (features, seed) -> new KNNTrainer<>(
                        count,
                        1,
                        new VotingCombiner(),
                        KNNModel.Backend.THREADPOOL,
                        new NeighboursBruteForceFactory(new L2Distance(), 1)));
    }

    static Classifier decisionTree() {
        return new TribuoClassifier("decision tree", (features, seed) -> tree(Integer.MAX_VALUE, 1, seed));
    }

    static Classifier randomForest(int trees) {
        return new TribuoClassifier(
                "random forest of " + trees,
                (features, seed) -> new RandomForestTrainer<>(
                        tree(Integer.MAX_VALUE, (float) (1 / Math.sqrt(features + 1)), seed),
                        new VotingCombiner(),
                        trees,
                        seed));
    }

    static Classifier adaBoost(int rounds) {
        return new TribuoClassifier(
                "AdaBoost of " + rounds, (features, seed) -> new AdaBoostTrainer(tree(1, 1, seed), rounds, seed));
    }

    @Override
    public Model train(Examples examples, int[] groups, long seed) {
        int largest = Dense.largest(examples.groupSizes(groups));
        double[] ranges = ranges(examples);
        String[] names = IntStream.rangeClosed(0, ranges.length)
                .mapToObj(String::valueOf)
                .toArray(String[]::new);
        LabelFactory labels = new LabelFactory();
        MutableDataset<Label> data = new MutableDataset<>(new SimpleDataSourceProvenance(name, labels), labels);
        for (int row = 0; row < groups.length; row++) {
            data.add(convert(examples.row(row), ranges, names, new Label(String.valueOf(groups[row]))));
        }
        IS_TRAINING.set(true);
        try {
            var model = trainers.create(ranges.length, seed).train(data);
            List<String> layout = examples.layout();
            return unseen -> {
                unseen.requireLayout(layout);
                return IntStream.range(0, unseen.size())
                        .mapToObj(row ->
                                model.predict(convert(unseen.row(row), ranges, names, LabelFactory.UNKNOWN_LABEL)))
                        // Boosting gives no answer if no stump beat chance.
                        .mapToInt(prediction -> prediction.getOutput() == null
                                ? largest
                                : Integer.parseInt(prediction.getOutput().getLabel()))
                        .toArray();
            };
        } finally {
            IS_TRAINING.remove();
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static CARTClassificationTrainer tree(int depth, float shareOfFeatures, long seed) {
        // Boosting scales its weights to a sum of one, under which no node would weigh enough to be split.
        return new CARTClassificationTrainer(
                depth, depth == 1 ? Float.MIN_NORMAL : 5, 0, shareOfFeatures, new GiniIndex(), seed);
    }

    private static double[] ranges(Examples examples) {
        double[] least = examples.row(0);
        double[] most = least.clone();
        for (int row = 1; row < examples.size(); row++) {
            double[] values = examples.row(row);
            Arrays.setAll(least, column -> Math.min(least[column], values[column]));
            Arrays.setAll(most, column -> Math.max(most[column], values[column]));
        }
        return MathArrays.ebeSubtract(most, least);
    }

    private static Example<Label> convert(double[] row, double[] ranges, String[] names, Label label) {
        ArrayExample<Label> example = new ArrayExample<>(label);
        // Tribuo refuses an example without features.
        example.add(names[row.length], 1);
        for (int column = 0; column < row.length; column++) {
            if (row[column] != 0 && ranges[column] > 0) {
                example.add(names[column], row[column] / ranges[column]);
            }
        }
        return example;
    }

    /** Silences only the trainings that this class starts. */
    private static Logger quiet(Class<?> trainer) {
        Logger logger = Logger.getLogger(trainer.getName());
        Filter earlier = logger.getFilter();
        logger.setFilter(line -> !(IS_TRAINING.get() && line.getLevel().intValue() < Level.WARNING.intValue())
                && (earlier == null || earlier.isLoggable(line)));
        return logger;
    }
}
