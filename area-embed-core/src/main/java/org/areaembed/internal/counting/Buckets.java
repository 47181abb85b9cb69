package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Numbers sorted into buckets, in two arrays. */
final class Buckets {
    static final int NONE = -1;

    /** All the numbers, bucket by bucket. */
    final int[] members;

    private final int[] starts;

    /** Within a bucket, the numbers keep the order given. Those in bucket {@link #NONE} are left out. */
    Buckets(int[] numbers, int[] bucketOfNumber, int count) {
        starts = new int[count + 1];
        for (int bucket : bucketOfNumber) {
            starts[bucket + 1] += bucket == NONE ? 0 : 1;
        }
        for (int bucket = 0; bucket < count; bucket++) {
            starts[bucket + 1] += starts[bucket];
        }
        members = new int[starts[count]];
        int[] next = starts.clone();
        for (int number : numbers) {
            if (bucketOfNumber[number] != NONE) {
                members[next[bucketOfNumber[number]]++] = number;
            }
        }
    }

    Buckets(int[] bucketOfNumber, int count) {
        this(IntStream.range(0, bucketOfNumber.length).toArray(), bucketOfNumber, count);
    }

    /** A copy of a bucket's members. */
    int[] of(int bucket) {
        return Arrays.copyOfRange(members, starts[bucket], starts[bucket + 1]);
    }

    /** The positions of keys that are not negative, in their rising order. It is a radix sort, a byte at a time. */
    static int[] order(int[] keys) {
        int[] order = IntStream.range(0, keys.length).toArray();
        int[] digits = new int[keys.length];
        int largest = Arrays.stream(keys).max().orElse(0);
        for (int shift = 0; shift < Integer.SIZE && largest >>> shift != 0; shift += Byte.SIZE) {
            for (int position = 0; position < keys.length; position++) {
                digits[position] = keys[position] >>> shift & 0xff;
            }
            order = new Buckets(order, digits, 1 << Byte.SIZE).members;
        }
        return order;
    }
}
