package org.areaembed.regression;

import java.util.function.Supplier;

/** A value that is computed when first asked for, by one thread. What the computation needed is then let go. */
final class Lazy<T> {
    private Supplier<T> source;

    Lazy(Supplier<T> source) {
        this.source = source;
    }

    synchronized T get() {
        T value = source.get();
        source = () -> value;
        return value;
    }
}
