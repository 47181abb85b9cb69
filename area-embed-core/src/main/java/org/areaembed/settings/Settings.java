package org.areaembed.settings;

import java.lang.invoke.VarHandle;
import java.util.function.Consumer;

/**
 * Settings that never change: each setter returns a copy, so one object can be kept, reused and shared between threads.
 * A method of your own can be written in the same way. Keep each setting in a field of an immutable type, and assign it only
 * through {@link #with}.
 *
 * <pre>{@code
 * final class Shrinking extends Settings<Shrinking> {
 *     private double strength = 0.5;
 *
 *     Shrinking strength(double value) {
 *         return with(copy -> copy.strength = value);
 *     }
 * }
 * }</pre>
 *
 * @param <S> the subclass itself
 */
public abstract class Settings<S extends Settings<S>> implements Cloneable {
    /** Starts with the values that the subclass gives its fields. */
    protected Settings() {}

    /**
     * Copies these settings and changes the copy.
     *
     * @param change assigns fields of the copy
     * @return the copy
     */
    @SuppressWarnings("unchecked") // Each subclass names itself as S.
    protected final S with(Consumer<S> change) {
        try {
            S copy = (S) clone();
            change.accept(copy);
            // As after a final field is set, so that no other thread can see the copy without its change.
            VarHandle.releaseFence();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
