package org.areaembed.internal.counting;

import org.areaembed.internal.io.Refusal;
import org.jspecify.annotations.Nullable;

/** Holds people's words from one pass to the next, as far as memory allows, which spares gathering them twice. */
final class KeptTexts {
    private static final int HEAP_SHARE = 8;
    private static final int BYTES_OF_ARRAY = 20;

    /** By position among the residents. Those beyond its end are gathered again. */
    private final int[] @Nullable [] kept;

    KeptTexts(Persons persons) {
        int[] residents = persons.residents.members;
        int fitting = 0;
        for (long room = Refusal.heapShare(HEAP_SHARE); fitting < residents.length; fitting++) {
            room -= BYTES_OF_ARRAY + 2 * Integer.BYTES * persons.ownTokens[residents[fitting]];
            if (room < 0) {
                break;
            }
        }
        kept = new int[fitting][];
    }

    /** Each word of the person at hand, and after it their uses of it. */
    int[] gather(ResidentTexts texts) {
        int[] uses = texts.read().pairs();
        if (texts.position < kept.length) {
            kept[texts.position] = uses;
        }
        return uses;
    }

    /** The same again, for the last time. */
    int[] take(ResidentTexts texts) {
        int[] uses = texts.position < kept.length ? kept[texts.position] : null;
        if (uses == null) {
            return texts.read().pairs();
        }
        kept[texts.position] = null;
        return uses;
    }
}
