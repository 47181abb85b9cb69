package org.areaembed.text;

import java.time.LocalDate;
import java.util.Map;
import org.areaembed.internal.dates.DateCensus;
import org.areaembed.internal.dates.Day;

/** The posts on one side of a date. */
final class DateRange extends Posts {
    private final Posts source;
    private final LocalDate cut;
    private final boolean keepsEarlier;
    private final String otherSide;

    DateRange(Posts source, LocalDate cut, boolean keepsEarlier) {
        this.source = source;
        this.cut = cut;
        this.keepsEarlier = keepsEarlier;
        otherSide = keepsEarlier ? "dated " + cut + " or later" : "dated before " + cut;
    }

    @Override
    public void scan(Sink sink) {
        DateCensus census = new DateCensus();
        source.scan(new Sink() {
            @Override
            public void accept(Post post, long line) {
                Day day = post.stamp.read().unambiguous();
                census.add(day, 1);
                if (day.date() == null) {
                    sink.drop(day.reason(), line);
                } else if (day.date().isBefore(cut) == keepsEarlier) {
                    sink.accept(post, line);
                } else {
                    sink.drop(otherSide, line);
                }
            }

            @Override
            public void drop(String reason, long line) {
                sink.drop(reason, line);
            }
        });
        census.check();
    }

    @Override
    public Map<String, PostFilter> filters() {
        return source.filters();
    }

    @Override
    public String toString() {
        return source + (keepsEarlier ? ", before " : ", since ") + cut;
    }
}
