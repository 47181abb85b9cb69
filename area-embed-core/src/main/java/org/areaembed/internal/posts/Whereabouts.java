package org.areaembed.internal.posts;

import static org.areaembed.internal.posts.PostColumn.ABSENT;
import static org.areaembed.internal.posts.PostColumn.AREA;
import static org.areaembed.internal.posts.PostColumn.BOX;
import static org.areaembed.internal.posts.PostColumn.CITY;
import static org.areaembed.internal.posts.PostColumn.LATITUDE;
import static org.areaembed.internal.posts.PostColumn.LONGITUDE;
import static org.areaembed.internal.posts.PostColumn.PLACE_NAME;
import static org.areaembed.internal.posts.PostColumn.PLACE_TYPE;
import static org.areaembed.internal.posts.PostColumn.STATE;
import static org.areaembed.internal.posts.PostColumn.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.StoredRow;
import org.areaembed.internal.posts.Coordinates.Pair;
import org.areaembed.internal.posts.Layout.Trait;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/**
 * Where a row says that its post is from. An empty string is not known.
 *
 * @param fault why its point cannot be read, which makes the row bad
 */
record Whereabouts(
        @Nullable GeoPoint point,
        String areaId,
        List<Double> box,
        String city,
        boolean isDoubtful,
        boolean isRegion,
        String unsureAreaId,
        String fault) {
    /** Reads them from each row under one header, on one thread. */
    static final class Reader {
        private static final Set<String> REGIONS = Set.of("admin", "state", "country");
        private static final Pattern NEEDS_QUOTES = Pattern.compile("[,;|\"\\t\\r\\n]|^ | $|^$");

        /** A box of no stated type that spans more degrees of latitude, some 170 km, is no city's. */
        private static final double TALLEST_CITY = 1.5;

        private record PointColumn(int position, PostColumn order) {}

        final boolean isAreaFirst;
        private final PostColumns columns;
        private final IntPredicate isBare;
        private final List<PointColumn> points = new ArrayList<>();
        private final boolean hasOnlyPoints;
        private final boolean mayMakeUpPoints;
        private boolean quotesEveryText;

        Reader(PostColumns columns, IntPredicate isBare) {
            this.columns = columns;
            this.isBare = isBare;
            isAreaFirst = !columns.layouts.required(AREA).isEmpty();
            hasOnlyPoints = Stream.of(AREA, BOX, CITY, PLACE_NAME, PLACE_TYPE).noneMatch(columns::has);
            mayMakeUpPoints = columns.layout.has(Trait.POINT_MAY_BE_PLACE)
                    && !columns.has(LATITUDE)
                    && PostColumn.POINTS.stream().noneMatch(columns::isChosen);
            for (PostColumn meaning : PostColumn.POINTS) {
                for (int position : columns.of(meaning)) {
                    points.add(new PointColumn(position, Coordinates.orderOf(meaning, columns.header.get(position))));
                }
            }
        }

        Whereabouts of(List<String> row) {
            if (hasOnlyPoints) {
                Pair pair = pairOf(row, false);
                return new Whereabouts(pointOf(pair), "", List.of(), "", false, false, "", faultOf(pair));
            }
            String areaId = name(row, AREA);
            List<Double> box = Coordinates.box(columns.value(row, BOX));
            String placeType = columns.value(row, PLACE_TYPE);
            boolean isRegion = placeType.isEmpty()
                    ? !box.isEmpty() && box.get(2) - box.get(0) > TALLEST_CITY
                    : REGIONS.contains(placeType);
            String city = cityOf(row, placeType);
            Pair pair = isAreaFirst && !areaId.isEmpty()
                    ? null
                    : pairOf(row, !areaId.isEmpty() || !city.isEmpty() || !box.isEmpty());
            boolean isDoubtful = pair != null
                    && mayMakeUpPoints
                    && !columns.value(row, PLACE_NAME).isEmpty();
            return new Whereabouts(
                    isDoubtful && isRegion ? null : pointOf(pair),
                    areaId,
                    box,
                    city,
                    isDoubtful && !isRegion,
                    isRegion,
                    unsureAreaId(row, areaId),
                    faultOf(pair));
        }

        private static @Nullable GeoPoint pointOf(@Nullable Pair pair) {
            return pair == null || !pair.fault().isEmpty() ? null : new GeoPoint(pair.north(), pair.east());
        }

        private static String faultOf(@Nullable Pair pair) {
            return pair == null ? "" : pair.fault();
        }

        private String name(List<String> row, PostColumn meaning) {
            return Escapes.undoR(columns.value(row, meaning));
        }

        private String cityOf(List<String> row, String placeType) {
            String city = name(row, CITY);
            if (city.isEmpty()) {
                return placeType.isEmpty() || placeType.equals("city") ? name(row, PLACE_NAME) : "";
            }
            return city.contains(",") || name(row, STATE).isEmpty() ? city : city + ", " + name(row, STATE);
        }

        /** A record's own latitude and longitude come first. A column that only its name suggests may hold anything. */
        private @Nullable Pair pairOf(List<String> row, boolean hasOtherWhereabouts) {
            Pair stored = new Pair(
                    StoredRow.numberIn(row, columns.first(LATITUDE)),
                    StoredRow.numberIn(row, columns.first(LONGITUDE)));
            if (GeoPoint.isValid(stored.north(), stored.east()) && !isOrigin(stored)) {
                return stored;
            }
            String north = columns.value(row, LATITUDE);
            String east = columns.value(row, LONGITUDE);
            if (!north.isEmpty() && !east.isEmpty()) {
                Pair own = new Pair(Coordinates.degrees(north), Coordinates.degrees(east));
                if (!isOrigin(own) || columns.layout.name.equals(Layout.PLAIN)) {
                    return own;
                }
            }
            for (PointColumn column : points) {
                Pair pair = Coordinates.point(PostColumns.value(row, column.position), column.order);
                if (pair == null || isOrigin(pair)) {
                    continue;
                }
                boolean mayBeNoPoint = hasOtherWhereabouts
                        || columns.has(LATITUDE)
                        || pair.fault().equals(Coordinates.NOT_A_POINT);
                if (pair.fault().isEmpty() || columns.arePointsDeclared || !mayBeNoPoint) {
                    return pair;
                }
            }
            return null;
        }

        /** Some clients and tools write 0, 0 for no point. */
        private static boolean isOrigin(Pair pair) {
            return pair.north() == 0 && pair.east() == 0;
        }

        /** NA is Napoli and Namibia. Only in a file that quotes every text, as R does, is a bare one surely missing. */
        private String unsureAreaId(List<String> row, String areaId) {
            int column = columns.first(AREA);
            if (column == ABSENT) {
                return "";
            }
            quotesEveryText =
                    quotesEveryText || isNeedlesslyQuoted(row, column) || isNeedlesslyQuoted(row, columns.first(TEXT));
            return !areaId.isEmpty() || (quotesEveryText && isBare.test(column)) ? "" : Cells.clean(row.get(column));
        }

        private boolean isNeedlesslyQuoted(List<String> row, int column) {
            // Others quote only what could pass for a missing value.
            return !isBare.test(column)
                    && !Cells.isMissing(row.get(column))
                    && !NEEDS_QUOTES.matcher(row.get(column)).find();
        }
    }
}
