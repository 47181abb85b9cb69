package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.areaembed.regions.RegionControl;
import org.areaembed.result.Provenance;
import org.junit.jupiter.api.Test;

class RegionSearchTest {
    private static RegionControl controlOn(String basis) {
        return new RegionControl(9, List.of(1.0, 2.0), basis, Provenance.of("test", ""));
    }

    @Test
    void theMethodSaysWhenWardsClusteringIsApproximate() {
        assertThat(RegionSearch.approximationOf(10_000)).isEmpty();
        assertThat(RegionSearch.approximationOf(10_001)).contains("approximation", "10,000 clusters");
    }

    @Test
    void theMethodSaysWhenTheControlRestsOnASample() {
        String everyone = "counting 90,000 people";
        assertThat(RegionSearch.samplingOf(controlOn(everyone), everyone)).isEmpty();
        assertThat(RegionSearch.samplingOf(controlOn(everyone + ", of whom a random one in 16 sufficed"), everyone))
                .contains("rest on a sample", "one in 16");
    }
}
