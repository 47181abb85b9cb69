package org.areaembed.geo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.areaembed.internal.boundaries.Rings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class PlainRingsTest {
    @Test
    void passesNothingThatJtsRefuses() {
        Random random = new Random(1);
        int[] passedByRings = new int[5];
        for (int trial = 0; trial < 60_000; trial++) {
            Geometry shape = Area.join(Stream.<Geometry>generate(() -> polygon(random))
                    .limit(1 + random.nextInt(2))
                    .toList());
            if (PlainRings.areAllOf(new Outline(shape))) {
                assertThat(shape.isValid()).as("%s", shape).isTrue();
                passedByRings[shape.getBoundary().getNumGeometries()]++;
            }
        }
        assertThat(passedByRings[1]).isGreaterThan(1000);
        assertThat(passedByRings[2]).isGreaterThan(100);
    }

    @Test
    void tellsWhereHolesAndIslandsLie() throws ParseException {
        String large = "(0 0, 9 0, 9 0, 9 5, 9 9, 0 9, 0 0)";
        String middle = "(1 1, 1 8, 8 8, 8 1, 1 1)";
        String small = "(2 2, 3 2, 3 3, 2 2)";
        String aside = "(12 2, 13 2, 13 3, 12 2)";

        assertThat(isPlain(List.of(large, middle), List.of(aside))).isTrue();
        assertThat(isPlain(List.of(large, middle, small))).isFalse();
        assertThat(isPlain(List.of(large, aside))).isFalse();
        assertThat(isPlain(List.of(middle, large))).isFalse();
        assertThat(isPlain(List.of(large), List.of(small))).isFalse();
        assertThat(isPlain(List.of(large), List.of(aside, small))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), EMPTY)",
                "POLYGON ((0 0, 9 0, NaN 5, 9 9, 0 9, 0 0))",
                "POLYGON ((0 0, 9 0, 10 NaN, 9 9, 0 9, 0 0))",
                "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (1 1, 2 1, NaN NaN, 2 2, 1 1))",
                "MULTIPOLYGON (((0 0, 1 0, 1 1e-9, 0 0)), ((0 50, 1 50, 1 50, 0 50)))"
            })
    void anOddShapeIsRepairedJustIfJtsRefusesIt(String text) throws ParseException {
        Geometry shape = new WKTReader().read(text);

        Area area = Area.of("odd", shape, Map.of());

        assertThat(area.repaired()).isEqualTo(!shape.isValid());
        assertThat(area.outline().toGeometry().isValid()).isTrue();
    }

    @SafeVarargs
    private static boolean isPlain(List<String>... polygons) throws ParseException {
        StringBuilder text = new StringBuilder();
        for (List<String> rings : polygons) {
            text.append(text.isEmpty() ? "(" : ", (")
                    .append(String.join(", ", rings))
                    .append(")");
        }
        return PlainRings.areAllOf(new Outline(new WKTReader().read("MULTIPOLYGON (" + text + ")")));
    }

    private static Polygon polygon(Random random) {
        return Rings.FACTORY.createPolygon(
                ring(random, 2 + random.nextInt(12)),
                Stream.generate(() -> ring(random, 3)).limit(random.nextInt(2)).toArray(LinearRing[]::new));
    }

    /** On a coarse lattice, so that vertices often repeat, line up and lie on other segments. */
    private static LinearRing ring(Random random, int width) {
        double[] xy = new double[2 * (4 + random.nextInt(4))];
        int corner = random.nextInt(15 - width);
        for (int at = 0; at < xy.length; at++) {
            xy[at] = at < xy.length - 2 ? 0.1 * (corner + random.nextInt(width)) : xy[at % 2];
        }
        return Rings.ring(xy);
    }
}
