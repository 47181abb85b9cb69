package org.areaembed.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.spatial.GetisOrd;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A few seeds of each world. {@link FalseFindings} runs many. */
@Tag("slow")
class FalseFindingsTest {

    @ParameterizedTest
    @EnumSource
    void hardlyAnythingIsFoundWhereNothingDependsOnPlace(NullWorld world) {
        assertHardlyAnythingIsFound(world);
    }

    private static void assertHardlyAnythingIsFound(NullWorld world) {
        List<Study> studies = LongStream.rangeClosed(1, 2)
                .mapToObj(seed -> world.study(seed, false))
                .toList();
        // These are six tests at 5%. One may fail by chance, but counting tokens fails on every seed.
        assertThat(studies.stream()
                        .flatMap(study -> Stream.of(
                                study.regionalWords().size(), study.hotSpots(GetisOrd.create()), study.axisPairs())))
                .filteredOn(found -> found > 0)
                .hasSizeLessThan(2);
        assertThat(studies).noneMatch(study -> study.studentAxis().fit().isBetterThanNothing());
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
