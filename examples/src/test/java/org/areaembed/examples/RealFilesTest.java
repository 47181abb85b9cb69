package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.CorpusReport;
import org.areaembed.geo.Areas;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Gazetteer;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

class RealFilesTest {
    /** How far the vertices of one polygon lie from the outline of another, in meters. */
    private static DoubleStream metersApart(Geometry one, Geometry other) {
        double east = Math.cos(Math.toRadians(one.getCoordinate().y));
        AffineTransformation meters = AffineTransformation.scaleInstance(111_195 * east, 111_195);
        IndexedFacetDistance outline = new IndexedFacetDistance(meters.transform(other));
        return Stream.of(meters.transform(one).getCoordinates())
                .mapToDouble(vertex -> outline.distance(one.getFactory().createPoint(vertex)));
    }

    @Test
    void theSwissShapefileAgreesWithItsTwin() {
        Areas twin = RealData.municipalities();
        Areas areas = Areas.read(RealData.file("swiss-areas/municipalities.shp"), "id");
        assertThat(areas.ids())
                .isEqualTo(twin.ids())
                .allMatch(id -> areas.property(id, "name").equals(twin.property(id, "name")));
        assertThat(areas.ids().stream()
                        .flatMapToDouble(id -> metersApart(areas.geometry(id), twin.geometry(id)))
                        .max()
                        .orElseThrow())
                .isLessThan(2);
        assertThat(areas.mergedBy("KTNR").size()).isEqualTo(26);
    }

    @Test
    void bexarAgreesWithItsPrecinctsAmongThoseOfTexas() {
        Areas bexar = Areas.read(RealData.file("bexar-precincts/bexar-county-texas-voter-precincts.shp"), "NAME");
        Areas texas = Areas.read(RealData.file("texas-precincts/precincts.geojson.gz"), "GEOID");
        assertThat(bexar.size()).isEqualTo(726);
        assertThat(bexar.ids().stream()
                        .flatMapToDouble(id -> metersApart(texas.geometry("4802900" + id), bexar.geometry(id)))
                        .max()
                        .orElseThrow())
                .isLessThan(10);
    }

    @Test
    void chicagoHoldsTheTweetsThatItsSourceCounts() {
        Corpus corpus = Areas.read(RealData.file("chicago-precincts/Chicago_Precincts.shp"), "full_text")
                .placingWithin(0)
                .collect(RealData.geoText());
        assertThat(corpus.ids()).hasSize(2069);
        assertThat(corpus.postCount()).isEqualTo(2341);
        assertThat(corpus.idsWithPosts()).hasSize(54);
    }

    @Test
    void everyLineOfTheTwitterSamplesIsAccountedFor() {
        CorpusReport report = RealData.counties()
                .collect(Posts.read(RealData.file("twitter-json-samples")))
                .report();

        assertThat(report.rowsRead()).isEqualTo(20 + 14 + 15 + 2 + 7);
        assertThat(report.dropped().stream().map(drop -> drop.rows() + " " + drop.reason()))
                .containsExactly(
                        "11 no location",
                        "9 delete notice",
                        "8 outside every area",
                        "7 its place is a state or a country");
    }

    @Test
    void theGazetteerKnowsAustinAndManySpringfields() {
        Gazetteer cities = Gazetteer.read(RealData.file("us-cities/cities.csv"));
        assertThat(cities.find("Austin, TX"))
                .singleElement()
                .matches(point -> point.kilometersTo(new GeoPoint(30.27, -97.74)) < 20);
        assertThat(cities.find("Springfield")).hasSizeGreaterThan(10);
    }
}
