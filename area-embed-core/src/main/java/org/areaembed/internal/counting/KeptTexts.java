package org.areaembed.internal.counting;

import org.jspecify.annotations.Nullable;

/** Holds people's words from one pass to the next, as far as memory allows, which spares gathering them twice. */
final class KeptTexts {
    private static final int SHARE_OF_FREE_HEAP = 4;
    private static final int BYTES_OF_ARRAY = 20;

    /** By position among the residents. Those beyond its end are gathered again. */
    private final int[] @Nullable [] kept;

    KeptTexts(Persons persons) {
        this(persons, freeBytes() / SHARE_OF_FREE_HEAP);
    }

    KeptTexts(Persons persons, long mostBytes) {
        int[] residents = persons.residents.members;
        int fitting = 0;
        for (long room = mostBytes; fitting < residents.length; fitting++) {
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

    /** Garbage counts as used, so it errs on the safe side. */
    private static long freeBytes() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }
}
