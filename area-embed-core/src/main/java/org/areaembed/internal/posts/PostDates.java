package org.areaembed.internal.posts;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.areaembed.internal.dates.DateCell;
import org.areaembed.internal.dates.DateColumn;
import org.areaembed.internal.dates.DateNotation;
import org.areaembed.internal.dates.Day;
import org.areaembed.internal.dates.Stamp;
import org.areaembed.internal.wording.Text;

/** Finds the date in each row under one header. Nothing about it can make a row bad. */
final class PostDates {
    private static final Pattern DATE_LIKE = Pattern.compile("(?i)(?<![a-z])(date|year|jahr|time(?!.?zone))");

    private final int[] positions;
    private final List<DateColumn> candidates;
    private final Day absent;

    PostDates(PostColumns columns) {
        List<String> header = columns.header;
        DateNotation notation = columns.layouts.dates().or(columns.layout.dates);
        int[] all = columns.of(PostColumn.DATE);
        candidates = Arrays.stream(all)
                .mapToObj(position -> new DateColumn(columns.file, header.get(position), notation))
                .toList();
        if (all.length > 0 && header.lastIndexOf(header.get(all[0])) != all[0]) {
            positions = new int[0];
            absent = candidates.get(0).twice();
        } else {
            positions = all;
            absent = all.length == 0 ? lacking(header) : candidates.get(0).empty();
        }
    }

    private static Day lacking(List<String> header) {
        return header.stream()
                .filter(DATE_LIKE.asPredicate())
                .findFirst()
                .map(name -> Day.missing("If they are in the column " + Text.quote(name) + ", add dateColumn("
                        + Text.quote(name) + ") after Posts.read(file). A bare year also needs datePattern(\"yyyy\")."))
                .orElse(Day.NONE);
    }

    Stamp in(List<String> row) {
        for (int candidate = 0; candidate < positions.length; candidate++) {
            String cell = PostColumns.value(row, positions[candidate]);
            if (!cell.isEmpty()) {
                return new DateCell(cell, candidates.get(candidate));
            }
        }
        return absent;
    }
}
