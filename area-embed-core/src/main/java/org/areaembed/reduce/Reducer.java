package org.areaembed.reduce;

import org.areaembed.internal.wording.Text;

/**
 * Maps rows of numbers to shorter rows. A lambda will do. It must give the same bits for the same rows, and be safe to call from
 * several threads.
 *
 * <pre>{@code
 * Reducer firstTwo = rows -> Arrays.stream(rows).map(row -> Arrays.copyOf(row, 2)).toArray(double[][]::new);
 * AreaVectors two = vectors.reduce(firstTwo.named("the first two columns"));
 * }</pre>
 */
@FunctionalInterface
public interface Reducer {
    /**
     * Computes the shorter rows.
     *
     * @param rows finite numbers in rows of equal length, which must be left as they are
     * @return one new row for each row given, in the same order
     */
    double[][] reduce(double[][] rows);

    /**
     * {@return this reducer under another description}
     *
     * @param name what provenances and comparisons call it; it should hold any settings and the seed
     */
    default Reducer named(String name) {
        record Named(String description, Reducer base) implements Reducer {
            @Override
            public double[][] reduce(double[][] rows) {
                return base.reduce(rows);
            }

            @Override
            public String toString() {
                return description;
            }
        }
        return new Named(name, this);
    }

    /** {@return how results name this step; by default its own {@code toString}, or else its class, or "custom" for a lambda} */
    default String description() {
        return Text.describe(this);
    }
}
