package org.areaembed.sample;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.areaembed.geo.Areas;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Text;
import org.locationtech.jts.geom.Polygon;

/**
 * One area of the sample.
 *
 * @param dialects the share of each dialect, which blend near their borders
 * @param activity how much is posted here, relative to other precincts
 * @param kilometersFromOrigin to the center of the city from which a form spreads
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never handed out.
record Precinct(
        String id,
        Polygon shape,
        double[] dialects,
        int population,
        double density,
        double students,
        double activity,
        double kilometersFromOrigin) {
    static Areas toAreas(List<Precinct> precincts) {

        Map<String, Polygon> shapes = new LinkedHashMap<>();
        precincts.forEach(precinct -> shapes.put(precinct.id, precinct.shape));
        // The ids count from 1.
        Function<String, Precinct> find = id -> precincts.get(Integer.parseInt(id) - 1);
        return Areas.of(shapes)
                .withProperty("id", id -> id)
                .withProperty(
                        "dialect", find.andThen(precinct -> Island.DIALECTS.get(Dense.largest(precinct.dialects))))
                .withProperty("population", find.andThen(precinct -> String.valueOf(precinct.population)))
                .withProperty("density", find.andThen(precinct -> Text.decimal("%.1f", precinct.density)))
                .withProperty("pct_students", find.andThen(precinct -> Text.decimal("%.1f", 100 * precinct.students)));
    }
}
