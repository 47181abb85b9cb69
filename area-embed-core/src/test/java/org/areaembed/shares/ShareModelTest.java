package org.areaembed.shares;

import static org.areaembed.shares.Grid.DRINK;
import static org.areaembed.shares.Grid.GRID;
import static org.areaembed.shares.Grid.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variant;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.stats.Rng;
import org.areaembed.result.Interval;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.spatial.Moran;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShareModelTest {

    /** The west says "pop" 7 times in 100, and the east 90 times. A patch in the west has one person, who says "pop". */
    private static final Corpus BORDER = corpus(
            area -> isInPatch(area) ? (area == 6 * SIDE + 2 ? 1 : 0) : 12,
            (area, random) -> isInPatch(area) || random.nextDouble() < (area % SIDE < 7 ? 0.07 : 0.9) ? "pop" : "soda");

    private static final Shares OF_BORDER = ShareModel.create().fit(DRINK, BORDER);

    @Test
    void aThinPatchIsEstimatedLikeTheRegionAroundIt() {
        assertThat(IntStream.range(0, GRID.size())
                        .filter(ShareModelTest::isInPatch)
                        .mapToObj(String::valueOf))
                .hasSize(12)
                .allSatisfy(id -> {
                    Interval pop = OF_BORDER.interval(id, "pop");
                    assertThat(0.07).isBetween(pop.low(), pop.high());
                    assertThat(OF_BORDER.dominant(id)).isEqualTo("soda");
                    assertThat(OF_BORDER.leadProbability("soda").get(id)).isGreaterThan(0.9);
                });
        assertThat(IntStream.range(0, GRID.size())
                        .filter(ShareModelTest::isInPatch)
                        .mapToDouble(area -> OF_BORDER.share("pop").toArray()[area])
                        .average()
                        .orElseThrow())
                .isCloseTo(0.07, within(0.07));
        assertThat(OF_BORDER.share("pop").get(id(11, 6))).isCloseTo(0.9, within(0.07));
        assertThat(OF_BORDER.placeMatters()).isTrue();
    }

    @Test
    void theTableLeavesOutWhatOnePersonWrote() {
        Table table = OF_BORDER.toTable();
        int row = 2 * (6 * SIDE + 2) + 1;
        assertThat(table.texts("variant").get(row)).isEqualTo("pop");
        assertThat(table.numbers("people")[row]).isEqualTo(1);
        assertThat(OF_BORDER.share("pop").isThin(id(2, 6))).isTrue();
        assertThat(OF_BORDER.people()).isEqualTo(184 * 12 + 1);
        assertThat(table.numbers("observed")[row]).isNaN();
        assertThat(table.numbers("observed")[1]).isEqualTo(BORDER.count("0", "pop") / 12.0);
    }

    @Test
    void onePersonWithManyWordsOfAVariantIsNoCrowd() {
        Iterator<String> inFirstArea =
                List.of("lepo lepa lepi lepe", "da", "da", "da").iterator();
        Corpus corpus = corpus(
                area -> 4,
                (area, random) -> area == 0
                        ? inFirstArea.next()
                        : List.of("lepo", "lepa", "lepi", "lepe", "lijepo").get(random.nextInt(5)));
        Shares yat = ShareModel.create()
                .fit(VariantSet.of(Variant.named("e", "lep*"), Variant.named("ije", "lijep*")), corpus);
        assertThat(yat.people("0", "e")).isEqualTo(1);
        assertThat(yat.toTable().numbers("observed")[0]).isNaN();
        assertThat(yat.observed("e").isThin("0")).isTrue();
    }

    /** One user of a variant in eight writes fifteen of its words, which are all different or all the same. */
    @ParameterizedTest
    @Tag("slow")
    @ValueSource(ints = {20, 1})
    void aKeenMinorityMakesNoGeography(int words) {
        VariantSet yat = VariantSet.of("lep*", "lijep*");
        ShareModel model = ShareModel.create().withoutOtherWords();
        int[] findings = new int[3];
        for (int run = 0; run < 6; run++) {
            Rng own = new Rng(2, run);
            Corpus corpus = corpus(area -> 20, (area, unused) -> {
                int kind = own.nextInt(16);
                int first = own.nextInt(words);
                return IntStream.range(0, 15)
                        .mapToObj(use -> use > 0 && kind > 0
                                ? "da"
                                : kind < 8 ? "lep" + (char) ('a' + (first + use) % words) : "lijepo")
                        .collect(Collectors.joining(" "));
            });
            findings[0] += model.fit(yat, corpus).placeMatters() ? 1 : 0;
            findings[1] += model.fitRate("lep*", corpus).placeMatters() ? 1 : 0;
            findings[2] += GetisOrd.create()
                            .nearest(6)
                            .test(VariantUses.of(yat, corpus).share(0))
                            .hot()
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(Arrays.stream(findings)).allMatch(runs -> runs <= 1);
    }

    @Test
    void aFewTownsThatDifferInAWildcardAreFound() {
        Corpus towns = corpus(
                area -> area % 40 == 0 ? 200 : 0,
                (area, random) -> (random.nextDouble() < (area % 80 == 0 ? 0.7 : 0.3) ? "lep" : "lijep")
                        + (char) ('a' + random.nextInt(4)));
        assertThat(ShareModel.create()
                        .withoutOtherWords()
                        .fit(VariantSet.of("lep*", "lijep*"), towns)
                        .placeMatters())
                .isTrue();
    }

    @Test
    void neitherTheOrderOfVariantsNorThreadsNorSavingChangeABit(@TempDir Path folder) {
        Corpus corpus = corpus(
                area -> 4,
                (area, random) -> List.of("soda", "pop", "coke").get(Math.min(2, (area % SIDE + random.nextInt(6)) / 6))
                        + (area / SIDE < 7 ? " sub" : " hoagie"));
        corpus.save(folder.resolve("saved.corpus"));
        Shares one = ShareModel.create().threads(1).fit(VariantSet.of("soda", "pop", "coke"), corpus);
        Shares other = ShareModel.create()
                .threads(3)
                .fit(Variants.of("sub/hoagie", "coke/soda/pop"), Corpus.load(folder.resolve("saved.corpus")))
                .get(1);
        for (String name : one.names()) {
            assertThat(other.share(name).toArray())
                    .containsExactly(one.share(name).toArray());
            assertThat(other.low(name).toArray()).containsExactly(one.low(name).toArray());
        }
        assertThat(one.ids())
                .allSatisfy(id -> assertThat(one.names().stream()
                                .mapToDouble(name -> one.share(name).get(id))
                                .sum())
                        .isCloseTo(1, within(1e-12)));
        assertThat(Stream.of(0, 6, 13).map(column -> one.dominant(id(column, 3))))
                .containsExactly("soda", "pop", "coke");
        assertThat(ShareModel.create()
                        .fit(VariantSet.of("pop", "soda"), BORDER)
                        .high("pop")
                        .toArray())
                .containsExactly(OF_BORDER.high("pop").toArray());
    }

    @Test
    void farFromDataThereIsNoValue() {
        Shares shares = ShareModel.create()
                .fit(
                        DRINK,
                        corpus(
                                area -> area % SIDE < 5 ? 5 : 0,
                                (area, random) -> random.nextInt(2) == 0 ? "pop" : "soda"));
        assertThat(shares.has(id(5, 7))).isTrue();
        assertThat(shares.share("pop").has(id(9, 7))).isFalse();
        assertThatThrownBy(() -> shares.dominant(id(9, 7)))
                .hasMessageContaining("too far from anyone who uses soda/pop");
        assertThat(shares.placeMatters()).isFalse();
    }

    @Test
    void aCovariateHasItsPlantedEffect() {
        double[] income = DoubleStream.generate(new Rng(5, 0)::nextGaussian)
                .map(z -> 50 + 10 * z)
                .limit(GRID.size())
                .toArray();
        Corpus corpus = corpus(
                area -> 10,
                (area, random) ->
                        random.nextDouble() < LogitNormal.shareAt(0.08 * (income[area] - 50)) ? "pop" : "soda");
        Table effects = ShareModel.create()
                .covariates(new AreaValues("income", GRID, income))
                .fit(DRINK, corpus)
                .effects();
        assertThat(effects.texts("variant")).containsExactly("soda", "pop");
        assertThat(effects.numbers("effect")).containsExactly(new double[] {-0.08, 0.08}, within(0.015));
        assertThat(effects.numbers("effect_high")[1] - effects.numbers("effect_low")[1])
                .isBetween(0.015, 0.03);
    }

    @Test
    void otherWordsPlaceAnAreaThatNeverUsesTheVariable() {
        IntPredicate isEnclave = area -> area % 3 == 0;
        Corpus corpus = corpus(
                area -> 20,
                (area, random) -> Stream.of("ya", "na", "ka", "ma", "drink")
                        .map(word -> word + (random.nextDouble() < (isEnclave.test(area) ? 0.9 : 0.1) ? "x" : "y"))
                        .filter(word -> area != 99 || !word.startsWith("drink"))
                        .limit(4 + random.nextInt(2))
                        .collect(Collectors.joining(" ")));
        VariantSet set = VariantSet.of("drinkx", "drinky");
        assertThat(ShareModel.create().fit(set, corpus).share("drinkx").get("99"))
                .isCloseTo(0.9, within(0.1));
        assertThat(ShareModel.create()
                        .withoutOtherWords()
                        .fit(set, corpus)
                        .share("drinkx")
                        .get("99"))
                .isLessThan(0.55);
    }

    @Test
    void peopleWhoseWordsGoTogetherMakeNoAreaSure() {
        Corpus lects = corpus(area -> 6, (area, random) -> {
            boolean isMigrant = random.nextInt(2) == 0;
            return IntStream.range(0, 20)
                    .mapToObj(pair -> "w" + pair + (isMigrant == (random.nextInt(10) > 0) ? "x" : "y"))
                    .collect(Collectors.joining(" "));
        });
        Shares shares = ShareModel.create().fit(VariantSet.of("w0x", "w0y"), lects);
        // The areas' raw shares are off by 0.2.
        assertThat(Math.sqrt(Arrays.stream(shares.share("w0x").toArray())
                        .map(share -> Math.pow(share - 0.5, 2))
                        .average()
                        .orElseThrow()))
                .isLessThan(0.05);
        assertThat(shares.ids())
                .filteredOn(id ->
                        shares.low("w0x").get(id) > 0.5 || shares.high("w0x").get(id) < 0.5)
                .hasSizeLessThan(20);
    }

    @Test
    void aFewTownsThatDifferShowThatPlaceMatters() {
        Corpus towns = corpus(
                area -> area < 3 ? 200 : 0,
                (area, random) -> random.nextDouble() < (area == 1 ? 0.7 : 0.3) ? "pop" : "soda");
        Shares shares = ShareModel.create().fit(DRINK, towns);
        assertThat(shares.placeMatters()).isTrue();
        assertThat(shares.share("pop").get("1")).isCloseTo(0.7, within(0.08));
    }

    @Test
    void areasOnOnePointKeepTheirOwnShares() {
        for (int size : new int[] {1, 12}) {
            List<Post> posts = IntStream.range(0, 100 * size)
                    .mapToObj(who -> Post.of(who % 100 < (who / 100 % 2 == 0 ? 20 : 80) ? "pop" : "soda")
                            .by("p" + who)
                            .inArea(String.valueOf(who / 100)))
                    .toList();
            AreaGraph graph = AreaGraph.of(GRID.ids().subList(0, size), Collections.nCopies(size, new GeoPoint(1, 1)));
            Shares shares = ShareModel.create()
                    .fit(DRINK, Fixtures.place(graph, Posts.of(posts)).collect());
            assertThat(shares.share("pop").get("0")).isCloseTo(0.2, within(0.03));
            assertThat(shares.placeMatters()).isEqualTo(size > 1);
        }
    }

    @Test
    void aRateFollowsItsPlantedSlope() {
        Corpus corpus = corpus(
                area -> 15,
                (area, random) -> Stream.generate(() -> random.nextDouble() < 0.01 * Math.exp(area % SIDE / 6.0)
                                ? "hella"
                                : "w" + random.nextInt(50))
                        .limit(20)
                        .collect(Collectors.joining(" ")));
        Rate rate = ShareModel.create().fitRate("hella", corpus);
        assertThat(rate.placeMatters()).isTrue();
        for (int column : new int[] {1, 6, 12}) {
            assertThat(rate.rate().get(id(column, 7)) / (10 * Math.exp(column / 6.0)))
                    .isCloseTo(1, within(0.2));
        }
        assertThat(ShareModel.create().fitRate("w7", corpus).placeMatters()).isFalse();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> OF_BORDER.share("sodda")).hasMessageContaining("\"soda\"");
        assertThatThrownBy(() -> ShareModel.create().level(90)).hasMessageContaining("level");
        assertThatThrownBy(() -> ShareModel.create().fit(VariantSet.of("sub", "hoagie"), BORDER))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("sub/hoagie");
        assertThat(ShareModel.create().fit(Variants.of("sub/hoagie", "sodda/pop"), BORDER))
                .satisfiesExactly(
                        unused -> assertThat(unused.ids()).isEmpty(),
                        misspelt -> assertThat(misspelt.toString()).contains("The nearest words: \"soda\""));
        assertThatThrownBy(() -> ShareModel.create().fit(VariantSet.of("sodda", "pop"), BORDER))
                .hasMessageContaining("The nearest words: \"soda\"");
        assertThatThrownBy(() -> ShareModel.create()
                        .covariates(new AreaValues("flat", GRID, new double[GRID.size()]))
                        .fit(DRINK, BORDER))
                .hasMessageContaining("\"flat\" does not vary");
        assertThatThrownBy(() -> Moran.create().test(OF_BORDER.share("pop")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("a model");
    }

    private static boolean isInPatch(int area) {
        return area % SIDE >= 1 && area % SIDE <= 3 && area / SIDE >= 5 && area / SIDE <= 8;
    }

    private static String id(int column, int row) {
        return String.valueOf(row * SIDE + column);
    }

    /** Each person writes one post. */
    private static Corpus corpus(IntUnaryOperator people, BiFunction<Integer, Rng, String> text) {
        return Grid.corpus("", 1, people, text);
    }
}
