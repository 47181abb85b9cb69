package org.areaembed.corpus;

import java.io.Serializable;
import java.util.List;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.forms.MarkedSets;

/** The variant sets that a corpus counted in running text, and their uses. They are kept apart, so no list or vector of words has them. */
record Marks(MarkedSets sets, Counts counts) implements Serializable {
    static final Marks NONE = new Marks(MarkedSets.NONE, new Counts(List.of(), List.of(), null));

    /** Takes the marks from counts that have words too. */
    static Marks of(MarkedSets sets, Counts all) {
        return sets.isEmpty() ? NONE : new Marks(sets, all.marks());
    }
}
