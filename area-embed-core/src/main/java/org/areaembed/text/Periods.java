package org.areaembed.text;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.Cutting;
import org.areaembed.internal.dates.Length;
import org.areaembed.internal.wording.Check;
import org.jspecify.annotations.Nullable;

/**
 * A way to cut time into periods, for counting a corpus of each. Periods of the calendar run from the first post's to the last
 * post's, and empty ones between them are kept. Immutable.
 *
 * <p>A stray date, such as one post of 1970 among those of 2015, makes no period, and the corpora report it. Dates are stray if
 * they are among the earliest or latest hundredth of the posts, and the gap to the others is longer than a month, than three
 * periods, and than the time that the others cover. Among fewer than twenty posts, none is stray.
 *
 * <pre>{@code
 * Corpora years = areas.collect(posts, Periods.years());
 * }</pre>
 */
public final class Periods {
    static {
        Insides.declare(Periods.class, Cutting.class, periods -> periods.cutting);
    }

    private final String description;
    private final Cutting cutting;

    private Periods(String description, Cutting cutting) {
        this.description = description;
        this.cutting = cutting;
    }

    /** {@return calendar years, with names such as "2015"} */
    public static Periods years() {
        return of("years", Length.YEAR);
    }

    /** {@return quarters of the year, with names such as "2015-Q3"} */
    public static Periods quarters() {
        return of("quarters", Length.QUARTER);
    }

    /** {@return months, with names such as "2015-07"} */
    public static Periods months() {
        return of("months", Length.MONTH);
    }

    /** {@return ISO weeks, which begin on Monday, with names such as "2015-W28"} */
    public static Periods weeks() {
        return of("weeks", Length.WEEK);
    }

    /** {@return days, with names such as "2015-07-09"} */
    public static Periods days() {
        return of("days", Length.DAY);
    }

    /**
     * {@return periods of the shortest usual length of which twelve cover the posts} There are at least four, unless the posts
     * cover fewer days. The length is chosen in the pass that counts the posts.
     */
    public static Periods automatic() {
        return of("automatic", null);
    }

    /**
     * {@return the time before the first date, between each date and the next, and since the last} Every dated post is in one.
     *
     * @param dates the first day of each period but the first, in rising order
     * @throws IllegalArgumentException if there is no date, or one does not follow the one before it
     */
    public static Periods cutAt(LocalDate... dates) {
        Check.range("The number of dates", dates.length, 1, Cutting.MOST_CORPORA - 1);
        for (int cut = 1; cut < dates.length; cut++) {
            if (!dates[cut].isAfter(dates[cut - 1])) {
                throw new IllegalArgumentException(
                        "The dates must be in rising order, but " + dates[cut] + " follows " + dates[cut - 1] + ".");
            }
        }
        return new Periods(
                Stream.of(dates).map(String::valueOf).collect(Collectors.joining(", ", "cutAt(", ")")),
                new Cutting(null, List.of(dates), true));
    }

    /** {@return a copy whose periods reach to every date, however far it lies from the others} */
    public Periods keepingStrayDates() {
        return cutting.keepsStrays()
                ? this
                : new Periods(
                        description + ".keepingStrayDates()", new Cutting(cutting.length(), cutting.cuts(), true));
    }

    @Override
    public String toString() {
        return "Periods." + description;
    }

    private static Periods of(String name, @Nullable Length length) {
        return new Periods(name + "()", new Cutting(length, List.of(), false));
    }
}
