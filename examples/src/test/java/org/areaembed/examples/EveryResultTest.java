package org.areaembed.examples;

import static org.areaembed.examples.SmallStudy.AREAS;
import static org.areaembed.examples.SmallStudy.CORPUS;
import static org.areaembed.examples.SmallStudy.EMBEDDER;
import static org.areaembed.examples.SmallStudy.INTERVIEWS;
import static org.areaembed.examples.SmallStudy.PAIRS;
import static org.areaembed.examples.SmallStudy.POSTS;
import static org.areaembed.examples.SmallStudy.VECTORS;
import static org.areaembed.examples.SmallStudy.X;
import static org.areaembed.examples.SmallStudy.Y;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.demographic.DisparityAudit;
import org.areaembed.distances.Clustering;
import org.areaembed.distances.Dendrogram;
import org.areaembed.distances.Distances;
import org.areaembed.distances.Mantel;
import org.areaembed.distances.Mds;
import org.areaembed.embed.PeriodEmbedder;
import org.areaembed.embed.VariantPreference;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.SocialAxis;
import org.areaembed.map.Isoglosses;
import org.areaembed.reduce.Pca;
import org.areaembed.reduce.Tsne;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.regression.Glm;
import org.areaembed.regression.Omp;
import org.areaembed.result.Result;
import org.areaembed.settings.Settings;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.spatial.Moran;
import org.areaembed.survey.AnswerDistance;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;
import org.areaembed.usage.UsageResult;
import org.areaembed.variants.VariantFinder;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class EveryResultTest {
    private static final Set<String> VERBS =
            Set.of("fit", "fitModel", "test", "run", "find", "select", "on", "rank", "control", "report");

    @Test
    void whatAMethodFindsIsAResult() {
        List<JavaClass> found = ApiBoundary.api()
                .filter(type -> type.isAssignableTo(Settings.class))
                .flatMap(type -> type.getMethods().stream())
                .filter(method ->
                        method.getModifiers().contains(JavaModifier.PUBLIC) && VERBS.contains(method.getName()))
                .flatMap(method -> method.getReturnType().getAllInvolvedRawTypes().stream())
                .filter(type -> type.getName().startsWith("org.areaembed."))
                .toList();
        assertThat(found).hasSizeGreaterThan(20).allMatch(type -> type.isAssignableTo(Result.class));
    }

    @TestFactory
    Stream<DynamicTest> everyTableSurvivesATripThroughCsv(@TempDir Path folder) {
        List<Result> results = oneOfEach();
        assertThat(results.stream().map(result -> result.getClass().getName()))
                .containsExactlyInAnyOrderElementsOf(ApiBoundary.api()
                        .filter(type -> type.isAssignableTo(Result.class) && !type.isInterface())
                        .map(JavaClass::getName)
                        .toList());
        return results.stream()
                .map(result -> dynamicTest(
                        result.getClass().getSimpleName(),
                        () -> ResultContract.check(
                                result, folder.resolve(result.getClass().getSimpleName() + ".csv"))));
    }

    private static List<Result> oneOfEach() {
        Regions regions = RegionFinder.create().repeats(2).fit(VECTORS, CORPUS);
        TopicModel topics = Nmf.create().fit(Corpus.groupedBy("speaker", INTERVIEWS, Tokenizer.words()));
        DemographicModel demographic = DemographicTrainer.create().sweeps(4).fit(SmallStudy.demographicPosts());
        UsageResult usage = SmallStudy.usage().run();
        SocialAxis axis = SmallStudy.axis();
        Distances distances = Distances.ofWordRates(CORPUS);
        Dendrogram tree = Clustering.ward().resamples(2).fit(distances);
        Trend trend = ShareModel.create().trend(VariantSet.of("movie", "film"), SmallStudy.years());
        return List.of(
                trend,
                trend.change(),
                trend.spread("film"),
                ChangeFinder.create().find(SmallStudy.years()),
                distances,
                tree,
                tree.cut(2),
                tree.cut(2).markers(),
                Mds.create().fit(distances),
                Mantel.create().permutations(19).fit(distances, AREAS.graph()),
                RegionFinder.create().choose(EMBEDDER, CORPUS).choice().orElseThrow(),
                CORPUS.report(),
                Corpora.of(Map.of("all", CORPUS)),
                CORPUS.report().coverage(),
                AREAS.table().join(AREAS.graph()),
                CORPUS.rate("soda"),
                Isoglosses.of(AREAS, ShareModel.create().withoutOtherWords().fit(VariantSet.of("soda", "pop"), CORPUS)),
                CORPUS.characteristicWords(AREAS.ids().subList(0, 10), 10),
                POSTS.concordance("pop"),
                VariantFinder.create().find(AREAS.place(POSTS)),
                AnswerDistance.levenshtein().align("kənæl", "kənæəɫ"),
                Morfessor.create().fit(List.of("soda", "sodas", "pop", "pops")),
                VECTORS,
                PeriodEmbedder.create().fit(Corpora.of(Map.of("all", CORPUS)), VECTORS),
                EMBEDDER.fitModel(CORPUS),
                VariantPreference.of(PAIRS).select(CORPUS),
                Pca.create().dimensions(2).fit(X),
                Tsne.create().iterations(10).fit(VECTORS.toArray()),
                Moran.create().test(CORPUS.rate("pop")).orElseThrow(),
                GetisOrd.create().test(CORPUS.rate("pop")),
                ShareModel.create().fit(PAIRS.get(0), CORPUS),
                ShareModel.create().fitRate("pop", CORPUS),
                Agreement.of(List.of(1, 1, 2, 2), List.of(1, 2, 2, 2)),
                regions,
                regions.control(EMBEDDER),
                Atlas.of(AREAS, CORPUS, VECTORS).regions(regions).findings(),
                Comparison.of(CORPUS).withoutInSample().add("PV-DBOW", EMBEDDER).on(PAIRS),
                axis.fit(),
                axis.rank(PAIRS, CORPUS),
                Glm.poisson().fit(X, Y),
                Omp.create().nonZero(1).fit(X, Y),
                topics,
                topics.confounds(
                        AreaTable.groupedBy("speaker", INTERVIEWS, "dialect", "transcriber"), "dialect", "transcriber"),
                SmallStudy.topicSearch().run("speaker", INTERVIEWS),
                demographic,
                demographic.language("north").byDecile(POSTS, Pattern.compile("pop")),
                SmallStudy.audit(DisparityAudit.create()),
                usage,
                usage.topics("near"));
    }
}
