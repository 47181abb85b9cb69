package org.areaembed.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Variant;
import org.areaembed.corpus.VariantSet;
import org.areaembed.geo.Areas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.layers.ChangeLayers;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layers.ShownPeriods;
import org.areaembed.sample.Sample;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Periods;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangePicturesTest {
    private static final Sample SAMPLE = Sample.create().postCount(10_000);
    private static final Areas AREAS = SAMPLE.areas();
    private static final Corpora YEARS = AREAS.collect(SAMPLE.posts(), Periods.years());
    private static final Trend FILM = ShareModel.create()
            .trend(VariantSet.of(Variant.named("<film>", "film"), Variant.named("movie", "movie")), YEARS);

    @TempDir
    Path folder;

    @Test
    void onlyTheAreasThatDifferAreColored() {
        Contrast none =
                ShareModel.create().contrast(VariantSet.of("soda", "pop"), YEARS.get("2011"), YEARS.get("2018"));

        assertThat(Set.copyOf(
                        ChangeLayers.ofDifference(none, "pop", AREAS).fills().values()))
                .containsExactly(Fill.solid(Palette.NEUTRAL));
        Layer risen = ChangeLayers.ofDifference(FILM.change(), "<film>", AREAS);
        assertThat(FILM.rising("<film>"))
                .isNotEmpty()
                .noneMatch(id -> risen.fillOf(id).equals(Fill.solid(Palette.NEUTRAL)));
    }

    @Test
    void theOriginHasTheColorOfTheFirstKey() {
        Layer lead = ChangeLayers.ofLead(FILM, "<film>", AREAS);

        assertThat(lead.fillOf(SAMPLE.innovation().origin()))
                .isEqualTo(lead.legend().keys().get(0).fill());
    }

    @Test
    void panelsAndChartsNameEveryPeriodAndKeepNamesAsText() {
        AreaMap.of(AREAS).panels(FILM, "<film>").save(folder.resolve("panels.svg"));
        ChangePictures.chart(FILM).save(folder.resolve("chart.svg"));

        assertThat(Stream.of("panels.svg", "chart.svg"))
                .allSatisfy(name -> assertThat(folder.resolve(name))
                        .content()
                        .contains(YEARS.names())
                        .contains("&lt;film")
                        .doesNotContain("<film>"));
    }

    @Test
    void theLegendOfPanelsDoesNotOutliveThem() {
        Path file = folder.resolve("movie.svg");
        AreaMap.of(AREAS.where("dialect", "north"))
                .panels(FILM, "<film>")
                .panels(FILM, "movie")
                .save(file);
        assertThat(file).content().contains(">" + FILM.in("2011").share("movie").name() + "<");
    }

    @Test
    void manyPeriodsAreThinnedFromTheFirstToTheLast() {
        ShownPeriods shown =
                ShownPeriods.of(List.of("", "a", "", "b", "c", "d", "e"), List.of(), period -> !period.isEmpty(), 3);
        assertThat(shown.names()).containsExactly("a", "c", "e");
        assertThat(shown.note()).contains("2 periods without data", "Of 5 periods with data, 3 are shown");
    }

    @Test
    void panelsCanBeChosen() {
        Path file = folder.resolve("two.svg");
        AreaMap.of(AREAS.where("dialect", "north"))
                .panels(FILM, "movie", "2012", "2017")
                .save(file);
        assertThat(file).content().contains(">2012<", ">2017<").doesNotContain(">2013<");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> AreaMap.of(AREAS).panels(FILM, "movie", "2041"))
                .withMessageContaining("2011");
    }

    @Test
    void theScaleOfPanelsReachesAChangeInOneAreaAndARareFormsStartsAtZero() {
        double[] shares = new double[AREAS.size()];
        Arrays.setAll(shares, area -> 0.05 + area * 1e-6);
        assertThat(Ramp.ofShares(List.of(new AreaValues("rare", AREAS.graph(), shares).asModeled()), Double.NaN)
                        .low())
                .isZero();
        shares[0] = 0.9;
        assertThat(Ramp.ofShares(List.of(new AreaValues("new", AREAS.graph(), shares).asModeled()), Double.NaN)
                        .high())
                .isEqualTo(0.9);
    }

    @Test
    void aChartOfARareVariantHasAnAxisThatShowsIt() {
        VariantSet set = VariantSet.of("soda", "pop", "the");
        Path file = folder.resolve("rare.svg");
        ChangePictures.chart(ShareModel.create().trend(set, YEARS), "pop").save(file);
        assertThat(file).content().contains(">pop<").doesNotContain(">soda<", ">1<");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChangePictures.chart(FILM, "flim"))
                .withMessageContaining("movie");
    }

    @Test
    void whereAFormLostTheLeadItIsNotTheCommonestAtTheEnd() {
        Layer lead = ChangeLayers.ofLead(FILM, "movie", AREAS);
        assertThat(lead.legend().keys())
                .contains(new Legend.Key(lead.fillOf(SAMPLE.innovation().origin()), "Not the commonest at the end"));
    }
}
