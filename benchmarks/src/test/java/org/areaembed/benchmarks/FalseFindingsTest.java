package org.areaembed.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.areaembed.spatial.GetisOrd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One seed of each world. {@link FalseFindings} runs many. */
class FalseFindingsTest {
    @ParameterizedTest
    @EnumSource(NullWorld.class)
    void nothingIsFoundWhereNothingDependsOnPlace(NullWorld world) {
        Study study = world.study(1, false);
        assertThat(study.regionalWords()).isEmpty();
        assertThat(study.hotSpots(GetisOrd.create())).isZero();
        assertThat(study.axisPairs()).isZero();
        assertThat(study.studentAxis().toString()).contains("no better than nothing");
    }

    @ParameterizedTest
    @EnumSource(names = {"HABITS", "TRAVELER", "COPIED_TEXT"})
    void theRegionsOfANullAreNotReal(NullWorld world) {
        assertThat(world.study(1, false).hasRealRegions()).isFalse();
    }

    @Test
    void areasWhosePeopleWriteLittleMakeNoHotSpots() {
        assertThat(LongStream.rangeClosed(1, 10)
                        .filter(seed -> NullWorld.BUSY_NORTH
                                        .study(seed, false)
                                        .hotSpots(GetisOrd.create().nearest(20))
                                > 0)
                        .count())
                .isLessThan(2);
    }

    @Test
    void noPersonLeaksAcrossTheFoldsOfAComparison() {
        assertThat(NullWorld.HABITS.study(1, false).bestHeldOutScore()).isLessThan(0.01);
    }

    @Test
    void dialectsPlantedOnTheSamePeopleAreFound() {
        Study study = NullWorld.HABITS.study(1, true);
        List<String> planted = Crowd.PAIRS.words().subList(0, 2 * Crowd.PLANTED_PAIRS);
        assertThat(study.regionalWords()).containsAll(planted).hasSizeLessThan(planted.size() + 7);
        assertThat(study.hotSpots(GetisOrd.create().nearest(20))).isGreaterThan(50);
        assertThat(study.hasRealRegions()).isTrue();
        assertThat(study.agreementWithDialects().vMeasure()).isGreaterThan(0.8);
    }
}
