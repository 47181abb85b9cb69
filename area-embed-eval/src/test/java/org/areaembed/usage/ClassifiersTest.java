package org.areaembed.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Reference;
import org.areaembed.internal.factorization.SparseRows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClassifiersTest {
    static Stream<Classifier> learners() {
        return Stream.of(
                Classifier.naiveBayes(),
                Classifier.nearestNeighbors(3),
                Classifier.decisionTree(),
                Classifier.randomForest(9),
                Classifier.adaBoost(10));
    }

    @Test
    void naiveBayesMatchesScikitLearn() {
        JsonNode cases = Reference.read("topics.json").get("naive_bayes");
        assertThat(cases).hasSize(3);
        for (JsonNode expected : cases) {
            Function<double[][], Examples> examples =
                    expected.get("name").asText().equals("multinomial")
                            ? ClassifiersTest::ofCounts
                            : ClassifiersTest::ofMeasures;
            Examples training = examples.apply(Reference.matrix(expected.get("X_train")));
            int[] groups = integers(expected.get("y_train"));
            Examples unseen = examples.apply(Reference.matrix(expected.get("X_test")));
            assertThat(Classifier.naiveBayes().train(training, groups, 1).predict(unseen))
                    .containsExactly(integers(expected.get("predictions")));
            double[][] wanted = Reference.matrix(expected.get("log_probabilities"));
            double[][] found = NaiveBayes.logJoint(training, groups)
                    .apply(unseen)
                    .map(ClassifiersTest::normalized)
                    .toArray(double[][]::new);
            for (int row = 0; row < wanted.length; row++) {
                for (int group = 0; group < wanted[row].length; group++) {
                    assertThat(found[row][group])
                            .isCloseTo(wanted[row][group], within(1e-9 * Math.max(1, Math.abs(wanted[row][group]))));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("learners")
    void everyClassifierLearnsThreeGroupsSilentlyWhateverTheScales(Classifier classifier) {
        int[] groups = IntStream.range(0, 120).map(row -> row % 3).toArray();
        List<String> logged = new ArrayList<>();
        StreamHandler listener = new StreamHandler();
        listener.setFilter(line -> !logged.add(line.getMessage()));
        Logger tribuo = Logger.getLogger("org.tribuo");
        tribuo.addHandler(listener);
        Classifier.Model model = classifier.train(clusters(groups, 1), groups, 7);
        tribuo.removeHandler(listener);

        int[] predicted = model.predict(clusters(groups, 2));
        assertThat(IntStream.range(0, groups.length)
                        .filter(row -> predicted[row] == groups[row])
                        .count())
                .isGreaterThan(105);
        assertThat(classifier.train(clusters(groups, 1), groups, 7).predict(clusters(groups, 2)))
                .isEqualTo(predicted);
        assertThat(logged).isEmpty();
        assertThatThrownBy(() -> model.predict(ofMeasures(new double[1][2])))
                .hasMessageContaining("trained on [3 measures]");
    }

    @ParameterizedTest
    @MethodSource("learners")
    void featuresThatNeverVaryStillGetAnAnswer(Classifier classifier) {
        Examples blank = ofMeasures(new double[6][2]);
        assertThat(IntStream.of(
                        classifier.train(blank, new int[] {0, 1, 0, 1, 0, 1}, 1).predict(blank)))
                .hasSize(6)
                .isSubsetOf(0, 1);
    }

    @Test
    void theMajorityIgnoresTheFeatures() {
        Examples examples = ofCounts(new double[][] {{1}, {5}, {9}});
        assertThat(Classifier.majority().train(examples, new int[] {0, 1, 1}, 1).predict(examples))
                .containsExactly(1, 1, 1);
    }

    private static Examples ofCounts(double[][] rows) {
        return new Examples(List.of(new Examples.Block(true, SparseRows.dense(rows))));
    }

    private static Examples ofMeasures(double[][] rows) {
        return new Examples(List.of(new Examples.Block(false, SparseRows.dense(rows))));
    }

    private static double[] normalized(double[] logs) {
        double most = DoubleStream.of(logs).max().orElseThrow();
        double rest =
                Math.log(DoubleStream.of(logs).map(log -> Math.exp(log - most)).sum());
        return DoubleStream.of(logs).map(log -> log - most - rest).toArray();
    }

    private static Examples clusters(int[] groups, long seed) {
        Random random = new Random(seed);
        return ofMeasures(IntStream.of(groups)
                .mapToObj(group -> new double[] {
                    (group == 1 ? 6 : 0) + random.nextGaussian(),
                    0.1 * ((group == 2 ? 6 : 0) + random.nextGaussian()),
                    100 * random.nextGaussian()
                })
                .toArray(double[][]::new));
    }

    private static int[] integers(JsonNode values) {
        return DoubleStream.of(Reference.vector(values))
                .mapToInt(value -> (int) value)
                .toArray();
    }
}
