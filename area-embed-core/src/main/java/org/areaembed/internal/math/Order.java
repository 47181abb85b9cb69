package org.areaembed.internal.math;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Sorts positions by a key. Tied positions stay in the order given. */
public final class Order {
    private Order() {}

    public static IntStream rising(IntStream positions, IntToDoubleFunction key) {
        return positions
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(Integer::intValue);
    }

    public static IntStream falling(IntStream positions, IntToDoubleFunction key) {
        return rising(positions, position -> -key.applyAsDouble(position));
    }
}
