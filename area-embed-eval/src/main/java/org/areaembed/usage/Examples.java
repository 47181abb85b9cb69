package org.areaembed.usage;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.wording.Text;

/** Rows of features for a classifier. Columns come in blocks, each of counts or of measures. Immutable and safe to share between threads. */
public final class Examples {
    /** A block of measures lists every column. */
    record Block(boolean isCounts, SparseRows rows) {}

    final List<Block> blocks;

    Examples(List<Block> blocks) {
        this.blocks = blocks;
    }

    /** {@return the number of examples} */
    public int size() {
        return blocks.get(0).rows.height();
    }

    /** {@return the number of features, in all blocks} */
    public int width() {
        return blocks.stream().mapToInt(block -> block.rows.width).sum();
    }

    /**
     * {@return every feature of one example, zeros included}
     *
     * @param example from 0 to {@code size() - 1}
     */
    public double[] row(int example) {
        double[] row = new double[width()];
        int offset = 0;
        for (Block block : blocks) {
            block.rows.addRow(example, row, offset);
            offset += block.rows.width;
        }
        return row;
    }

    @Override
    public String toString() {
        return Text.count(size(), "example") + " with " + Text.count(width(), "feature");
    }

    Examples rows(int[] chosen) {
        return new Examples(blocks.stream()
                .map(block -> new Block(block.isCounts, block.rows.rows(chosen)))
                .toList());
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
                .map(block -> Text.count(block.rows.width, block.isCounts ? "count" : "measure"))
                .toList();
    }

    void requireLayout(List<String> trained) {
        if (!layout().equals(trained)) {
            throw new IllegalArgumentException(
                    "The model was trained on " + trained + ", but the examples have " + layout());
        }
    }
}
