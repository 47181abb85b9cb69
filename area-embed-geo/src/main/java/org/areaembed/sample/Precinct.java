package org.areaembed.sample;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.areaembed.geo.Areas;
import org.locationtech.jts.geom.Polygon;

/**
 * One area of the sample.
 *
 * @param dialects the share of each dialect, which blend near their borders
 * @param activity how much is posted here, relative to other precincts
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out.
record Precinct(
        String id, Polygon shape, double[] dialects, int population, double density, double students, double activity) {
    static Areas toAreas(List<Precinct> precincts) {
        Map<String, Precinct> byId = new HashMap<>();
        Map<String, Polygon> shapes = new LinkedHashMap<>();
        for (Precinct precinct : precincts) {
            byId.put(precinct.id, precinct);
            shapes.put(precinct.id, precinct.shape);
        }
        Function<String, Precinct> find = id -> requireNonNull(byId.get(id));
        return Areas.of(shapes)
                .withProperty("id", id -> id)
                .withProperty("dialect", find.andThen(Precinct::mainDialect))
                .withProperty("population", find.andThen(precinct -> String.valueOf(precinct.population)))
                .withProperty("density", find.andThen(precinct -> oneDecimal(precinct.density)))
                .withProperty("pct_students", find.andThen(precinct -> oneDecimal(100 * precinct.students)));
    }

    private String mainDialect() {
        int main = 0;
        for (int dialect = 1; dialect < dialects.length; dialect++) {
            main = dialects[dialect] > dialects[main] ? dialect : main;
        }
        return Island.DIALECTS.get(main);
    }

    private static String oneDecimal(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
