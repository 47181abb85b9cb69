package org.areaembed.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.areaembed.corpus.Corpora;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.shares.Change;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Spread;
import org.areaembed.text.Periods;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ChangesTest {
    @ParameterizedTest
    @EnumSource(ChangeWorld.Turnout.class)
    void peopleWithHabitsShowNoChange(ChangeWorld.Turnout turnout) {
        for (int periods : new int[] {2, 8}) {
            ChangeChecks checks = new ChangeChecks(turnout, ChangeWorld.Plant.NOTHING, periods, 2);

            assertThat(Stream.of("any area", "regional", "outward", "words listed", "variables listed"))
                    .allSatisfy(
                            figure -> assertThat(checks.mean(figure)).as(figure).isLessThanOrEqualTo(0.1));
        }
    }

    @Test
    void aPlantedRegionIsFound() {
        ChangeChecks checks = new ChangeChecks(ChangeWorld.Turnout.CHURN, ChangeWorld.Plant.REGION, 2, 3);

        assertThat(checks.mean("found")).isGreaterThanOrEqualTo(0.8);
        assertThat(checks.mean("outside")).isLessThanOrEqualTo(0.1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theSamplesSpreadingFormRanksFirstAndItsOriginIsFound(long seed) {
        Sample sample = Sample.create().seed(seed);
        Areas areas = sample.areas();
        Corpora years = areas.collect(sample.posts(), Periods.years());
        String form = sample.innovation().form();

        Change first =
                ChangeFinder.create().find(years, sample.variants()).list().get(0);
        Spread spread =
                ShareModel.create().trend(first.variable().orElseThrow(), years).spread(form);

        assertThat(first.form()).isEqualTo(form);
        assertThat(ChangeFinder.create().find(years).list().get(0).form()).isEqualTo(form);
        assertThat(areas.point(spread.origin().orElseThrow())
                        .kilometersTo(areas.point(sample.innovation().origin())))
                .isLessThan(15)
                .isLessThanOrEqualTo(spread.originWithinKm());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void realPostsThatAreSplitAtRandomShowNoChange(boolean isLopsided) {
        assertThat(RealChanges.jodel(RealData.folder()).falseAlarms(isLopsided, 1))
                .isLessThanOrEqualTo(0.1);
        assertThat(RealChanges.geoText(RealData.folder()).falseAlarms(isLopsided, 1))
                .isLessThanOrEqualTo(0.1);
    }
}
