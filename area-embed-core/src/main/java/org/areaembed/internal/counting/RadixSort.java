package org.areaembed.internal.counting;

/** Orders word numbers several times faster than a sort by comparisons, which is most of the work of finishing a corpus. */
final class RadixSort {
    private RadixSort() {}

    /** The positions of the keys, none of them negative, from the least key to the greatest. */
    static int[] order(int[] keys) {
        int[] order = new int[keys.length];
        int[] next = new int[keys.length];
        int bits = 0;
        for (int position = 0; position < keys.length; position++) {
            order[position] = position;
            bits |= keys[position];
        }
        for (int shift = 0; shift < Integer.SIZE && bits >>> shift != 0; shift += Byte.SIZE) {
            int[] starts = new int[257];
            for (int key : keys) {
                starts[(key >>> shift & 0xff) + 1]++;
            }
            for (int digit = 0; digit < 256; digit++) {
                starts[digit + 1] += starts[digit];
            }
            for (int position : order) {
                next[starts[keys[position] >>> shift & 0xff]++] = position;
            }
            int[] spare = order;
            order = next;
            next = spare;
        }
        return order;
    }
}
