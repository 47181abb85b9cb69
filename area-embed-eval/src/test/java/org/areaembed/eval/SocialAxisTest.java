package org.areaembed.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Planted;
import org.areaembed.Reference;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.regression.Glm;
import org.areaembed.regression.GlmFit;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SocialAxisTest {
    private static final AreaTable TABLE = Planted.SAMPLE.areas().table();

    static Stream<JsonNode> precisionCases() {
        return Reference.read("topics.json").get("average_precision").valueStream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("precisionCases")
    void averagePrecisionMatchesScikitLearn(JsonNode expected) {
        double[] scores = Reference.vector(expected.get("scores"));
        Stream<RankedPair> pairs = IntStream.range(0, scores.length)
                .mapToObj(item -> new RankedPair(
                        "a",
                        "relevant " + expected.get("relevant").get(item).asInt(),
                        scores[item],
                        new Interval(0, 0, 0),
                        1,
                        1,
                        1));
        PairRanking ranking = new PairRanking(pairs, Map.of(), "x", 1, Provenance.of("x", ""));
        assertThat(ranking.averagePrecision(List.of("relevant 1")))
                .isCloseTo(expected.get("average_precision").asDouble(), within(1e-12));
    }

    @Test
    void plantedPairsRankFirstAndPassInTheRightDirection(@TempDir Path folder) throws IOException {
        SocialAxis axis = SocialAxis.of(Planted.VECTORS, TABLE.column("density").log());
        Variants planted = Planted.pairsDrivenBy(Sample.Driver.DENSITY);
        PairRanking ranked = axis.rank(Planted.SAMPLE.variants(), Planted.CORPUS);
        assertThat(axis.heldOutR2())
                .isGreaterThan(0.3)
                .isStrictlyBetween(
                        axis.fit().heldOut().low(), axis.fit().heldOut().high());
        assertThat(axis.fit().isBetterThanNothing()).isTrue();
        assertThat(axis.expression().ids()).isEqualTo(Planted.VECTORS.ids());
        assertThat(ranked.averagePrecision(planted))
                .isGreaterThan(0.9)
                .isEqualTo(ranked.averagePrecision(planted.words()));
        assertThat(ranked.passing(0.05))
                .extracting(RankedPair::rising)
                .containsExactlyInAnyOrderElementsOf(
                        planted.stream().map(VariantSet::second).toList());
        ranked.save(folder.resolve("pairs.csv"));
        assertThat(Files.readAllLines(folder.resolve("pairs.csv"))).hasSize(1 + ranked.size());
    }

    @Tag("slow")
    @Test
    void thePapersOrdersCompareAPartWithTheWholeVector() {
        AreaValues students = TABLE.column("pct_students").on(Planted.CORPUS.graph());
        SocialAxis axis = SocialAxis.of(Planted.VECTORS, students).coordinates(1);
        List<String> ids = Planted.CORPUS.idsWithPosts();
        Function<ToDoubleFunction<String>, double[]> byArea =
                value -> ids.stream().mapToDouble(value).toArray();
        VariantUses uses = VariantUses.byPeople(VariantSet.of("soda", "pop"), Planted.CORPUS);
        Function<Function<String, double[]>, GlmFit> fit = row -> Glm.binomial()
                .fit(
                        ids.stream().map(row).toArray(double[][]::new),
                        byArea.apply(id -> uses.of(1)[students.graph().indexOf(id)]),
                        byArea.apply(id -> uses.ofAll()[students.graph().indexOf(id)]));
        GlmFit whole =
                fit.apply(id -> Planted.VECTORS.toArray()[Planted.VECTORS.ids().indexOf(id)]);
        GlmFit gene = fit.apply(
                id -> new double[] {Planted.VECTORS.vector(id)[axis.fit().coordinates()[0]]});
        GlmFit alone = fit.apply(id -> new double[] {students.get(id)});
        Map.of(
                        PairOrder.COORDINATES_AIC,
                        1 - gene.aic() / whole.aic(),
                        PairOrder.COORDINATES_R2,
                        gene.pseudoR2() / whole.pseudoR2() - 1,
                        PairOrder.VARIABLE_AIC,
                        1 - alone.aic() / whole.aic(),
                        PairOrder.VARIABLE_R2,
                        alone.pseudoR2() / whole.pseudoR2() - 1)
                .forEach((order, score) -> assertThat(axis.rank(Variants.of("soda/pop"), Planted.CORPUS, order)
                                .get(0)
                                .score())
                        .isCloseTo(score, within(1e-6)));
    }

    @Test
    void plantedPairsRankFirstBeyondAControl() {
        PairRanking ranked = SocialAxis.of(Planted.VECTORS, TABLE.column("pct_students"))
                .coordinates(4)
                .controllingFor(TABLE.column("density").log())
                .rank(Planted.SAMPLE.variants(), Planted.CORPUS);
        Variants planted = Planted.pairsDrivenBy(Sample.Driver.STUDENTS);
        assertThat(ranked.averagePrecision(planted)).isGreaterThan(0.9);
        assertThat(ranked.toString()).contains("pct_students beyond log(density)", "not facts about people");
    }

    @Test
    void withoutDialectsNothingIsPredictedAndNothingPasses() {
        SocialAxis axis = SocialAxis.of(Planted.EMBEDDER.fit(Planted.WITHOUT_DIALECTS), TABLE.column("pct_students"));
        assertThat(axis.heldOutR2()).isLessThan(0.02);
        assertThat(axis.fit().isBetterThanNothing()).isFalse();
        assertThat(axis.rank(Planted.SAMPLE.variants(), Planted.WITHOUT_DIALECTS)
                        .passing(0.05))
                .isEmpty();
    }

    @Test
    void theFitGivesItsCoefficientsAndTheAreasLeftOut() {
        AreaGraph graph = Planted.VECTORS.graph();
        String lacking = Planted.CORPUS.idsWithPosts().get(0);
        double[] values = graph.ids().stream()
                .mapToDouble(id -> !Planted.VECTORS.has(id) || id.equals(lacking)
                        ? Double.NaN
                        : 5 + 3.0 * Planted.VECTORS.vector(id)[2])
                .toArray();
        AxisFit fit = SocialAxis.of(Planted.VECTORS, new AreaValues("planted", graph, values))
                .coordinates(1)
                .controllingFor(TABLE.column("density"))
                .fit();

        assertThat(fit.coordinates()).containsExactly(2);
        assertThat(fit.coefficients()).containsExactly(new double[] {3}, within(1e-9));
        assertThat(fit.omitted()).containsExactly(lacking);
        assertThat(fit.toTable().texts("term")).containsExactly("(Intercept)", "x2", "density");
        assertThat(fit.toTable().numbers("coefficient")).containsExactly(new double[] {5, 3, 0}, within(1e-9));
        assertThat(fit.expression().provenance().method())
                .contains("SocialAxis(planted beyond density, data ")
                .endsWith("coordinates=1, seed=1))");
    }

    @Test
    void anAxisIsFittedOnceAndPrintsItsFit() {
        List<String> heard = new ArrayList<>();
        SocialAxis axis = SocialAxis.of(Planted.VECTORS, TABLE.column("density"))
                .progress((task, done, total) -> heard.add(task));

        assertThat(heard).isEmpty();
        assertThat(axis.fit().toString())
                .contains("density", "R2", "x" + axis.fit().coordinates()[0]);
        assertThat(axis.seed(2)
                        .progress((task, done, total) -> fail("Printing began " + task))
                        .toString())
                .contains("density", "seed=2", "fit()");
        assertThat(axis.fit()).isSameAs(axis.fit());
        assertThat(heard).containsOnly("Validating the axis");
        assertThat(axis.coordinates(2).fit().coordinates()).hasSize(2);
        assertThat(axis.seed(2).fit().heldOut()).isNotEqualTo(axis.fit().heldOut());
    }

    @Test
    void theProvenanceTellsVariablesAndPairsApart() {
        AreaValues density = TABLE.column("density").on(Planted.VECTORS.graph());
        AreaValues namesake = new AreaValues(
                "density",
                density.graph(),
                TABLE.column("population").on(density.graph()).toArray());
        SocialAxis axis = SocialAxis.of(Planted.VECTORS, density).coordinates(1);
        assertThat(SocialAxis.of(Planted.VECTORS, namesake).coordinates(1).fit().provenance())
                .isNotEqualTo(axis.fit().provenance());
        assertThat(axis.rank(Variants.of("soda/pop"), Planted.CORPUS).provenance())
                .isNotEqualTo(
                        axis.rank(Variants.of("sub/hoagie"), Planted.CORPUS).provenance());
    }

    @Test
    void unusablePairsAreAccountedFor() {
        SocialAxis axis = SocialAxis.of(Planted.VECTORS, TABLE.column("density"));
        PairRanking ranked = axis.rank(Variants.of("soda/pop/qqq", "you all/yall"), Planted.CORPUS);
        assertThat(ranked).extracting(RankedPair::second).containsExactly("pop");
        assertThat(ranked.skipped()).containsOnlyKeys("soda/qqq", "you all/yall");
        assertThatThrownBy(() -> axis.rank(Variants.of("qqq/zzz"), Planted.CORPUS))
                .hasMessageContaining("Too thin");
        assertThatThrownBy(() -> axis.controllingFor(TABLE.column("density"))).hasMessageContaining("leave nothing");
    }
}
