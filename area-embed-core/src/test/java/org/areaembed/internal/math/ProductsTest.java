package org.areaembed.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.areaembed.internal.threads.Workers;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.junit.jupiter.api.Test;

class ProductsTest {
    private static double[][] matrix(long seed, int rows, int columns) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.doubles(columns, -1, 1).toArray())
                .limit(rows)
                .toArray(double[][]::new);
    }

    private static float[][] floats(double[][] rows) {
        return Stream.of(rows).map(Dense::toFloats).toArray(float[][]::new);
    }

    private static double[][] rowByRow(double[][] left, double[][] right) {
        double[][] product = new double[left.length][right[0].length];
        for (int row = 0; row < left.length; row++) {
            Dense.addRows(product[row], 0, right, left[row], 0, right.length);
        }
        return product;
    }

    @Property(seed = "1", tries = 100)
    void bothKernelsRoundATileAlike(
            @ForAll long seed, @ForAll @IntRange(max = 20) int from, @ForAll @IntRange(max = 60) int length) {
        double[][] factors = matrix(seed, 6, 7);
        double[][] rows = matrix(seed + 1, 7, 90);
        double[][] plain = matrix(seed + 2, 6, 90), fastest = matrix(seed + 2, 6, 90);
        float[][] plainFloats = floats(plain), fastestFloats = floats(plain);
        Kernel.plain().addTile(plain, factors, 1, rows, 2, from, from + length);
        Kernel.fastest().addTile(fastest, factors, 1, rows, 2, from, from + length);
        Kernel.plain().addTile(plainFloats, floats(factors), 1, floats(rows), 2, from, from + length);
        Kernel.fastest().addTile(fastestFloats, floats(factors), 1, floats(rows), 2, from, from + length);
        assertThat(Arrays.deepEquals(fastest, plain)).isTrue();
        assertThat(Arrays.deepEquals(fastestFloats, plainFloats)).isTrue();
        assertThat((double) plainFloats[4][from]).isCloseTo(plain[4][from], within(1e-5));
    }

    @Property(seed = "3", tries = 30)
    void bothKernelsRoundASparseProductAlike(@ForAll long seed, @ForAll @IntRange(max = 40) int cells) {
        double[][] numbers = matrix(seed, 2, 10 * Kernel.GROUP);
        int[] indices = new Random(seed).ints(cells, 0, 10).toArray();
        double[] plain = new double[8], fastest = new double[8];
        Kernel.plain().sumGroups(indices, numbers[0], numbers[1], plain, 2);
        Kernel.fastest().sumGroups(indices, numbers[0], numbers[1], fastest, 2);
        assertThat(fastest).isEqualTo(plain);
    }

    @Property(seed = "2", tries = 30)
    void blocksChangeNoBit(
            @ForAll @IntRange(min = 1, max = 80) int height,
            @ForAll @IntRange(min = 1, max = 70) int depth,
            @ForAll @IntRange(min = 1, max = 600) int width) {
        double[][] left = matrix(1, height, depth);
        double[][] right = matrix(2, depth, width);
        assertThat(Arrays.deepEquals(Products.times(left, right), rowByRow(left, right)))
                .isTrue();

        double[][] upper = matrix(3, depth, depth);
        for (int row = 0; row < depth; row++) {
            Arrays.fill(upper[row], 0, row, 0);
        }
        double[][] sums = new double[height][depth];
        Products.addUpper(sums, left, upper);
        assertThat(Arrays.deepEquals(sums, rowByRow(left, upper))).isTrue();
    }

    @Test
    void theGramMatrixIsRightAndTheSameForAnyThreads() {
        double[][] rows = matrix(1, 1101, 37);
        double[] weights = matrix(2, 1, rows.length)[0];
        double[][] gram = Workers.within(3, null, () -> Products.gram(rows, weights));
        assertThat(Workers.within(1, null, () -> Products.gram(rows, weights))).isDeepEqualTo(gram);
        double[][] columns = Dense.transposed(rows);
        WeightedBasis weighted = new WeightedBasis(weights);
        for (int one = 0; one < columns.length; one++) {
            for (int other = 0; other < columns.length; other++) {
                assertThat(gram[one][other])
                        .isCloseTo(other < one ? 0 : weighted.dot(columns[one], columns[other]), within(1e-11));
            }
        }
    }

    @Test
    void productsWithAVectorAreTheSameForAnyThreads() {
        double[][] rows = matrix(1, 801, 801);
        double[] vector = rows[5];
        assertThat(Workers.within(3, null, () -> Products.times(vector, rows)))
                .isEqualTo(rowByRow(new double[][] {vector}, rows)[0]);
        assertThat(Workers.within(3, null, () -> Products.times(rows, vector)))
                .isEqualTo(Stream.of(rows)
                        .mapToDouble(row -> Dense.dot(row, vector))
                        .toArray());
    }

    @Test
    void aLargeMatrixKeepsItsSmallSingularValues() {
        for (double ownPart : new double[] {1, 1e-2, 1e-9}) {
            double[][] rows = matrix(1, 2100, 100);
            Stream.of(rows).forEach(row -> row[70] = row[3] + ownPart * row[70]);
            double[] expected = SingularOps_DDRM.singularValues(new DMatrixRMaj(rows));
            double[] values = Svd.of(rows).values();
            assertThat(values).containsExactly(expected, within(1e-10));
        }
    }
}
