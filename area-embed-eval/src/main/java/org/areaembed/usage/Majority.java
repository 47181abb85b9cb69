package org.areaembed.usage;

import java.util.stream.IntStream;
import org.areaembed.internal.math.Dense;

/** The baseline that looks at no feature. */
final class Majority implements Classifier {
    @Override
    public Model train(Examples examples, int[] groups, long seed) {
        double[] sizes = examples.groupSizes(groups);
        int largest = Dense.largest(sizes);
        return unseen -> IntStream.generate(() -> largest).limit(unseen.size()).toArray();
    }

    @Override
    public String toString() {
        return "majority";
    }
}
