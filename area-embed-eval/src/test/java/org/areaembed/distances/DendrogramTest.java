package org.areaembed.distances;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.areaembed.Planted;
import org.areaembed.geo.Areas;
import org.areaembed.internal.clustering.Grown;
import org.areaembed.internal.clustering.Means;
import org.areaembed.internal.clustering.Points;
import org.areaembed.internal.clustering.Sites;
import org.areaembed.internal.clustering.Support;
import org.areaembed.internal.clustering.Tree;
import org.areaembed.map.AreaMap;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.GeoPoint;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DendrogramTest {
    /** Twenty sites in two dialects, on which ten items differ and twenty are noise. */
    private static Distances twoDialects() {
        Random random = new Random(1);
        return Made.ofItems(IntStream.range(0, 30)
                .mapToObj(item -> IntStream.range(0, 20)
                        .mapToDouble(site -> random.nextDouble() + (item < 10 && site < 8 ? 2 : 0))
                        .toArray())
                .toArray(double[][]::new));
    }

    /** The sites come dialect by dialect, and the last dialect is the most varied, so that the first 10,000 would be a poor sample. */
    @Test
    @Tag("slow")
    void theCopheneticCorrelationOfASampleIsCloseToThatOfAllPairs() {
        Random random = new Random(1);
        double[][] rows = IntStream.range(0, 15_000)
                .map(site -> site / 5000)
                .mapToObj(dialect -> new double[] {
                    6 * dialect + random.nextGaussian(), (dialect == 2 ? 4 : 1) * random.nextGaussian()
                })
                .toArray(double[][]::new);
        Points points = new Points(rows);
        Tree tree = Means.cluster(rows, new int[0][], Means.MOST_EXACT);
        SimpleRegression allPairs = new SimpleRegression();
        for (int node = tree.leaves(); node <= tree.root(); node++) {
            int[] others = tree.leavesOf(tree.right(node));
            for (int one : tree.leavesOf(tree.left(node))) {
                for (int other : others) {
                    allPairs.addData(points.between(one, other), tree.height(node));
                }
            }
        }
        Sites sites = Sites.named(Made.names(rows.length), Provenance.of("test", ""));
        Dendrogram dendrogram = new Dendrogram(new Grown(sites, points, tree, Support.NONE, null));

        assertThat(dendrogram.copheneticCorrelation())
                .isCloseTo(allPairs.getR(), within(0.005))
                .isEqualTo(dendrogram.copheneticCorrelation());
    }

    @Test
    void plantedBranchesHaveSupportAndThoseOfNoiseLittle() {
        Dendrogram tree = Clustering.ward().fit(twoDialects());
        assertThat(tree.cut(2).members(1)).isEqualTo(Made.names(8));
        assertThat(tree.cut(2).summaryTable().numbers("support")).containsExactly(1, 1);
        assertThat(tree.branches().stream()
                        .filter(branch -> branch.size() < 8)
                        .mapToDouble(Dendrogram.Branch::support)
                        .average()
                        .orElseThrow())
                .isBetween(0.05, 0.6);
    }

    @Test
    void aBranchOnOneItemComesBackAsOftenAsThatItemIsDrawn() {
        double[] alike = {0, 1, 1, 9};
        Dendrogram tree =
                Clustering.average().resamples(2000).fit(Made.ofItems(new double[] {0, 0, 9, 30}, alike, alike, alike));
        assertThat(tree.members(4)).containsExactly("s0", "s1");
        assertThat(tree.branches().get(0).support()).isCloseTo(1 - Math.pow(0.75, 4), within(0.03));
    }

    @Test
    void aTieIsNoSupport() {
        double[] threeAlike = {0, 0, 0, 1};
        Dendrogram tree = Clustering.complete().resamples(600).fit(Made.ofItems(threeAlike, threeAlike));
        assertThat(tree.toTable().numbers("support")).containsExactly(new double[] {1 / 3.0, 1, 1}, within(0.06));
        // The other resamples have the pair within a branch of three.
        assertThat(tree.branches().get(0).overlap()).isCloseTo(1 / 3.0 + 2 / 3.0 * 2 / 3, within(0.02));
    }

    @Test
    void theItemsThatDifferMarkTheClusters() {
        Markers markers = Clustering.ward()
                .resamples(0)
                .fit(twoDialects())
                .cut(2)
                .named("large", "small")
                .markers();
        assertThat(markers.of(1).subList(0, 10))
                .allMatch(marker -> marker.item().length() == 5 && marker.score() > 1.5);
        assertThat(markers.of(1).get(10).score()).isLessThan(0.8);
        assertThat(markers.best(1).texts("name")).containsExactly("large", "small");
    }

    @Test
    void aFurtherCutRenumbersOnlyThePartThatSplitsOff() {
        Dendrogram tree = Clustering.average().resamples(0).fit(twoDialects());
        for (int count = 1; count < 20; count++) {
            Clusters before = tree.cut(count);
            Clusters after = tree.cut(count + 1);
            List<String> moved = tree.ids().stream()
                    .filter(id -> before.regionOf(id) != after.regionOf(id))
                    .toList();
            assertThat(moved).isEqualTo(after.members(count));
            List<String> stayed = after.members(before.regionOf(moved.get(0)));
            assertThat(stayed.size()).isGreaterThanOrEqualTo(moved.size());
            assertThat(tree.heightBetween(moved.get(0), stayed.get(0)))
                    .isEqualTo(tree.branches().get(19 - count).height());
        }
        assertThatThrownBy(() -> tree.cut(21)).hasMessageContaining("from 1 to 20");
    }

    @Test
    void theTableGivesTheTreeThatRegionFinderGrowsWithoutOne() {
        Regions regions = RegionFinder.create().count(4).fit(Planted.VECTORS, Planted.CORPUS);
        Dendrogram tree = Clustering.ward().fit(Distances.of(Planted.VECTORS));
        assertThat(regions.tree().toTable().numbers("height"))
                .containsExactly(tree.toTable().numbers("height"), within(1e-4));
        Clusters clusters = tree.cut(4);
        int[] partners = IntStream.range(0, 4)
                .map(region -> clusters.regionOf(regions.members(region).get(0)))
                .toArray();
        for (int region = 0; region < 4; region++) {
            assertThat(regions.tree().cut(4).members(region))
                    .isEqualTo(regions.members(region))
                    .isEqualTo(clusters.members(partners[region]));
            assertThat(clusters.contrast(partners[0], partners[region]))
                    .isCloseTo(regions.contrast(0, region), within(1e-6));
        }
        assertThat(tree.hasSupport()).isFalse();
        assertThatThrownBy(() -> Clustering.ward().resamples(5).fit(Made.square(new double[2][2])))
                .hasMessageContaining("needs the items");
    }

    @Test
    void clustersOfNamesAloneAreDrawnUnderTheirNames(@TempDir Path folder) throws IOException {
        Areas sites = Areas.aroundSites(Map.of(
                "s0",
                new GeoPoint(1, 1),
                "s1",
                new GeoPoint(2, 1),
                "s2",
                new GeoPoint(2, 2),
                "silent",
                new GeoPoint(1, 2)));
        Clusters clusters = Clustering.ward()
                .fit(Made.square(new double[][] {{0, 1, 2}, {1, 0, 3}, {2, 3, 0}}))
                .cut(3);
        AreaMap.of(sites)
                .regions(clusters.named("Coast", "Hills & <dales>", "Plain"))
                .save(folder.resolve("map.svg"));
        assertThat(Files.readString(folder.resolve("map.svg")))
                .contains("Coast", "Hills &amp; &lt;dales")
                .doesNotContain("Region 0", "Infinity", "NaN");
        assertThatThrownBy(() -> clusters.named("a", "b", "a")).hasMessageContaining("3 different names");
    }
}
