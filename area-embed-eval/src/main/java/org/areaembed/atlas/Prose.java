package org.areaembed.atlas;

import java.util.List;
import org.areaembed.internal.wording.Text;

/** Numbers and lists as an atlas's sentences have them. */
final class Prose {
    private Prose() {}

    /** "a", "a and b", "a, b and c". */
    static String listed(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** Rounding never makes a share none or all. */
    static String percent(double share) {
        if (share > 0 && share < 0.005) {
            return "under 1%";
        }
        return share < 1 && share >= 0.995 ? "over 99%" : Text.decimal("%.0f%%", 100 * share);
    }

    static String p(double p) {
        return p < 0.001 ? "p < 0.001" : "p = " + Text.decimal("%.3f", p);
    }

    /** "1 area has", "2 areas have". */
    static String counted(long count, String noun, String singular, String plural) {
        return Text.count(count, noun) + " " + (count == 1 ? singular : plural);
    }

    /** In quotation marks, since a word such as "and" would otherwise read as part of the sentence. */
    static String quoted(Object form) {
        return "“" + form + "”";
    }
}
