package org.areaembed.internal.math;

import java.util.Arrays;

/** Counts 64-bit hashes without boxing them, and numbers them in the order first seen. */
public final class LongCounter {
    private static final int KEYS_AHEAD = 256;

    private long[] keys = new long[4];
    private long[] counts = new long[4];
    /** Open addressing: each slot holds a key's number plus one, or zero. */
    private int[] slots = new int[8];

    private int size;

    /** It has no meaning, and keeps the compiler from dropping the loops that fetch ahead. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    /** Adds to the key's count, and returns the key's number. */
    public int add(long key, long amount) {
        int slot = slotOf(key);
        if (slots[slot] == 0) {
            if (size == keys.length) {
                grow();
                slot = slotOf(key);
            }
            keys[size++] = key;
            slots[slot] = size;
        }
        int number = slots[slot] - 1;
        counts[number] += amount;
        return number;
    }

    /** As {@link #add} of one for each of the first keys in turn. */
    public int[] addAll(long[] added, int count) {
        int[] numbers = new int[count];
        for (int from = 0; from < count; from += KEYS_AHEAD) {
            int to = Math.min(count, from + KEYS_AHEAD);
            prefetch(added, from, to);
            for (int at = from; at < to; at++) {
                numbers[at] = add(added[at], 1);
            }
        }
        return numbers;
    }

    /** Asks memory for the places of some keys all at once, which is several times faster than waiting for each as it is added. */
    private void prefetch(long[] coming, int from, int to) {
        int sum = 0;
        for (int at = from; at < to; at++) {
            sum += slots[Long.hashCode(coming[at]) & (slots.length - 1)];
        }
        for (int at = from; at < to; at++) {
            int number = Math.max(0, slots[Long.hashCode(coming[at]) & (slots.length - 1)] - 1);
            sum += (int) (keys[number] + counts[number]);
        }
        fetched = sum;
    }

    /** Forgets all keys, and keeps the room. */
    public void clear() {
        // The last first, so that no search meets a gap.
        for (; size > 0; size--) {
            slots[slotOf(keys[size - 1])] = 0;
            counts[size - 1] = 0;
        }
    }

    public int size() {
        return size;
    }

    public long countOf(int number) {
        return counts[number];
    }

    public long[] keys() {
        return Arrays.copyOf(keys, size);
    }

    public long[] counts() {
        return Arrays.copyOf(counts, size);
    }

    private int slotOf(long key) {
        int mask = slots.length - 1;
        int slot = Long.hashCode(key) & mask;
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        keys = Arrays.copyOf(keys, 2 * size);
        counts = Arrays.copyOf(counts, 2 * size);
        slots = new int[4 * size];
        for (int number = 0; number < size; number++) {
            slots[slotOf(keys[number])] = number + 1;
        }
    }
}
