package org.areaembed.shares;

import static org.areaembed.shares.Grid.DRINK;
import static org.areaembed.shares.Grid.strangers;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OneCityTest {
    private static final int CITY = 100;

    @Test
    void placeMattersIfOnlyTheCityDiffers() {
        assertThat(pWithCityAt(0.62)).isLessThan(0.001);
        assertThat(pWithCityAt(0.5)).isGreaterThan(0.05);
    }

    private static double pWithCityAt(double share) {
        return ShareModel.create()
                .fit(DRINK, strangers(1, area -> area == CITY ? 1200 : 12, area -> area == CITY ? share : 0.5))
                .pValue();
    }
}
