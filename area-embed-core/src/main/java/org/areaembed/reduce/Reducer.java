package org.areaembed.reduce;

import org.areaembed.internal.wording.Text;

/** Maps rows of numbers to shorter rows. A lambda will do. */
@FunctionalInterface
public interface Reducer {
    /** Returns one new row for each row given, in the same order, and leaves the given rows as they are. */
    double[][] reduce(double[][] rows);

    /** How results name this step. */
    default String description() {
        return Text.nameOf(this);
    }
}
