package org.areaembed.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.areaembed.Planted;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.Baselines;
import org.areaembed.embed.PvDbow;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonChartsTest {
    @Tag("slow")
    @Test
    void chartsNameEveryMethodAndPass(@TempDir Path folder) throws IOException {
        ComparisonPlan plan = Comparison.of(Planted.CORPUS).withoutInSample().add("a<b", Baselines.coordinates());
        Variants pairs = Variants.of("soda/pop");
        Comparison swept = plan.withSmoothingSweep(PvDbow.create().dimensions(4).epochs(1), 1, 3)
                .on(pairs);
        swept.boxPlots().save(folder.resolve("boxes.svg"));
        swept.sweepChart().save(folder.resolve("sweep.svg"));
        assertThat(folder.resolve("boxes.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(
                        ">a&lt;b<",
                        ">alternating 3<",
                        ">geography only<",
                        swept.provenance().toString())
                .doesNotContain("NaN");
        assertThat(folder.resolve("sweep.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(">Rank of the vectors<", ">retrofitted<", ">3<");
        // A name that looks like one of a sweep does not make one.
        assertThatThrownBy(plan.add("geography 7", Baselines.constant()).on(pairs)::sweepChart)
                .hasMessageContaining("withSmoothingSweep");
    }
}
