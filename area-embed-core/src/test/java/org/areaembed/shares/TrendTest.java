package org.areaembed.shares;

import static org.areaembed.shares.Grid.DRINK;
import static org.areaembed.shares.Grid.SIDE;
import static org.areaembed.shares.Grid.ids;
import static org.areaembed.shares.Grid.isEast;
import static org.areaembed.shares.Grid.periods;
import static org.areaembed.shares.Grid.strangers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.util.List;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.result.Table;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static final ShareModel MODEL = ShareModel.create();
    private static final int ORIGIN = 4 * SIDE + 5;

    /** The front leaves the origin in period 1, and moves 25 km in a period. */
    private static final Trend WAVE = MODEL.trend(
            DRINK,
            periods(
                    7,
                    period -> strangers(
                            period, area -> 4, area -> LogitNormal.shareAt(2 * (period - 1 - kilometers(area) / 25)))));

    @Test
    void aWaveIsTracedToItsOriginAtItsSpeed() {
        Spread spread = WAVE.spread("pop");

        assertThat(kilometers(Integer.parseInt(spread.origin().orElseThrow())))
                .isLessThan(12)
                .isLessThanOrEqualTo(spread.originWithinKm());
        assertThat(spread.kmPerPeriod().estimate()).isCloseTo(25, within(3.0));
        assertThat(WAVE.spread("soda").isOutward()).isFalse();
        assertThat(WAVE.toString()).contains("spread outward");
    }

    @Test
    void aFormTakesTheLeadWhenTheFrontHasPassed() {
        assertThat(ids(area -> kilometers(area) > 30 && kilometers(area) < 90))
                .allSatisfy(id -> assertThat(Double.parseDouble(
                                WAVE.tookLead(id, "pop").orElseThrow().substring(1)))
                        .isCloseTo(1.5 + kilometers(Integer.parseInt(id)) / 25, within(1.0)));
        assertThat(Grid.GRID.ids()).allMatch(id -> WAVE.tookLead(id, "soda").isEmpty());
    }

    @Test
    void aJumpInOneRegionIsNoSpreadAndLeavesTheRestAlone() {
        Trend jump = MODEL.trend(
                DRINK,
                periods(6, period -> strangers(period, area -> 4, area -> period >= 3 && isEast(area) ? 0.8 : 0.2)));

        assertThat(jump.spread("pop").isOutward()).isFalse();
        assertThat(jump.tookLead(String.valueOf(7 * SIDE + 12), "pop")).contains("p3");
        assertThat(jump.periods())
                .allSatisfy(period -> assertThat(jump.in(period).share("pop").get(String.valueOf(7 * SIDE + 2)))
                        .isCloseTo(0.2, within(0.07)));
    }

    @Test
    void aTimelineHoldsTheMixOfPlacesFixedAndSkipsAnEmptyPeriod() {
        Corpus nobody = Grid.corpus("n", 1, area -> 1, (area, random) -> "water");
        Trend shifting = MODEL.trend(
                DRINK,
                periods(
                        4,
                        period -> period == 2
                                ? nobody
                                : strangers(
                                        period,
                                        area -> isEast(area) ? 2 + 8 * period : 8,
                                        area -> isEast(area) ? 0.9 : 0.1)));

        double[] shares = shifting.timeline().numbers("share");

        assertThat(shares[1]).isCloseTo(shares[7], within(0.05));
        assertThat(shares[5]).isNaN();
        assertThat(shifting.in("p2").ids()).isEmpty();
        assertThat(shifting.rising("pop")).isEmpty();
    }

    @Test
    void theBandOfOneAreaIsWilsonsInterval() {
        int[] written = {0};
        Corpora corpora = periods(
                2,
                period -> Grid.corpus(
                        period + "-",
                        1,
                        area -> area == 0 ? 40 : 0,
                        (area, random) -> written[0]++ % 4 == 0 ? "pop" : "soda"));

        Table timeline = MODEL.level(0.95).trend(DRINK, corpora).timeline(List.of("0"));

        // For 10 of 40.
        assertThat(timeline.numbers("share_low")[1]).isCloseTo(0.1419, within(1e-3));
        assertThat(timeline.numbers("share_high")[1]).isCloseTo(0.4019, within(1e-3));
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatThrownBy(() -> WAVE.in("p7")).hasMessageContaining("period");
        assertThatThrownBy(() -> WAVE.timeline(List.of())).hasMessageContaining("number of areas");
        assertThatThrownBy(() -> MODEL.trend(DRINK, periods(1, period -> strangers(1, area -> 1, area -> 0.5))))
                .hasMessageContaining("only \"p0\" has any");
    }

    @Test
    void corporaThatHaveNoOrderInTimeAreRefused() {
        LocalDate day = LocalDate.of(2015, 1, 1);
        Corpora partly =
                periods(2, period -> strangers(period, area -> 1, area -> 0.5)).dated("p0", day, day.plusYears(1));

        assertThatThrownBy(() -> MODEL.trend(DRINK, partly)).hasMessageContaining("for \"p1\" too");
        assertThatThrownBy(() -> MODEL.trend(DRINK, partly.dated("p1", day, day.plusYears(1))))
                .hasMessageContaining("is no later than");
    }

    @Test
    void aFadIsNamedThoughItIsNoSteadyChange() {
        Trend fad =
                MODEL.trend(DRINK, periods(3, period -> strangers(period, area -> 2, area -> period == 1 ? 0.7 : 0.1)));

        assertThat(fad.toString())
                .contains("no sign of a steady change", "\"pop\" rose and fell again, with its peak near p1")
                .doesNotContain("\"soda\" rose");
        assertThat(WAVE.toString()).doesNotContain("fell again");
    }

    @Test
    void aVariantThatASmallPeriodWithholdsDoesNotRiseFromNothing() {
        int[] written = {0};
        Corpora corpora = periods(
                2,
                period -> Grid.corpus(
                        period + "-",
                        1,
                        area -> area == 0 ? 8 + 72 * period : 0,
                        (area, random) -> written[0]++ % 4 == 0 ? "pop" : "soda"));

        assertThat(MODEL.trend(DRINK, corpora).timeline().numbers("share")[1]).isNaN();
    }

    @Test
    void theLineEndsWhereTheUsersDo() {
        Corpora corpora = periods(
                5,
                period -> period < 2
                        ? strangers(period, area -> 4, area -> 0.3 + 0.2 * period)
                        : Grid.corpus("silent", period, area -> 1, (area, random) -> "water"));

        assertThat(MODEL.trend(DRINK, corpora).change().overall("pop").estimate())
                .isCloseTo(0.2, within(0.06));
    }

    @Test
    void aWordThatOnlySomeCorporaHadRemovedIsNoChange() {
        Corpora corpora = periods(
                2,
                period -> strangers(period, area -> 1, area -> 0.5).without(period == 0 ? List.of("soda") : List.of()));

        assertThat(ChangeFinder.create().find(corpora).rose()).doesNotContain("soda");
        assertThatThrownBy(() -> MODEL.trend(DRINK, corpora))
                .hasMessageContaining("only some of the corpora had \"soda\" removed");
    }

    private static double kilometers(int area) {
        return Grid.GRID.points().get(ORIGIN).kilometersTo(Grid.GRID.points().get(area));
    }
}
