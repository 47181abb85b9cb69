package org.areaembed.internal.stats;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A table of how often each row's label occurs with each column's. Information is in nats. */
public final class Contingency {
    private final double[][] cells;
    private final double[] rowSums;
    private final double[] columnSums;
    private final double total;

    public Contingency(double[][] cells) {
        this.cells = cells;
        rowSums = Stream.of(cells).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
        columnSums = new double[cells[0].length];
        Arrays.setAll(
                columnSums,
                column -> Stream.of(cells).mapToDouble(row -> row[column]).sum());
        total = Arrays.stream(rowSums).sum();
    }

    /** From two labelings of the same items. */
    public static Contingency of(List<?> rowLabels, List<?> columnLabels) {
        return of(numbered(rowLabels), numbered(columnLabels));
    }

    /** From two labelings by numbers from 0. */
    public static Contingency of(int[] rows, int[] columns) {
        double[][] cells = new double[1 + Arrays.stream(rows).max().orElse(0)]
                [1 + Arrays.stream(columns).max().orElse(0)];
        for (int item = 0; item < rows.length; item++) {
            cells[rows[item]][columns[item]]++;
        }
        return new Contingency(cells);
    }

    /** Each label as a number, in the order first seen. */
    public static int[] numbered(List<?> labels) {
        Map<Object, Integer> numbers = new HashMap<>();
        return labels.stream()
                .mapToInt(label -> numbers.computeIfAbsent(label, key -> numbers.size()))
                .toArray();
    }

    public double mutualInformation() {
        double information = 0;
        for (int row = 0; row < rowSums.length; row++) {
            for (int column = 0; column < columnSums.length; column++) {
                double cell = cells[row][column];
                information += cell > 0
                        ? cell / total * StrictMath.log(cell * total / (rowSums[row] * columnSums[column]))
                        : 0;
            }
        }
        return Math.max(0, information);
    }

    /** Its mean over all tables of whole counts with the same sums, under the hypergeometric distribution. */
    public double expectedMutualInformation() {
        int all = (int) total;
        double[] logFactorials = new double[all + 1];
        for (int count = 2; count <= all; count++) {
            logFactorials[count] = logFactorials[count - 1] + StrictMath.log(count);
        }
        double expected = 0;
        for (double rowSum : rowSums) {
            for (double columnSum : columnSums) {
                int a = (int) rowSum;
                int b = (int) columnSum;
                double ways = logFactorials[a]
                        + logFactorials[b]
                        + logFactorials[all - a]
                        + logFactorials[all - b]
                        - logFactorials[all];
                for (int cell = Math.max(1, a + b - all); cell <= Math.min(a, b); cell++) {
                    double chance = StrictMath.exp(ways
                            - logFactorials[cell]
                            - logFactorials[a - cell]
                            - logFactorials[b - cell]
                            - logFactorials[all - a - b + cell]);
                    expected += chance * cell / total * StrictMath.log(cell * total / (rowSum * columnSum));
                }
            }
        }
        return expected;
    }

    public double rowEntropy() {
        return entropy(rowSums);
    }

    public double columnEntropy() {
        return entropy(columnSums);
    }

    private double entropy(double[] sums) {
        return Arrays.stream(sums)
                .filter(sum -> sum > 0)
                .map(sum -> sum / total * StrictMath.log(total / sum))
                .sum();
    }
}
