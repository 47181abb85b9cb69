package org.areaembed.internal.posts;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Set;

/** Weighs whether the long ids of one file's authors were rounded and then written in full, which no single id can show. */
final class RoundedIds {
    private static final int EXCEL_DIGITS = 15;

    /** JavaScript prints this many digits of a double at most, and then zeros. */
    private static final int DOUBLE_DIGITS = 17;

    private static final int LONGEST = 30;
    private static final double BITS_OF_DIGIT = Math.log(10) / Math.log(2);

    /** Odds of one in 2^48 that real ids look so: four ids of 19 digits from Excel, or six from R. */
    private static final int BITS_OF_PROOF = 48;

    private final Set<String> seen = new HashSet<>();
    private double bits;
    private boolean hasWholeId;

    void add(String id) {
        if (hasWholeId || id.length() <= EXCEL_DIGITS || id.length() > LONGEST || !AuthorIds.isDigits(id)) {
            return;
        }
        BigDecimal number = new BigDecimal(id);
        int length = number.precision();
        int digits = number.stripTrailingZeros().precision();
        // A short id that was padded or made up is no evidence.
        if (length <= EXCEL_DIGITS || digits < EXCEL_DIGITS - 3) {
            return;
        }
        double nearest = number.doubleValue();
        if (digits <= EXCEL_DIGITS) {
            weigh(id, (length - EXCEL_DIGITS) * BITS_OF_DIGIT);
        } else if (new BigDecimal(nearest).compareTo(number) == 0) {
            // A real snowflake ends in a counter of 12 bits, which is often zero.
            weigh(id, nearest % 4096 == 0 ? 0 : Math.getExponent(Math.ulp(nearest)));
        } else if (digits <= DOUBLE_DIGITS && digits < length) {
            weigh(id, (length - DOUBLE_DIGITS) * BITS_OF_DIGIT);
        } else {
            hasWholeId = true;
        }
    }

    boolean areProven() {
        return !hasWholeId && bits >= BITS_OF_PROOF;
    }

    private void weigh(String id, double surprise) {
        if (surprise > 0 && bits < BITS_OF_PROOF && seen.add(id)) {
            bits += surprise;
        }
    }
}
