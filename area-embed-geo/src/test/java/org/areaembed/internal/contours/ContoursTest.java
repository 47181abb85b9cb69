package org.areaembed.internal.contours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.areaembed.geo.Areas;
import org.areaembed.internal.contours.Contours.Contour;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;

/** The areas are 20 by 20 squares that cover two degrees around a point on the equator, where degrees are square. */
class ContoursTest {
    private static final double SIDE = 0.1;
    private static final Areas SQUARES = squares(0);
    private static final Contours CONTOURS = new Contours(SQUARES);
    private static final double[] PEOPLE =
            DoubleStream.generate(() -> 10).limit(SQUARES.size()).toArray();
    private static final NormalDistribution NORMAL = new NormalDistribution();

    private static Areas squares(double middle) {
        Map<String, Geometry> shapes = new LinkedHashMap<>();
        for (int row = -10; row < 10; row++) {
            for (int column = -10; column < 10; column++) {
                double shift = middle + SIDE * column >= 180 ? middle - 360 : middle;
                shapes.put(
                        row + " " + column,
                        new GeometryFactory()
                                .toGeometry(new Envelope(
                                        shift + SIDE * column,
                                        shift + SIDE * (column + 1),
                                        SIDE * row,
                                        SIDE * (row + 1))));
            }
        }
        return Areas.of(shapes);
    }

    /** Each rival's z-score is a function of longitude and latitude. */
    private static double[][] chances(Areas areas, DoubleBinaryOperator... scores) {
        return Stream.of(scores)
                .map(score -> areas.graph().points().stream()
                        .mapToDouble(point -> score.applyAsDouble(point.longitude(), point.latitude()))
                        .map(z -> Double.isNaN(z) ? z : NORMAL.cumulativeProbability(z))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static List<Contour> trace(DoubleBinaryOperator first) {
        return CONTOURS.between(chances(SQUARES, first, (x, y) -> -first.applyAsDouble(x, y)), PEOPLE, 0.95);
    }

    @Property(tries = 12, seed = "3")
    void aStraightBorderIsOneStraightLineWithTheFirstRivalOnItsLeft(@ForAll @IntRange(max = 359) int degrees) {
        double east = Math.cos(Math.toRadians(degrees));
        double north = Math.sin(Math.toRadians(degrees));
        DoubleBinaryOperator leftOfBorder = (x, y) -> y * east - x * north - 0.123;
        Geometry lines =
                trace((x, y) -> 8 * leftOfBorder.applyAsDouble(x, y)).get(0).lines();
        assertThat(lines.getNumGeometries()).isEqualTo(1);
        Coordinate[] points = lines.getCoordinates();
        assertThat(points).allMatch(point -> Math.abs(leftOfBorder.applyAsDouble(point.x, point.y)) < SIDE / 2);
        Coordinate start = points[0];
        Coordinate end = points[points.length - 1];
        assertThat((end.x - start.x) * east + (end.y - start.y) * north).isGreaterThan(1.9);
        assertThat(List.of(start, end))
                .allSatisfy(shore -> assertThat(Math.max(Math.abs(shore.x), Math.abs(shore.y)))
                        .isBetween(0.999, 1.0));
    }

    @Test
    void aSharpRoundBorderHasNoSteps() {
        LineString ring = (LineString)
                trace((x, y) -> Math.hypot(x, y) < 0.6 ? 9 : -9).get(0).lines().getGeometryN(0);
        assertThat(ring.isRing()).isTrue();
        // The squares' own borders would be 27% longer.
        assertThat(ring.getLength()).isCloseTo(2 * Math.PI * 0.6, within(0.12));
        Coordinate[] points = ring.getCoordinates();
        assertThat(points).allMatch(point -> Math.abs(Math.hypot(point.x, point.y) - 0.6) < SIDE / 2);
        assertThat(IntStream.range(2, points.length))
                .allMatch(at -> Angle.angleBetween(points[at - 2], points[at - 1], points[at]) > Math.toRadians(170));
    }

    @Test
    void theBandReachesToWhereALeadIsSure() {
        Geometry band = trace((x, y) -> 4 * x).get(0).band().get();
        assertThat(band.getEnvelopeInternal().getMaxX()).isCloseTo(1.645 / 4, within(0.02));
        assertThat(band.getArea()).isCloseTo(2 * 2 * 1.645 / 4, within(0.03));
    }

    @Test
    void aSharpBorderStillHasABandBetweenThePoints() {
        Contour contour = trace((x, y) -> Math.signum(x) * 9).get(0);
        assertThat(contour.band().get().getArea()).isBetween(0.4 * SIDE, 2 * SIDE);
        assertThat(contour.band().get().buffer(1e-3).covers(contour.lines())).isTrue();
    }

    @Test
    void specksAndUnsurePatchesGetNoLine() {
        assertThat(trace((x, y) -> Math.hypot(x - 0.05, y - 0.05) < 0.01 ? -9 : 9))
                .isEmpty();
        assertThat(trace((x, y) -> Math.hypot(x, y) < 0.5 ? -1.5 : 9)).isEmpty();
        assertThat(trace((x, y) -> 1.5 * x)).isEmpty();
        assertThat(trace((x, y) -> Double.NaN)).isEmpty();
        assertThat(trace((x, y) -> Math.hypot(x, y) < 0.5 ? -1.8 : 9)).hasSize(1);
    }

    @Test
    void aPatchAroundOnePlaceNeedsACityOrASecondPlace() {
        DoubleBinaryOperator patch = (x, y) -> Math.hypot(x, y) < 0.3 ? 3 : -3;
        double[][] chances = chances(SQUARES, patch, (x, y) -> -patch.applyAsDouble(x, y));
        double[] people =
                Arrays.stream(chances[0]).map(chance -> chance > 0.5 ? 0 : 10).toArray();
        int town = SQUARES.graph().indexOf("0 0");
        people[town] = 13;
        assertThat(CONTOURS.between(chances, people, 0.95)).isEmpty();
        people[town] = 200;
        assertThat(CONTOURS.between(chances, people, 0.95)).hasSize(1);
        people[town] = 13;
        people[SQUARES.graph().indexOf("0 1")] = 5;
        assertThat(CONTOURS.between(chances, people, 0.95)).hasSize(1);
    }

    @Test
    void theBandLeavesOutTheOneSureAreaOfARing() {
        Geometry band = trace((x, y) -> Math.hypot(x - 0.05, y - 0.05) < 0.01 ? 1.9 : Math.hypot(x, y) < 0.3 ? 0.3 : -3)
                .get(0)
                .band()
                .get();
        assertThat(band.intersects(band.getFactory().createPoint(new Coordinate(0.05, 0.05))))
                .isFalse();
        assertThat(band.intersects(band.getFactory().createPoint(new Coordinate(-0.05, 0.05))))
                .isTrue();
    }

    @Test
    void linesAndBandsStopWhereThereAreNoValues() {
        Contour contour =
                trace((x, y) -> Math.abs(y) < 0.3 ? Double.NaN : 4 * x).get(0);
        assertThat(contour.lines().getNumGeometries()).isEqualTo(2);
        assertThat(contour.lines().getLength()).isCloseTo(1.4, within(0.01));
        assertThat(contour.band().get().getCoordinates()).isNotEmpty().allMatch(point -> Math.abs(point.y) > 0.299);
    }

    @Test
    void threeBordersMeetInOnePoint() {
        DoubleBinaryOperator[] sectors = IntStream.range(0, 3)
                .<DoubleBinaryOperator>mapToObj(rival ->
                        (x, y) -> 12 * Math.hypot(x, y) * (Math.cos(Math.atan2(y, x) - rival * 2 * Math.PI / 3) - 0.5))
                .toArray(DoubleBinaryOperator[]::new);
        List<Contour> contours = CONTOURS.between(chances(SQUARES, sectors), PEOPLE, 0.95);
        assertThat(contours)
                .map(contour -> contour.left() + "|" + contour.right())
                .containsExactly("0|1", "0|2", "1|2");
        Geometry junction = contours.get(0)
                .lines()
                .intersection(contours.get(1).lines())
                .intersection(contours.get(2).lines());
        assertThat(junction.getCoordinate().distance(new Coordinate(0, 0))).isLessThan(SIDE);
    }

    @Test
    void twoSureRivalsMeetWithinAnUnsureThird() {
        double[][] chances = chances(SQUARES, (x, y) -> -8 * x - 2, (x, y) -> 8 * x - 2, (x, y) -> 1 - 8 * Math.abs(x));
        assertThat(CONTOURS.between(chances, PEOPLE, 0.95)).singleElement().satisfies(contour -> {
            assertThat(List.of(contour.left(), contour.right())).containsExactly(0, 1);
            assertThat(contour.lines().getCoordinates()).allMatch(point -> Math.abs(point.x) < SIDE / 2);
        });
    }

    @Test
    void linesAndBandsAreCutAtTheDateLine() {
        Areas pacific = squares(180);
        Contour contour = new Contours(pacific)
                .between(chances(pacific, (x, y) -> 4 * y, (x, y) -> -4 * y), PEOPLE, 0.95)
                .get(0);
        assertThat(contour.lines().getLength()).isCloseTo(2, within(0.03));
        assertThat(contour.band().get().getArea()).isCloseTo(2 * 2 * 1.645 / 4, within(0.03));
    }

    @Test
    void twoAreasAreEnough() {
        Areas pair = SQUARES.where(List.of("0 -1", "0 0")::contains);
        Contour contour = new Contours(pair)
                .between(new double[][] {{1, 0}, {0, 1}}, new double[] {50, 50}, 0.95)
                .get(0);
        assertThat(contour.lines().getLength()).isCloseTo(SIDE, within(0.01));
        assertThat(contour.band().get().getArea()).isPositive();
        assertThat(new Contours(pair.where("0 0"::equals))
                        .between(new double[][] {{1}, {0}}, new double[] {50, 50}, 0.95))
                .isEmpty();
    }
}
