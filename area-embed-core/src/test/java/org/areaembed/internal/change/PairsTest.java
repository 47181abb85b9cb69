package org.areaembed.internal.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

class PairsTest {
    private static final double[] TWO_PERIODS = {0, 1};

    @Test
    void twoPeriodsGiveTheOddsRatioOfMantelAndHaenszel() {
        Pairs pooled = Pairs.of(new double[] {5, 10}, new double[] {35, 20}, TWO_PERIODS, null)
                .plus(Pairs.of(new double[] {2, 3}, new double[] {5, 6}, TWO_PERIODS, null), 1);

        assertThat(pooled.later() / pooled.earlier())
                .isCloseTo((10.0 * 30 / 55 + 3.0 * 3 / 11) / (5.0 * 10 / 55 + 2.0 * 3 / 11), within(1e-12));
    }

    @Property(tries = 200, seed = "1")
    void aShareThatStaysIsNoChangeWhateverTheAmountOfText(
            @ForAll @DoubleRange(min = 0.01, max = 0.99) double share,
            @ForAll @Size(5) List<@IntRange(min = 1, max = 5000) Integer> amounts) {
        double[] all = amounts.stream().mapToDouble(amount -> amount).toArray();

        Pairs pairs = Pairs.of(MathArrays.scale(share, all), all, new double[] {0, 0.1, 0.2, 0.7, 1}, null);

        assertThat(pairs.deviance()).isCloseTo(0, within(1e-6));
        assertThat(pairs.factor()).isCloseTo(1, within(1e-6));
    }
}
