package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.embed.VariantPreference;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.ComparisonPlan;
import org.areaembed.reduce.Pca;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.Test;

class RealComparisonTest {
    @Test
    void onJodelTheRecommendedEmbedderAddsMostAndRandomVectorsNothing() {
        Corpus corpus = RealData.municipalities().collect(RealData.jodel());
        Variants pairs = RealData.pairs("swiss-german");
        ComparisonPlan plan = Comparison.of(corpus)
                .add("recommended", SpatialLsa.create())
                .add("alternating", PvDbow.create().alternating(Retrofitting.create()))
                .add(
                        "huang",
                        VariantPreference.of(pairs)
                                .then(AdaptiveKernel.create().multiplier(10))
                                .then(Pca.create().dimensions(15)));
        for (int dimensions : List.of(2, 24, 300, 768)) {
            plan = plan.add("random " + dimensions, Baselines.random(dimensions, 5));
        }
        Comparison table = plan.withoutInSample().on(pairs);
        assertThat(table.targets()).hasSize(28);
        assertThat(table.heldOutR2("alternating"))
                .isCloseTo(0.624, within(0.01))
                .isGreaterThanOrEqualTo(table.heldOutR2(Comparison.GEOGRAPHY_ONLY));
        assertThat(table.heldOutR2(Comparison.GEOGRAPHY_ONLY)).isCloseTo(0.602, within(0.01));
        assertThat(table.heldOutR2(Comparison.SPATIAL_MODEL)).isCloseTo(0.640, within(0.01));
        assertThat(table.gain("recommended").estimate())
                .isGreaterThan(0.025)
                .isGreaterThan(table.gain("alternating").estimate());
        assertThat(table.gain("alternating").low()).isPositive();
        assertThat(table.heldOutR2("huang")).isCloseTo(0.558, within(0.01));
        assertThat(table.methods())
                .filteredOn(method -> method.startsWith("random"))
                .hasSize(4)
                .allMatch(method -> table.heldOutR2(method) <= 0.02
                        && Math.abs(table.gain(method).estimate()) < 0.005);
    }

    @Test
    void theWordListsLoadAsTheyAre() {
        assertThat(RealData.pairs("han-baldwin-2011")).hasSize(574).startsWith(VariantSet.of("u", "you"));
        // One of its 3,971 rows has the same word twice.
        assertThat(RealData.pairs("liu-2011")).hasSize(3970);
        assertThat(DialectTerms.read(RealData.file("word-lists/dareds.jsonl")).dialects())
                .hasSize(110);
    }

    @Test
    void geoTextIsTooThinForDareds() {
        DialectTerms terms = DialectTerms.read(RealData.file("word-lists/dareds.jsonl"))
                .only("texas", "gulf states", "southwest", "west");
        Comparison table = Comparison.of(RealData.counties().collect(RealData.geoText()))
                .withoutInSample()
                .on(terms);
        assertThat(table.isTooThin()).isTrue();
        assertThat(table.toString()).contains("too thin", "texas: Too thin", "One term dominates");
    }
}
