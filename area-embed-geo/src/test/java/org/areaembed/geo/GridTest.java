package org.areaembed.geo;

import static org.areaembed.geo.Shapes.areas;
import static org.areaembed.geo.Shapes.box;
import static org.areaembed.geo.Shapes.placed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.areaembed.internal.placing.Locator;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

class GridTest {
    /** A county with a lake, a neighbor, a town not cut out of the county, an island in the lake, and an overlap. */
    private static final Areas LAND = areas(
            "POLYGON ((0 0, 0.5 0, 0.5 0.5, 0 0.5, 0 0), (0.1 0.1, 0.3 0.1, 0.3 0.3, 0.1 0.3, 0.1 0.1))",
            "POLYGON ((0.5 0, 0.9 0.1, 0.5 0.5, 0.5 0))",
            box(0.32, 0.32, 0.48, 0.48),
            box(0.19, 0.19, 0.21, 0.21),
            box(0.4, 0.49, 0.6, 0.7));

    private static Geometry union(Areas areas) {
        return OverlayNGRobust.union(areas.ids().stream().map(areas::geometry).toList());
    }

    private static double summedArea(Areas areas) {
        return areas.ids().stream()
                .mapToDouble(id -> areas.geometry(id).getArea())
                .sum();
    }

    static Stream<Areas> originals() {
        return Stream.of(
                LAND,
                LAND.placingWithin(0),
                LAND.placingWithin(5000).where(id -> !id.equals("b")),
                LAND.where(id -> !id.equals("c")),
                LAND.where(id -> !id.equals("a")),
                LAND.where(id -> !id.equals("c")).grid(20).where(id -> !id.equals("r1c1")));
    }

    @ParameterizedTest
    @MethodSource("originals")
    void takesJustThePostsThatTheOriginalAreasTake(Areas original) {
        Areas grid = original.grid(7);
        Locator before = original.locator();
        Locator after = grid.locator();
        Random random = new Random(1);
        for (int post = 0; post < 10_000; post++) {
            GeoPoint point = new GeoPoint(random.nextDouble(-0.1, 0.8), random.nextDouble(-0.1, 1));
            assertThat(after.locate(point).map(Locator.Match::nearby))
                    .as("%s", point)
                    .isEqualTo(before.locate(point).map(Locator.Match::nearby));
        }
    }

    @Test
    void theCellsCoverTheLandOnceAndNothingElse() {
        Areas grid = LAND.grid(7);
        assertThat(union(grid).symDifference(union(LAND)).getArea()).isLessThan(1e-12);
        assertThat(summedArea(grid)).isCloseTo(union(LAND).getArea(), within(1e-12));
        assertThat(grid.ids())
                .allMatch(id -> placed(
                                grid, grid.point(id).latitude(), grid.point(id).longitude())
                        .equals(id));
        assertThat(grid.repaired()).isEmpty();
    }

    @Test
    void aSliverBetweenTwoSurveysLeavesNoHoleButItsPostsAreStillOutside() {
        Areas grid = areas(box(0, 0, 0.5, 0.5), "POLYGON ((0.5 0, 1 0, 1 0.5, 0.5 0.5, 0.5002 0.25, 0.5 0))")
                .grid(10);
        assertThat(summedArea(grid)).isCloseTo(0.5, within(1e-12));
        assertThat(placed(grid, 0.25, 0.5001)).isNotEqualTo("none");
        assertThat(placed(grid.placingWithin(0), 0.25, 0.5001)).isEqualTo("none");
    }

    @Test
    void largeSquaresAcrossTheDateLineLoseNoLand() {
        Areas land = areas("POLYGON ((165 55, -165 55, -165 70, 165 70, 165 55))");
        assertThat(summedArea(land.grid(700))).isCloseTo(summedArea(land), within(1e-3));
    }

    @Test
    void aGridIsTheSameEveryTime() {
        Areas island = Sample.create().areas();
        Supplier<List<String>> shapes = () -> {
            Areas grid = island.grid(20);
            return grid.ids().stream().map(id -> grid.geometry(id).toText()).toList();
        };
        assertThat(Stream.generate(shapes).limit(8).distinct().count()).isEqualTo(1);
    }
}
