package org.areaembed.regions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.clustering.Means;
import org.areaembed.internal.clustering.Tree;
import org.areaembed.internal.stats.Contingency;
import org.junit.jupiter.api.Test;

class WardTest {
    /** Tries every allowed merge at every step, by the definition. */
    private static int[] slowly(double[][] rows, int count, BiPredicate<List<Integer>, List<Integer>> mayMerge) {
        List<List<Integer>> clusters = new ArrayList<>(
                IntStream.range(0, rows.length).mapToObj(List::of).toList());
        while (clusters.size() > count) {
            List<Integer> best = List.of();
            double least = Double.POSITIVE_INFINITY;
            for (List<Integer> one : clusters) {
                for (List<Integer> other : clusters) {
                    List<Integer> union =
                            Stream.concat(one.stream(), other.stream()).toList();
                    double cost = squares(rows, union) - squares(rows, one) - squares(rows, other);
                    if (!one.equals(other) && mayMerge.test(one, other) && cost < least) {
                        least = cost;
                        best = union;
                    }
                }
            }
            clusters.removeIf(best::containsAll);
            clusters.add(best);
        }
        int[] labels = new int[rows.length];
        clusters.forEach(cluster -> cluster.forEach(row -> labels[row] = cluster.get(0)));
        return canonical(labels);
    }

    private static double squares(double[][] rows, List<Integer> cluster) {
        double sum = 0;
        for (int one : cluster) {
            for (int other : cluster) {
                sum += Math.pow(MathArrays.distance(rows[one], rows[other]), 2);
            }
        }
        return sum / (2 * cluster.size());
    }

    private static int[] canonical(int[] labels) {
        return Contingency.numbered(Arrays.stream(labels).boxed().toList());
    }

    @Property(tries = 25, seed = "3")
    void equalsTheDefinition(@ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int count) {
        Random random = new Random(seed);
        double[][] rows =
                Stream.generate(() -> random.doubles(3).toArray()).limit(20).toArray(double[][]::new);
        int[][] chain = IntStream.range(0, 20)
                .mapToObj(row -> row == 0 ? new int[0] : new int[] {row - 1})
                .toArray(int[][]::new);
        assertThat(canonical(cluster(rows, count, new int[0][]))).isEqualTo(slowly(rows, count, (one, other) -> true));
        assertThat(canonical(cluster(rows, count, chain)))
                .isEqualTo(slowly(rows, count, (one, other) -> one.stream().anyMatch(row -> other.contains(row + 1))));
    }

    @Test
    void tiesAndUnlinkedRowsStillGiveTheClustersAskedFor() {
        double[][] rows =
                IntStream.range(0, 90).mapToObj(row -> new double[] {row % 3}).toArray(double[][]::new);
        int[] expected = IntStream.range(0, 90).map(row -> row % 3).toArray();
        assertThat(canonical(cluster(rows, 3, new int[0][]))).isEqualTo(expected);
        assertThat(canonical(cluster(rows, 3, new int[90][0]))).isEqualTo(expected);
    }

    @Property(tries = 5, seed = "4")
    void inBucketsItStillFindsPlantedGroups(@ForAll long seed) {
        Random random = new Random(seed);
        int[] planted = random.ints(600, 0, 5).toArray();
        double[][] rows = Arrays.stream(planted)
                .mapToObj(group -> IntStream.range(0, 8)
                        .mapToDouble(column -> random.nextGaussian() + (column == group ? 12 : 0))
                        .toArray())
                .toArray(double[][]::new);

        Tree tree = Means.cluster(rows, new int[0][], 100);

        assertThat(canonical(tree.labels(tree.cut(5)))).isEqualTo(canonical(planted));
        assertThat(IntStream.rangeClosed(0, tree.root())
                        .mapToDouble(tree::height)
                        .toArray())
                .isSorted();
    }

    /** A cloud without groups has no one right answer, so the clusters are compared by what Ward's method minimizes. */
    @Test
    void inBucketsTheClustersAreAsTightAsTheExactOnes() {
        Random random = new Random(5);
        double[][] rows =
                Stream.generate(() -> random.doubles(6).toArray()).limit(2000).toArray(double[][]::new);
        Tree exact = Means.cluster(rows, new int[0][], rows.length);
        Tree rough = Means.cluster(rows, new int[0][], rows.length / 8);

        for (int count : new int[] {3, 12, 100}) {
            assertThat(squaresWithin(rough, count)).isCloseTo(squaresWithin(exact, count), withinPercentage(3));
        }
        assertThat(squaresWithin(rough, 1)).isCloseTo(squaresWithin(exact, 1), withinPercentage(0.5));
    }

    @Test
    void inBucketsEqualRowsStillJoinFirst() {
        double[][] rows =
                IntStream.range(0, 900).mapToObj(row -> new double[] {row % 3}).toArray(double[][]::new);
        Tree tree = Means.cluster(rows, new int[0][], 40);

        assertThat(canonical(tree.labels(tree.cut(3))))
                .isEqualTo(IntStream.range(0, 900).map(row -> row % 3).toArray());
    }

    /** Each merge adds half of its squared height. */
    private static double squaresWithin(Tree tree, int clusters) {
        return IntStream.rangeClosed(0, tree.root() + 1 - clusters)
                .mapToDouble(node -> tree.height(node) * tree.height(node) / 2)
                .sum();
    }

    private static int[] cluster(double[][] rows, int count, int[][] links) {
        Tree tree = Means.cluster(rows, links, Means.MOST_EXACT);
        return tree.labels(tree.cut(count));
    }
}
