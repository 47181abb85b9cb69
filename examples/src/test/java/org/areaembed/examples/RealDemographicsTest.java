package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.areaembed.corpus.AreaTable;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.demographic.EnglishEnsemble;
import org.areaembed.demographic.LanguageIdentifier;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealDemographicsTest {
    private static Path data;
    private static DemographicModel published;

    @BeforeAll
    static void readModel() {
        data = RealData.file("");
        published = LanguageAudit.publishedModel(data);
    }

    @ParameterizedTest
    @CsvSource({"umass-global-english, 10502", "aave-sae-pairs, 4038"})
    void inferenceMatchesEveryRowOfTheAuthorsCode(String folder, long rows) {
        Posts reference = Posts.read(data.resolve(folder).resolve("reference_predictions.csv.gz"))
                .textColumn("tokens");
        assertThat(reference.count()).isEqualTo(rows);
        reference.forEach(row -> assertThat(
                        published.infer(List.of(row.text().split(" "))).orElse(new double[0]))
                .as(row.text())
                .containsExactly(
                        Stream.of("aa", "hispanic", "asian", "white")
                                .map(row::field)
                                .filter(share -> !share.isEmpty())
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(1e-6)));
    }

    @Test
    void aModelTrainedOnGeoTextAgreesWithThePublishedOne() {
        DemographicPosts posts = DemographicPosts.of(
                RealData.counties().place(RealData.geoText()),
                AreaTable.read(RealData.file("us-counties/demographics.csv"), "GEOID"),
                "pct_black",
                "pct_hispanic",
                "pct_asian",
                "pct_white");
        DemographicModel trained = DemographicTrainer.create().fit(posts);
        List<String> words = posts.wordsOfAuthors(20).stream()
                .filter(word -> published.ratioToAll(word, "African-American").isPresent())
                .toList();
        double correlation = new SpearmansCorrelation()
                .correlation(
                        words.stream()
                                .mapToDouble(word ->
                                        trained.ratioToAll(word, "pct_black").orElseThrow())
                                .toArray(),
                        words.stream()
                                .mapToDouble(word -> published
                                        .ratioToAll(word, "African-American")
                                        .orElseThrow())
                                .toArray());
        assertThat(correlation).isGreaterThanOrEqualTo(0.35);
    }

    @Test
    void theEnsembleRecallsMoreEnglishAndNarrowsTheGap() {
        EnglishEnsemble ensemble = EnglishEnsemble.of(LanguageIdentifier.langid(), published);
        LanguageAudit.Tally baseline = LanguageAudit.onGlobalEnglish(data, ensemble::isEnglishByBaseline);
        LanguageAudit.Tally both = LanguageAudit.onGlobalEnglish(data, ensemble::isEnglish);
        assertThat(both.recall()).isGreaterThan(baseline.recall());
        assertThat(both.precision()).isGreaterThan(baseline.precision() - 0.01);
        assertThat(Math.abs(
                        LanguageAudit.onPairs(data, ensemble::isEnglish).gap().estimate()))
                .isLessThan(LanguageAudit.onPairs(data, ensemble::isEnglishByBaseline)
                        .gap()
                        .estimate());
    }
}
