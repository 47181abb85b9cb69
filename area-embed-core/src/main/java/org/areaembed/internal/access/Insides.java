package org.areaembed.internal.access;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Passes between a type of the API and the internal part that it wraps, so that no public signature has to name the part. The
 * type declares how in its static initializer, and nothing changes after that.
 */
public final class Insides {
    private record Way(Class<?> from, Class<?> to) {}

    private static final Map<Way, Function<Object, ?>> WAYS = new ConcurrentHashMap<>();

    private Insides() {}

    public static <F, T> void declare(Class<F> from, Class<T> to, Function<F, T> how) {
        WAYS.put(new Way(from, to), value -> how.apply(from.cast(value)));
    }

    /** Wraps a part in a type of the API, or takes the part out of one. Both must be of final classes. */
    public static <T> T convert(Object value, Class<T> to) {
        initialize(to);
        return to.cast(requireNonNull(WAYS.get(new Way(value.getClass(), to))).apply(value));
    }

    /** Puts a part into a type of the API, without a look-up for each value. */
    public static <F, T> Function<F, T> wrapping(Class<F> from, Class<T> to) {
        initialize(to);
        return wayBetween(from, to);
    }

    /** Takes the part out of a type of the API, without a look-up for each value. */
    public static <F, T> Function<F, T> unwrapping(Class<F> from, Class<T> to) {
        initialize(from);
        return wayBetween(from, to);
    }

    private static <F, T> Function<F, T> wayBetween(Class<F> from, Class<T> to) {
        Function<Object, ?> way = requireNonNull(WAYS.get(new Way(from, to)));
        return value -> to.cast(way.apply(value));
    }

    private static void initialize(Class<?> type) {
        try {
            MethodHandles.publicLookup().ensureInitialized(type);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    /** For a way that the value's own class declares. */
    public static boolean isDeclared(Object value, Class<?> to) {
        return WAYS.containsKey(new Way(value.getClass(), to));
    }
}
