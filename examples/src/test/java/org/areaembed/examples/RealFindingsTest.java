package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.RankedPair;
import org.areaembed.eval.SocialAxis;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.GetisOrd;
import org.junit.jupiter.api.Test;

class RealFindingsTest {
    private static AreaValues unrelatedField(AreaGraph graph, double kilometers, long seed) {
        Random random = new Random(seed);
        List<GeoPoint> centers = Stream.generate(
                        () -> new GeoPoint(random.nextDouble(20, 55), random.nextDouble(-130, -62)))
                .limit(150)
                .toList();
        double[] heights = DoubleStream.generate(random::nextGaussian)
                .limit(centers.size())
                .toArray();
        return new AreaValues(
                "unrelated",
                graph,
                graph.points().stream()
                        .mapToDouble(point -> IntStream.range(0, heights.length)
                                .mapToDouble(bump -> heights[bump]
                                        * Math.exp(-Math.pow(point.kilometersTo(centers.get(bump)) / kilometers, 2)))
                                .sum())
                        .toArray());
    }

    @Test
    void onGeoTextFewPairsGoWithUnrelatedSmoothFields() {
        Corpus corpus = RealData.counties().collect(RealData.geoText());
        AreaVectors vectors = PvDbow.create().dimensions(12).epochs(2).fit(corpus);
        List<RankedPair> tested = IntStream.rangeClosed(1, 4)
                .boxed()
                .flatMap(field -> SocialAxis.of(vectors, unrelatedField(corpus.graph(), 150 << field, field))
                        .rank(RealData.pairs("han-baldwin-2011"), corpus)
                        .stream())
                .toList();
        assertThat(tested).hasSizeGreaterThan(800);
        assertThat(tested).filteredOn(pair -> pair.p() < 0.05).hasSizeBetween(1, tested.size() / 10);
    }

    @Test
    void onJodelTheRegionsAreReal() {
        Corpus corpus = RealData.municipalities().collect(RealData.jodel());
        Embedder embedder = PvDbow.create().dimensions(16).epochs(4).alternating(Retrofitting.create());
        Regions regions = RegionFinder.create().fit(embedder.fit(corpus), corpus);
        assertThat(regions.control(embedder).isReal()).isTrue();
        assertThat(regions.regionOf("261")).as("Zurich and Bern").isNotEqualTo(regions.regionOf("351"));
        assertThat(GetisOrd.create().nearest(20).test(corpus.rate("nöd")).hot())
                .contains("261")
                .doesNotContain("351");
    }
}
