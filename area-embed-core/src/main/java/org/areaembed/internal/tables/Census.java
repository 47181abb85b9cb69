package org.areaembed.internal.tables;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.areaembed.internal.io.Cells;

/** What is peculiar to the downloads of the US Census Bureau. */
final class Census {
    /** The summary level, its variant and component, "US", and the id that boundary files call GEOID. */
    private static final Pattern GEO_ID = Pattern.compile("(\\d{3})[0-9A-Z]{2,4}US([0-9A-Z]*)");

    private static final Pattern ESTIMATE_OR_MARGIN = Pattern.compile("\\w+_\\d{3,4}P?[EM]");

    private Census() {}

    /** 0500000US01001 without its prefix. Any other id stays as it is. */
    static String shortId(String id) {
        Matcher parts = GEO_ID.matcher(id);
        return parts.matches() && !parts.group(2).isEmpty() ? parts.group(2) : id;
    }

    /** The summary level, such as 050 for a county, or nothing for an id that is not the Bureau's. */
    static String levelOf(String id) {
        return isGeoId(id) ? id.substring(0, 3) : "";
    }

    /** False for a county and a ZIP code area, which may have the same short id. */
    static boolean mayBeOfOneLevel(String one, String other) {
        return !isGeoId(one) || !isGeoId(other) || levelOf(one).equals(levelOf(other));
    }

    /** Whether the first row has labels such as "Geography" above a column of the Bureau's ids. */
    static boolean hasLabelRow(Sheet sheet) {
        if (sheet.rows().size() < 2) {
            return false;
        }
        List<String> first = sheet.rows().get(0).cells();
        List<String> second = sheet.rows().get(1).cells();
        return IntStream.range(0, first.size())
                .anyMatch(column -> isGeoId(second.get(column))
                        && first.get(column).matches("[A-Za-z][A-Za-z ]*")
                        && !Cells.isMissing(first.get(column)));
    }

    /** A spreadsheet that has saved the file with semicolons may have changed its numbers too. */
    static Sheet withDecimalPoints(Sheet sheet) {
        boolean isOurs = sheet.decimals() != DecimalHint.LIKELY_COMMAS
                && sheet.rows().stream()
                        .limit(1)
                        .anyMatch(row -> row.cells().stream().anyMatch(Census::isGeoId));
        return isOurs ? sheet.with(sheet.rows(), DecimalHint.ALWAYS_POINTS) : sheet;
    }

    /** The Bureau's API gives 250001 in one column and "250,000+" in another, which is to be used in its place. */
    static List<String> annotated(TextTable table, String name) {
        List<String> cells = table.cells(name);
        String own = table.nameOf(name);
        List<String> notes =
                ESTIMATE_OR_MARGIN.matcher(own).matches() ? table.columns().get(own + "A") : null;
        return notes == null
                ? cells
                : IntStream.range(0, cells.size())
                        .mapToObj(row -> NumberCell.of(notes.get(row)).isCapped() ? notes.get(row) : cells.get(row))
                        .toList();
    }

    private static boolean isGeoId(String id) {
        return GEO_ID.matcher(id).matches();
    }
}
