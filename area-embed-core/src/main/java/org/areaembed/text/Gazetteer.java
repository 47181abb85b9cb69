package org.areaembed.text;

import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.Tables;
import org.areaembed.internal.posts.Coordinates;
import org.areaembed.internal.posts.PostColumn;
import org.areaembed.internal.tokens.Folding;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;

/** Cities' points by name. Letter case, accents and punctuation do not matter. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Posts located = posts.locatingCities(Gazetteer.read(Path.of("cities.csv")));
 * }</pre>
 */
public final class Gazetteer implements Serializable {
    private static final long serialVersionUID = 1;

    /** Rows of one name and state that lie this near each other are one city, as where it spans several counties. */
    private static final double SAME_CITY_KILOMETERS = 40;

    private static final Map<String, String> SHORT_FORMS =
            Map.of("saint", "st", "sankt", "st", "fort", "ft", "mount", "mt");

    private final Map<String, List<GeoPoint>> points;
    private final double kilometers;

    private Gazetteer(Map<String, List<GeoPoint>> points, double kilometers) {
        this.points = points;
        this.kilometers = kilometers;
    }

    /**
     * Reads a table in UTF-8. Rows of one name and one region within 40 km of each other are one city.
     *
     * @param file with the columns city or name, lat and lon, and any of state, state_id, state_name, canton, province, region and country
     * @return the gazetteer
     * @throws AreaEmbedException if the file cannot be read, a column is missing, or a row has no valid point
     */
    public static Gazetteer read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /**
     * Reads a table in another encoding.
     *
     * @param file as for {@link #read(Path)}
     * @param charset its encoding, unless it has a byte-order mark
     * @return the gazetteer
     * @throws AreaEmbedException if the file cannot be read, a column is missing, or a row has no valid point
     */
    public static Gazetteer read(Path file, Charset charset) {
        ToIntFunction<List<String>> score = header -> (int)
                IntStream.of(columnsIn(header)).filter(column -> column >= 0).count();
        return Tables.read(file, charset, "Gazetteer.read(file, charset)", score, table -> {
            int[] columns = columnsIn(table.header());
            int absent = ArrayUtils.indexOf(columns, -1);
            if (absent >= 0) {
                String name = List.of("city", "lat", "lon").get(absent);
                throw InputFile.unreadable(
                        file, "it needs the columns city, lat and lon. " + table.explainAbsence(name));
            }
            int[] regions = Stream.of("state", "state_id", "state_name", "canton", "province", "region", "country")
                    .mapToInt(name -> Cells.findColumn(table.header(), name))
                    .filter(column -> column >= 0)
                    .toArray();
            Map<List<String>, List<GeoPoint>> rowsByNames = new LinkedHashMap<>();
            for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
                double north = Coordinates.degrees(row.get(columns[1]));
                double east = Coordinates.degrees(row.get(columns[2]));
                if (!GeoPoint.isValid(north, east)) {
                    throw InputFile.unreadable(
                            file, "line " + table.line() + " has no latitude and longitude in degrees.");
                }
                String city = row.get(columns[0]);
                Stream<String> inRegions =
                        Arrays.stream(regions).mapToObj(row::get).map(region -> city + " " + region);
                List<String> names = Stream.concat(Stream.of(city), inRegions)
                        .map(Gazetteer::key)
                        .distinct()
                        .toList();
                table.keep(names);
                rowsByNames.computeIfAbsent(names, key -> new ArrayList<>()).add(new GeoPoint(north, east));
            }
            Map<String, List<GeoPoint>> points = new HashMap<>();
            rowsByNames.forEach((names, rows) ->
                    names.forEach(name -> points.computeIfAbsent(name, key -> new ArrayList<>())
                            .addAll(names.size() > 1 ? citiesAmong(rows) : List.copyOf(new LinkedHashSet<>(rows)))));
            return new Gazetteer(points, 10);
        });
    }

    /**
     * Sets how wide a city is taken to be, since a gazetteer has only its point.
     *
     * @param kilometers from 0 to 1,000; 10 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the width is out of range
     */
    public Gazetteer citiesAcross(double kilometers) {
        return new Gazetteer(points, Check.range("kilometers", kilometers, 0, 1000));
    }

    /**
     * {@return the point of every city that a name may mean, or none}
     *
     * @param name such as "Paris" or "Paris, TX"
     */
    public List<GeoPoint> find(String name) {
        return List.copyOf(points.getOrDefault(key(name), List.of()));
    }

    @Override
    public String toString() {
        return "Gazetteer of " + Text.count(points.size(), "name") + ", with cities taken as " + Text.number(kilometers)
                + " km across";
    }

    Place placeAround(GeoPoint point) {
        return Place.around(point, kilometers);
    }

    private static int[] columnsIn(List<String> header) {
        int city = PostColumn.CITY.findIn(header);
        return new int[] {
            city >= 0 ? city : Cells.findColumn(header, "name"),
            PostColumn.LATITUDE.findIn(header),
            PostColumn.LONGITUDE.findIn(header)
        };
    }

    /** The most central row, if all others are near it. */
    private static List<GeoPoint> citiesAmong(List<GeoPoint> rows) {
        GeoPoint central = Collections.min(
                rows,
                Comparator.comparingDouble(row ->
                        rows.stream().limit(100).mapToDouble(row::kilometersTo).sum()));
        return rows.stream().allMatch(row -> row.kilometersTo(central) < SAME_CITY_KILOMETERS)
                ? List.of(central)
                : rows;
    }

    private static String key(String name) {
        return Folding.wordsOfName(name)
                .map(word -> SHORT_FORMS.getOrDefault(word, word))
                .collect(Collectors.joining(" "));
    }
}
