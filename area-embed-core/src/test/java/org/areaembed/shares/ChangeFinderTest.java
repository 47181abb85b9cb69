package org.areaembed.shares;

import static org.areaembed.shares.Grid.DRINK;
import static org.areaembed.shares.Grid.ids;
import static org.areaembed.shares.Grid.isEast;
import static org.areaembed.shares.Grid.periods;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Variants;
import org.junit.jupiter.api.Test;

class ChangeFinderTest {
    /** Text shifts to the east, where "steady" has always been common. */
    private static final Corpora PERIODS = periods(
            3,
            period -> Grid.corpus(period + "-", period, area -> isEast(area) ? 4 + 6 * period : 8, (area, random) -> {
                Map<String, Double> chances = new TreeMap<>(Map.of(
                        "fashion", 0.05 + 0.2 * period,
                        "local", isEast(area) ? 0.4 - 0.17 * period : 0.4,
                        "wanderer", isEast(area) ? 0.05 + 0.15 * period : 0.35 - 0.15 * period,
                        "steady", isEast(area) ? 0.6 : 0.1,
                        "@celebrity", 0.2 * period));
                return chances.entrySet().stream()
                        .map(word -> random.nextDouble() < word.getValue()
                                ? word.getKey()
                                : "filler" + (char) ('a' + random.nextInt(26)))
                        .collect(Collectors.joining(
                                " ", "", random.nextDouble() < 0.2 + 0.2 * period ? " pop" : " soda"));
            }));

    @Test
    void wordsThatRoseFellAndMovedAreToldApartAndPlaced() {
        Changes changes = ChangeFinder.create().find(PERIODS);

        assertThat(changes.list().get(0).form()).isEqualTo("fashion");
        assertThat(changes.list().get(0).roseNear()).isEmpty();
        assertThat(changes.moved()).containsExactly("wanderer");
        assertThat(changes.list()).extracting(Change::form).doesNotContain("steady", "@celebrity");
        assertThat(changes.list())
                .filteredOn(change -> change.form().equals("local"))
                .singleElement()
                .satisfies(local -> {
                    assertThat(local.direction()).isEqualTo(Change.Direction.FELL);
                    assertThat(ids(Grid::isEast)).contains(local.fellNear().orElseThrow());
                });
    }

    @Test
    void variantsAreJudgedByTheirShares() {
        Changes changes = ChangeFinder.create().find(PERIODS, Variants.of("fillera/fillerb", "soda/pop", "tea/chai"));

        assertThat(changes.tested()).isEqualTo(4);
        assertThat(changes.variables()).containsExactly(DRINK);
        assertThat(changes.list()).extracting(Change::toString).containsExactly("\"pop\" rose", "\"soda\" fell");
        // From odds of 1 to 4, to odds of 3 to 2.
        assertThat(changes.list().get(0).factor()).isCloseTo(6, within(1.5));
    }

    @Test
    void aRareWordDoesNotSeemToRiseBecauseASmallPeriodWithholdsIt() {
        Corpora growing = periods(
                2,
                period -> Grid.corpus(
                        period + "-",
                        period,
                        area -> period == 0 ? 1 : 14,
                        (area, random) -> IntStream.range(0, 4)
                                .mapToObj(word ->
                                        "w" + (char) ('a' + random.nextInt(20)) + (char) ('a' + random.nextInt(20)))
                                .collect(Collectors.joining(" "))));

        Changes changes = ChangeFinder.create().find(growing);

        assertThat(changes.tested()).isGreaterThan(300);
        assertThat(changes.list()).isEmpty();
    }
}
