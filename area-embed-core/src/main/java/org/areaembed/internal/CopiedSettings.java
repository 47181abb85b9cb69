package org.areaembed.internal;

import java.util.function.Consumer;

/** Many settings, held in fields of immutable types, that change only in a fresh copy. */
public abstract class CopiedSettings<S extends CopiedSettings<S>> implements Cloneable {
    protected CopiedSettings() {}

    @SuppressWarnings("unchecked") // Each subclass names itself as S.
    public final S with(Consumer<S> change) {
        try {
            S copy = (S) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
