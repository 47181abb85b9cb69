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

    /** Where a bucket begins among the members, and the one before it ends. */
    int start(int bucket) {
        return starts[bucket];
    }

    /** A copy of a bucket's members. */
    int[] of(int bucket) {
        return Arrays.copyOfRange(members, starts[bucket], starts[bucket + 1]);
    }
}
