package org.areaembed.usage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** Rows of features for a classifier. Columns come in blocks, each of counts or of measures. Immutable. */
public final class Examples {
    /** Rows that list their columns. A block of measures lists every column. */
    static final class Block {
        final boolean isCounts;
        final int width;
        final int[][] columns;
        final double[][] values;

        Block(boolean isCounts, int width, int[][] columns, double[][] values) {
            this.isCounts = isCounts;
            this.width = width;
            this.columns = columns;
            this.values = values;
        }

        static Block dense(boolean isCounts, double[][] rows) {
            int[][] columns = new int[rows.length][];
            Arrays.fill(columns, IntStream.range(0, rows[0].length).toArray());
            return new Block(isCounts, rows[0].length, columns, rows);
        }

        Block rows(int[] chosen) {
            return new Block(
                    isCounts,
                    width,
                    IntStream.of(chosen).mapToObj(row -> columns[row]).toArray(int[][]::new),
                    IntStream.of(chosen).mapToObj(row -> values[row]).toArray(double[][]::new));
        }
    }

    final List<Block> blocks;

    Examples(List<Block> blocks) {
        this.blocks = blocks;
    }

    /** How often each of some things occurs in each example. */
    public static Examples ofCounts(double[][] rows) {
        Block block = copyOf(true, rows);
        if (Stream.of(rows).flatMapToDouble(DoubleStream::of).anyMatch(count -> count < 0)) {
            throw new IllegalArgumentException("counts must not be negative");
        }
        return new Examples(List.of(block));
    }

    /** Any real numbers. */
    public static Examples ofMeasures(double[][] rows) {
        return new Examples(List.of(copyOf(false, rows)));
    }

    public int size() {
        return blocks.get(0).values.length;
    }

    /** The number of features, in all blocks. */
    public int width() {
        return blocks.stream().mapToInt(block -> block.width).sum();
    }

    /** Every feature of one example. */
    public double[] row(int example) {
        double[] row = new double[width()];
        int offset = 0;
        for (Block block : blocks) {
            for (int cell = 0; cell < block.columns[example].length; cell++) {
                row[offset + block.columns[example][cell]] = block.values[example][cell];
            }
            offset += block.width;
        }
        return row;
    }

    @Override
    public String toString() {
        return Text.count(size(), "example") + " with " + Text.count(width(), "feature");
    }

    Examples rows(int[] chosen) {
        return new Examples(blocks.stream().map(block -> block.rows(chosen)).toList());
    }

    /** Refuses labels that do not fit these examples, and counts the examples of each group. */
    double[] groupSizes(int[] groups) {
        if (groups.length != size() || IntStream.of(groups).anyMatch(group -> group < 0)) {
            throw new IllegalArgumentException(
                    "groups must have a number from 0 for each of the " + Text.count(size(), "example"));
        }
        double[] sizes = new double[IntStream.of(groups).max().orElseThrow() + 1];
        IntStream.of(groups).forEach(group -> sizes[group]++);
        return sizes;
    }

    /** Tells examples that one model can read from those it cannot. */
    List<String> layout() {
        return blocks.stream()
                .map(block -> Text.count(block.width, block.isCounts ? "count" : "measure"))
                .toList();
    }

    void requireLayout(List<String> trained) {
        if (!layout().equals(trained)) {
            throw new IllegalArgumentException(
                    "The model was trained on " + trained + ", but the examples have " + layout());
        }
    }

    private static Block copyOf(boolean isCounts, double[][] rows) {
        Check.matrix("rows", rows);
        return Block.dense(isCounts, Stream.of(rows).map(double[]::clone).toArray(double[][]::new));
    }
}
