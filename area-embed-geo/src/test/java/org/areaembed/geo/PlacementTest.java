package org.areaembed.geo;

import static org.areaembed.geo.Shapes.areas;
import static org.areaembed.geo.Shapes.box;
import static org.areaembed.geo.Shapes.placed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.placing.Locator;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class PlacementTest {
    @Property(seed = "7", tries = 60)
    void agreesWithJtsOnJaggedPolygonsWithHoles(@ForAll long seed) {
        Random random = new Random(seed);
        GeometryFactory factory = new GeometryFactory();
        Coordinate[] ring = new Coordinate[61];
        for (int vertex = 0; vertex < 60; vertex++) {
            double radius = 0.4 + random.nextDouble();
            ring[vertex] =
                    new Coordinate(radius * Math.cos(vertex * Math.PI / 30), radius * Math.sin(vertex * Math.PI / 30));
        }
        ring[60] = ring[0];
        Geometry shape = factory.createPolygon(ring).difference(factory.toGeometry(new Envelope(-0.2, 0.2, -0.2, 0.2)));
        Locator locator = Areas.of(Map.of("a", shape)).placingWithin(5000).locator();
        for (int trial = 0; trial < 200; trial++) {
            Coordinate point = new Coordinate(3 * random.nextDouble() - 1.5, 3 * random.nextDouble() - 1.5);
            double meters = shape.distance(factory.createPoint(point)) * 111_195;
            if (Math.abs(meters - 5000) > 5) {
                assertThat(locator.locate(new GeoPoint(point.y, point.x)))
                        .isEqualTo(meters > 5000 ? Optional.empty() : Optional.of(new Locator.Match(0, meters > 0)));
            }
        }
    }

    @Test
    void aNearMissIsMeasuredInMetersAndReported() {
        Areas areas = areas(box(0, 60, 1, 61), box(1.02, 60, 2, 61));
        // At 60° north, 0.015° is 820 m to the west but 1,670 m to the south.
        assertThat(placed(areas, 60.5, -0.015)).isEqualTo("a");
        assertThat(placed(areas, 59.985, 0.5)).isEqualTo("none");
        assertThat(placed(areas, 60.5, 1.012)).isEqualTo("b");
        assertThat(placed(areas.placingWithin(0), 60.5, 1.012)).isEqualTo("none");
        Corpus corpus = areas.collect(
                Posts.of(List.of(Post.of("in").at(60.5, 0.5), Post.of("near").at(60.5, 1.012))));
        assertThat(corpus.report().placedNearby()).isEqualTo(1);
    }

    @Test
    void aPostInAnAreaThatWasNotSelectedIsNoNearMiss() {
        Areas selected = areas(box(0, 0, 1, 1), box(1, 0, 2, 1)).where(id -> id.equals("b"));
        assertThat(placed(selected, 0.5, 0.999)).isEqualTo("none");
        assertThat(placed(selected, 0.5, 2.001)).isEqualTo("b");
    }

    @Test
    void bordersAndOverlapsGiveOneArea() {
        Areas areas =
                areas(box(0, 0, 1, 1), box(1, 0, 2, 1), box(0.1, 0.1, 0.2, 0.2)).placingWithin(0);
        assertThat(placed(areas, 0.5, 1)).isEqualTo("b");
        assertThat(placed(areas, 1, 2)).isEqualTo("b");
        assertThat(placed(areas, 0.15, 0.15)).isEqualTo("c");
    }

    @Test
    void theNearestPointIsAnOptionThatStillDropsPostsOutside() {
        Areas areas = areas(box(0, 0, 4, 1), box(4, 0, 5, 1));
        assertThat(placed(areas, 0.5, 3.9)).isEqualTo("a");
        assertThat(placed(areas.placingByNearestPoint(), 0.5, 3.9)).isEqualTo("b");
        assertThat(placed(areas.placingByNearestPoint(), 0.5, 9)).isEqualTo("none");
        Posts posts = Posts.of(List.of(Post.of("a").at(0.5, 0.5)));
        assertThatThrownBy(() ->
                        areas.collect(posts).merge(areas.placingByNearestPoint().collect(posts)))
                .hasMessageContaining("different rules");
    }

    @Test
    void anAreaAcrossTheDateLineDoesNotCircleTheGlobe() {
        Areas areas = areas("POLYGON((179 50, -179 50, -179 51, 179 51, 179 50))");
        assertThat(placed(areas, 50.5, 179.5)).isEqualTo("a");
        assertThat(placed(areas, 50.5, -179.5)).isEqualTo("a");
        assertThat(placed(areas, 50.5, 0)).isEqualTo("none");
        assertThat(placed(areas(box(-180, 0, 180, 10)), 5, 0)).isEqualTo("a");
    }

    @Test
    void placedPostsStreamAgain() {
        PlacedPosts placed = areas(box(0, 0, 1, 1), box(1, 0, 2, 1))
                .place(Posts.of(List.of(Post.of("x").at(0.5, 1.5), Post.of("y").at(5, 5))));
        List<String> seen = new ArrayList<>();
        placed.forEach((id, post) -> seen.add(id + post.text()));
        placed.forEach((id, post) -> seen.add(id + post.text()));
        assertThat(seen).containsExactly("bx", "bx");
    }
}
