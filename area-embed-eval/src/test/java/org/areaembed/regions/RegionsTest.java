package org.areaembed.regions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.areaembed.Planted;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.WordFilter;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.VariantPreference;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.result.Table;
import org.areaembed.sample.Sample;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RegionsTest {
    private static final Areas AREAS = Planted.SAMPLE.areas();
    private static final Regions REGIONS = RegionFinder.create().count(3).fit(Planted.VECTORS, Planted.CORPUS);
    private static final List<String> DIALECT_WORDS =
            Planted.pairsDrivenBy(Sample.Driver.DIALECT).words();

    @Test
    void findsThePlantedDialectsAndTheirWords() {
        assertThat(REGIONS.agreementWith(AREAS, "dialect").vMeasure()).isGreaterThan(0.7);
        for (int region = 0; region < 3; region++) {
            List<String> words = REGIONS.characteristicWords(region, 3).names();
            assertThat(words).hasSize(3).isSubsetOf(DIALECT_WORDS);
            assertThat(REGIONS.characteristicWords(
                                    region, 3, WordFilter.create().without(words))
                            .names())
                    .doesNotContainAnyElementsOf(words);
        }
        assertThat(REGIONS.members(0).size())
                .isGreaterThanOrEqualTo(REGIONS.members(2).size());
    }

    @Test
    void bordersAreWhereTheRegionsPolygonsMeet() {
        List<Border> borders = REGIONS.borders(AREAS);
        assertThat(borders).hasSize(3);
        for (Border border : borders) {
            double shared = 0;
            for (String id : REGIONS.members(border.region())) {
                for (String neighbor : AREAS.neighbors(id)) {
                    if (REGIONS.has(neighbor) && REGIONS.regionOf(neighbor) == border.other()) {
                        shared += AREAS.geometry(id)
                                .getBoundary()
                                .intersection(AREAS.geometry(neighbor).buffer(1e-9))
                                .getLength();
                    }
                }
            }
            assertThat(border.lines().getLength()).isCloseTo(shared, withinPercentage(0.5));
            assertThat(border.kilometers()).isBetween(90 * shared, 112 * shared);
            assertThat(border.strength()).isGreaterThan(1);
        }
    }

    @Tag("slow")
    @Test
    void preferencesAveragedOverAuthorsCanBeChecked() {
        Embedder embedder = VariantPreference.of(Planted.pairsDrivenBy(Sample.Driver.DIALECT))
                .averagedOverAuthors(AREAS.place(Planted.SAMPLE.posts()))
                .then(AdaptiveKernel.create().multiplier(10));
        Regions regions = RegionFinder.create().count(3).repeats(3).fit(embedder.fit(Planted.CORPUS), Planted.CORPUS);
        AreaValues stability = regions.stability(embedder);
        assertThat(stability.ids().stream()
                        .mapToDouble(stability::get)
                        .average()
                        .orElseThrow())
                .isGreaterThan(0.6);
    }

    @Test
    void contiguousRegionsAreEachInOnePiece() {
        AreaVectors noise = Baselines.random(4, 1)
                .then(Retrofitting.create().iterations(20).reach(20))
                .fit(Planted.CORPUS);
        Regions regions = RegionFinder.create().count(8).contiguous().fit(noise, Planted.CORPUS);
        for (int region = 0; region < 8; region++) {
            AreaGraph piece =
                    AREAS.where(Set.copyOf(regions.members(region))::contains).graph();
            assertThat(piece.within(piece.size(), area -> area == 0).cardinality())
                    .isEqualTo(piece.size());
        }
    }

    @Test
    void contiguousRegionsReachAcrossAStraitBetweenLargeIslands() {
        Areas grid = Areas.grid(new GeoPoint(0, 0), new GeoPoint(1, 3), 10);
        Areas islands = grid.where(id -> Math.abs(grid.graph().point(id).longitude() - 1.3) > 0.2);
        AreaGraph graph = islands.graph();
        Corpus corpus = islands.collect(Posts.of(graph.points().stream()
                .map(point -> Post.of("word").at(point.latitude(), point.longitude()))
                .toList()));
        Predicate<String> isNorthern = id -> graph.point(id).latitude() > 0.6;
        Random random = new Random(1);
        Map<String, float[]> rows = graph.ids().stream().collect(Collectors.toMap(id -> id, id ->
                new float[] {isNorthern.test(id) ? 5 : 0, random.nextFloat()}));

        Regions regions =
                RegionFinder.create().count(2).contiguous().fit(AreaVectors.of(corpus, "planted", rows), corpus);

        assertThat(regions.members(1))
                .containsExactlyInAnyOrderElementsOf(
                        graph.ids().stream().filter(isNorthern).toList());
    }

    @Tag("slow")
    @Test
    void theControlTellsPlantedRegionsFromNoise() {
        assertThat(REGIONS.control(Planted.EMBEDDER).isReal()).isTrue();
        RegionControl noise = RegionFinder.create()
                .fit(Planted.EMBEDDER.fit(Planted.WITHOUT_DIALECTS), Planted.WITHOUT_DIALECTS)
                .control(Planted.EMBEDDER);
        assertThat(noise.isReal()).isFalse();
        assertThat(noise.toString()).contains("could be noise");
    }

    @Tag("slow")
    @Test
    void aSampleOfALargeCorpusSettlesOnlyWhatIsBeyondDoubt() {
        RegionControl clear = checksOf(Planted.CORPUS).control(cellsOf(Planted.CORPUS) / 5);
        assertThat(clear.isReal()).isTrue();
        assertThat(clear.basis()).contains("of whom a random one in");

        RegionChecks noise = checksOf(Planted.WITHOUT_DIALECTS);
        assertThat(noise.control(cellsOf(Planted.WITHOUT_DIALECTS) / 5)).isEqualTo(noise.control());
        assertThat(checksOf(Planted.CORPUS).control(1).isReal())
                .as("after samples too thin to train on")
                .isTrue();
    }

    private static long cellsOf(Corpus corpus) {
        return RegionChecks.cellsOf(corpus.people().asCorpus());
    }

    private static RegionChecks checksOf(Corpus corpus) {
        AreaVectors vectors = Planted.EMBEDDER.fit(corpus);
        RegionFinder finder = RegionFinder.create();
        return new RegionChecks(finder, vectors, corpus, finder.assign(vectors), Planted.EMBEDDER);
    }

    @Test
    void theChecksRefuseAnotherPipeline() {
        assertThatThrownBy(() -> REGIONS.control(Baselines.random(4, 1))).hasMessageContaining("were made by PvDbow");
        Embedder impostor = Baselines.random(4, 1).named(Planted.EMBEDDER.description());
        assertThatThrownBy(() -> REGIONS.control(impostor)).hasMessageContaining("gives other vectors");
        assertThatThrownBy(() -> RegionFinder.create()
                        .fit(Planted.VECTORS, Planted.WITHOUT_DIALECTS)
                        .stability(Planted.EMBEDDER))
                .hasMessageContaining("another corpus");
    }

    @Test
    void theControlsTableHasEveryRun() {
        Embedder embedder = Baselines.random(4, 1);
        RegionControl control = RegionFinder.create()
                .repeats(2)
                .fit(embedder.fit(Planted.CORPUS), Planted.CORPUS)
                .control(embedder);

        assertThat(control.toTable().numbers("strength"))
                .containsExactly(
                        control.strength(),
                        control.shuffled().get(0),
                        control.shuffled().get(1));
        assertThat(control.provenance().method()).contains("RegionFinder(count=3, repeats=2, seed=1)");
    }

    @Test
    void theTablesHoldEachAreaAndEachRegion() {
        Table table = REGIONS.toTable();

        assertThat(table.columnNames()).containsExactly("id", "region", "borrowed", "thin");
        assertThat(table.texts("id")).isEqualTo(Planted.VECTORS.ids());
        assertThat(table.numbers("region")[7])
                .isEqualTo(REGIONS.regionOf(table.texts("id").get(7)));
        assertThat(REGIONS.summaryTable().numbers("areas")[1])
                .isEqualTo(REGIONS.members(1).size());
    }

    @Test
    void heartlandsAreStablerThanBorderlands() {
        AreaValues stability = RegionFinder.create()
                .repeats(6)
                .fit(Planted.VECTORS, Planted.CORPUS)
                .stability(Planted.EMBEDDER);
        Map<Boolean, Double> byBorder = stability.ids().stream()
                .collect(Collectors.partitioningBy(
                        id -> AREAS.neighbors(id).stream()
                                .anyMatch(other ->
                                        !Planted.SAMPLE.dialectOf(other).equals(Planted.SAMPLE.dialectOf(id))),
                        Collectors.averagingDouble(stability::get)));
        assertThat(byBorder.get(false)).isGreaterThan(0.85).isGreaterThan(byBorder.get(true) + 0.1);
    }

    @Test
    void theSearchFindsPlantedWordsAndNoneInNoise() {
        assertThat(RegionalWords.create().find(Planted.CORPUS, 10).names())
                .hasSize(10)
                .isSubsetOf(DIALECT_WORDS);
        assertThat(RegionalWords.create()
                        .among(WordFilter.create().without(DIALECT_WORDS))
                        .find(Planted.CORPUS, 10)
                        .names())
                .doesNotContainAnyElementsOf(DIALECT_WORDS);
        assertThat(RegionalWords.create().find(Planted.WITHOUT_DIALECTS, 10)).isEmpty();
        assertThat(RegionalWords.create()
                        .among(Set.of("soda", "pop")::contains)
                        .find(Planted.CORPUS, 1)
                        .counts())
                .isEqualTo(Map.of("searched", 2, "passing", 2));
    }
}
