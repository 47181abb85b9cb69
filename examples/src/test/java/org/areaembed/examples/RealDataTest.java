package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealDataTest {
    private static final String ZURICH = "261";
    private static final String BERN = "351";
    private static final String BASEL = "2701";

    @Test
    void placementMatchesShapelysCounts() {
        Corpus swiss = RealData.municipalities().placingWithin(0).collect(RealData.jodel());
        assertThat(swiss.report().rowsRead()).isEqualTo(10_466);
        assertThat(swiss.postCount()).isEqualTo(10_466 - 211);
        assertThat(swiss.report().coverage().emptyAreas()).hasSize(2175 - 408);

        Areas counties = RealData.counties();
        Corpus us = counties.placingWithin(0).collect(RealData.geoText());
        assertThat(counties.repaired()).hasSize(39);
        assertThat(us.postCount()).isEqualTo(152_265 - 3232);
        assertThat(us.postCount("36047")).isEqualTo(13_277);
        assertThat(us.report().coverage().singleAuthorAreas()).hasSize(238);
    }

    @Test
    void swissCitiesDifferAndTheFarSouthAndWestHaveNoVector() {
        Areas areas = RealData.municipalities();
        Corpus corpus = areas.collect(RealData.jodel());
        AreaVectors vectors = PvDbow.create().alternating(Retrofitting.create()).fit(corpus);
        assertThat(List.of(
                        vectors.similarity(ZURICH, BERN),
                        vectors.similarity(ZURICH, BASEL),
                        vectors.similarity(BERN, BASEL)))
                .allMatch(cosine -> cosine < 0.2);
        assertThat(areas.where("name", "Genève", "Lausanne", "Lugano", "Bellinzona")
                        .ids())
                .noneMatch(vectors::has);
        assertThat(corpus.characteristicWords(ZURICH, 10).names()).contains("nöd");
    }

    /** On the same tokens gensim reaches about 28.8 km, as the benchmarks show. */
    @ParameterizedTest
    @ValueSource(ints = {100, 300})
    void similarMunicipalitiesLieNearlyAsCloseAsByGensim(int dimensions) {
        Areas areas = RealData.municipalities();
        Corpus corpus = areas.collect(RealData.jodel());
        AreaVectors all = PvDbow.create().dimensions(dimensions).epochs(10).fit(corpus);
        AreaVectors large = all.with(all.ids().stream()
                .filter(id -> corpus.postCount(id) >= 10)
                .collect(Collectors.toMap(id -> id, all::vector)));
        double kilometers = large.ids().stream()
                .flatMapToDouble(id -> large.mostSimilar(id, 5).names().stream()
                        .mapToDouble(other -> areas.point(id).kilometersTo(areas.point(other))))
                .average()
                .orElseThrow();
        assertThat(large.ids()).hasSize(100);
        assertThat(kilometers).isLessThan(1.1 * 28.8);
    }

    @Test
    void theSuggestedGridIsOneThatThePostsCarry() {
        Areas areas = RealData.municipalities();
        int kilometers = areas.collect(RealData.jodel())
                .report()
                .coverage()
                .suggestedGridKilometers()
                .orElseThrow();
        assertThat(areas.grid(kilometers)
                        .collect(RealData.jodel())
                        .report()
                        .coverage()
                        .carriesAreas())
                .isTrue();
    }

    @Test
    void precinctsFromDifferentSurveysAreNeighborsAcrossTheCountyLine() {
        Areas texas = Areas.read(RealData.file("texas-precincts/precincts.geojson.gz"), "GEOID");
        assertThat(texas.ids())
                .hasSize(7465)
                .noneMatch(id -> texas.neighbors(id).isEmpty());
        Set<String> aroundHarris = texas.where("source", "harris2017").ids().stream()
                .flatMap(id -> texas.neighbors(id).stream())
                .map(id -> id.substring(2, 5))
                .collect(Collectors.toSet());
        // Itself, Brazoria, Chambers, Fort Bend, Galveston, Liberty, Montgomery and Waller.
        assertThat(aroundHarris).containsExactlyInAnyOrder("201", "039", "071", "157", "167", "291", "339", "473");
    }
}
