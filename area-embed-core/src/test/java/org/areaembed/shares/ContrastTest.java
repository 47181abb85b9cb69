package org.areaembed.shares;

import static org.areaembed.shares.Grid.DRINK;
import static org.areaembed.shares.Grid.SIDE;
import static org.areaembed.shares.Grid.ids;
import static org.areaembed.shares.Grid.isEast;
import static org.areaembed.shares.Grid.strangers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.result.Interval;
import org.areaembed.result.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContrastTest {
    private static final ShareModel MODEL = ShareModel.create();
    private static final List<String> EAST = ids(Grid::isEast);
    private static final Corpus BEFORE = strangers(1, area -> 12, area -> 0.25);
    private static final Corpus AFTER = strangers(2, area -> 12, area -> isEast(area) ? 0.7 : 0.25);
    private static final Contrast REGIONAL = MODEL.contrast(DRINK, BEFORE, AFTER);

    @Test
    void aRegionalChangeIsFoundThereAndTheRestKeepsItsShare() {
        assertIsTheEast(REGIONAL.higher("pop"));
        assertThat(REGIONAL.lower("pop")).isEmpty();
        assertThat(REGIONAL.isRegional("pop")).isTrue();
        Interval inside = REGIONAL.interval(String.valueOf(7 * SIDE + 12), "pop");
        assertThat(0.45).isBetween(inside.low(), inside.high());
        double[] moves = ids(area -> area % SIDE < 6).stream()
                .mapToDouble(id -> Math.abs(REGIONAL.difference("pop").get(id)))
                .toArray();
        assertThat(StatUtils.percentile(moves, 95)).isLessThan(0.05);
    }

    @Test
    void theRivalAndTheOtherOrderAreMirrorImages() {
        Contrast swapped = MODEL.contrast(VariantSet.of("pop", "soda"), AFTER, BEFORE);

        assertThat(REGIONAL.lower("soda")).isEqualTo(REGIONAL.higher("pop"));
        assertThat(swapped.lower("pop")).containsExactlyInAnyOrderElementsOf(REGIONAL.higher("pop"));
        assertThat(swapped.difference("soda").toArray())
                .containsExactly(REGIONAL.difference("pop").toArray(), within(1e-3));
    }

    @Test
    void aChangeEverywhereIsNotRegional() {
        Contrast change = MODEL.contrast(DRINK, BEFORE, strangers(3, area -> 12, area -> 0.45));

        assertThat(change.higher("pop")).hasSize(SIDE * SIDE);
        assertThat(change.isRegional("pop")).isFalse();
        assertThat(change.aboveTypical("pop")).isEmpty();
        assertThat(change.overall("pop").estimate()).isCloseTo(0.2, within(0.04));
    }

    @Test
    void aRegionStandsOutFromAChangeEverywhere() {
        Contrast change = MODEL.contrast(DRINK, BEFORE, strangers(3, area -> 12, area -> isEast(area) ? 0.9 : 0.5));

        assertThat(change.higher("pop")).hasSizeGreaterThan(180);
        assertIsTheEast(change.aboveTypical("pop"));
    }

    @Test
    void aFormThatIsNewInOneRegionRisesOnlyThere() {
        Contrast change = MODEL.contrast(
                DRINK, strangers(1, area -> 12, area -> 0), strangers(2, area -> 12, area -> isEast(area) ? 0.5 : 0));

        assertIsTheEast(change.higher("pop"));
        assertThat(change.isRegional("pop")).isTrue();
        assertThat(change.second().share("pop").get(String.valueOf(7 * SIDE + 12)))
                .isCloseTo(0.5, within(0.12));
    }

    @Test
    void textThatShiftsBetweenDialectsIsNoChange() {
        IntToDoubleFunction dialect = area -> isEast(area) ? 0.85 : 0.15;

        Contrast change = MODEL.contrast(
                DRINK,
                strangers(1, area -> isEast(area) ? 2 : 20, dialect),
                strangers(2, area -> isEast(area) ? 30 : 3, dialect));

        assertThat(change.differs("pop")).isFalse();
        assertThat(change.overall("pop").estimate()).isCloseTo(0, within(0.04));
    }

    @Test
    void aBorderWithoutExceptionsIsNoChange() {
        IntToDoubleFunction dialect = area -> isEast(area) ? 1 : 0;

        Contrast change = MODEL.contrast(DRINK, strangers(1, area -> 6, dialect), strangers(2, area -> 6, dialect));

        assertThat(change.differs("pop")).isFalse();
        assertThat(change.difference("pop").toArray()).containsOnly(new double[] {0}, within(0.01));
    }

    @Test
    void oneKeenWriterIsNoChange() {
        Corpus withFan =
                AFTER.merge(Grid.corpus("fan", 4, area -> area == 15 ? 1 : 0, (area, random) -> "pop ".repeat(3000)));

        assertThat(MODEL.contrast(DRINK, BEFORE, withFan).higher("pop")).doesNotContain("15");
    }

    @Test
    void peopleInBothCorporaAreKnownUntilTheCorporaAreSaved(@TempDir Path folder) {
        Corpus again = Grid.corpus("1-", 5, area -> 4, (area, random) -> random.nextDouble() < 0.5 ? "pop" : "soda");
        again.save(folder.resolve("again.corpus"));

        assertThat(MODEL.contrast(DRINK, BEFORE, again).basis()).isEqualTo("784 authors are in both corpora.");
        Contrast loaded = MODEL.contrast(DRINK, BEFORE, Corpus.load(folder.resolve("again.corpus")));
        assertThat(loaded.basis()).contains("allow for any overlap");
        assertThat(loaded.differs("pop")).isTrue();
    }

    @Test
    void theDifferencesOfThreeVariantsAreThoseOfTheirShares() {
        Corpus withCoke = Grid.corpus(
                "c",
                6,
                area -> 12,
                (area, random) -> random.nextDouble() < 0.25
                        ? "pop"
                        : isEast(area) && random.nextDouble() < 0.5 ? "coke" : "soda");

        Contrast change = MODEL.contrast(VariantSet.of("soda", "pop", "coke", "tonic"), BEFORE, withCoke);

        assertIsTheEast(change.higher("coke"));
        assertThat(Stream.of("pop", "tonic")).noneMatch(change::differs);
        assertThat(change.warnings()).singleElement().asString().contains("tonic");
        Table table = change.toTable();
        assertThat(table.numbers("difference"))
                .containsExactly(
                        MathArrays.ebeSubtract(table.numbers("second"), table.numbers("first")), within(1e-12));
    }

    @Test
    void anAreaFarFromOneCorpusHasNoDifference() {
        Contrast change = MODEL.contrast(DRINK, BEFORE, strangers(2, area -> isEast(area) ? 12 : 0, area -> 0.7));

        assertThat(change.ids()).containsAll(EAST).doesNotContain("0");
        assertThatThrownBy(() -> change.interval("0", "pop")).hasMessageContaining("too far");
    }

    @Test
    void whatCannotBeComparedIsRefusedWithItsCause() {
        Corpus silent = Grid.corpus("s", 1, area -> 1, (area, random) -> "water");

        assertThatThrownBy(() -> MODEL.contrast(DRINK, BEFORE, silent))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining("in both corpora");
        assertThatThrownBy(() -> MODEL.contrast(VariantSet.of("soda", "popp"), BEFORE, AFTER))
                .hasMessageContaining("three users")
                .hasMessageContaining("pop");
        assertThatThrownBy(() -> MODEL.contrast(DRINK, BEFORE, Fixtures.corpusWithPosts(3, 3)))
                .hasMessageContaining("same areas");
        assertThatThrownBy(() -> MODEL.covariates(BEFORE.rate("pop")).contrast(DRINK, BEFORE, AFTER))
                .hasMessageContaining("covariates");
        assertThatThrownBy(() -> REGIONAL.higher("pip")).hasMessageContaining("pop");
        assertThat(MODEL.contrast(Variants.of("tea/chai", "soda/pop"), BEFORE, AFTER))
                .singleElement()
                .extracting(Contrast::toTable)
                .isEqualTo(REGIONAL.toTable());
    }

    private static void assertIsTheEast(List<String> reported) {
        double inside = (double) reported.stream().filter(EAST::contains).count();
        assertThat(inside / EAST.size()).as("found").isGreaterThanOrEqualTo(0.8);
        assertThat(inside / reported.size()).as("inside").isGreaterThanOrEqualTo(0.9);
    }
}
