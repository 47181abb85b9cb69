package org.areaembed.examples.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.examples.extensions.KMeansTopics;
import org.areaembed.geo.Areas;
import org.areaembed.map.TopicPictures;
import org.areaembed.settings.Pipeline;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicMethod;
import org.areaembed.topics.TopicModel;
import org.areaembed.topics.TopicRanking;
import org.areaembed.topics.TopicSearch;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every topic method must do, whether it is the library's or a user's. */
class TopicMethodConformanceTest {
    private static final List<String> DIALECTS = List.of("north", "east", "west");
    private static final Areas AREAS = Areas.grid(new GeoPoint(0, 0), new GeoPoint(0.5, 11), 100);
    private static final List<String> IDS = AREAS.ids();
    private static final String SILENT = IDS.get(IDS.size() - 1);
    private static final String THIN = IDS.get(IDS.size() - 2);
    private static final Posts POSTS = Posts.of(planted());
    private static final Corpus CORPUS = AREAS.collect(POSTS);

    @TempDir
    Path folder;

    static Stream<TopicMethod> methods() {
        return Stream.of(Nmf.create(), Lda.create().starts(1), new KMeansTopics());
    }

    /** The areas take turns in three dialects. Two people also write a secret, very often and in many areas. */
    private static List<Post> planted() {
        List<Post> posts = new ArrayList<>();
        for (int area = 0; area < IDS.size() - 1; area++) {
            for (int author = 0; author < (IDS.get(area).equals(THIN) ? 2 : 6); author++) {
                posts.add(post(area, "a" + area + "-" + author, text(area % 3, 100L * area + author)));
            }
        }
        IntStream.range(0, 60)
                .forEach(post -> posts.add(post(post % 5, "rover" + post % 2, "zyzzyva w1 w2 ".repeat(20) + post)));
        return posts;
    }

    private static Post post(int area, String author, String text) {
        GeoPoint point = AREAS.graph().point(IDS.get(area));
        return Post.of(text)
                .at(point.latitude(), point.longitude())
                .by(author)
                .with("town", IDS.get(area))
                .with("dialect", DIALECTS.get(area % 3));
    }

    /** Each dialect has its own form of a third of the words. */
    private static String text(int dialect, long seed) {
        return new Random(seed * 7919)
                .ints(100, 0, 45)
                .mapToObj(word -> (word % 3 == 0 ? DIALECTS.get(dialect) : "w") + word)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsThePlantedDialectsAndTheirTerms(TopicMethod method) {
        TopicModel model = method.fit(CORPUS);
        Map<String, Integer> dialects = IDS.stream().collect(Collectors.toMap(id -> id, id -> IDS.indexOf(id) % 3));
        assertThat(model.agreementWith(dialects).vMeasure()).isCloseTo(1, within(1e-9));
        for (int dialect = 0; dialect < 3; dialect++) {
            String prefix = DIALECTS.get(dialect);
            assertThat(model.topTerms(model.dominant(IDS.get(dialect)), 8).names())
                    .hasSize(8)
                    .allMatch(term -> term.startsWith(prefix));
        }
        assertThat(model.ids())
                .containsExactlyElementsOf(IDS.subList(0, IDS.size() - 1))
                .allSatisfy(
                        id -> assertThat(Arrays.stream(model.mixture(id)).sum()).isCloseTo(1, within(1e-12)));
        assertThat(model.toTable().numbers("component_0")[IDS.indexOf(SILENT)]).isNaN();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void infersTheMixtureOfNewText(TopicMethod method) {
        TopicModel model = method.fit(CORPUS);
        assertThat(model.infer(text(1, -1)).orElseThrow()[model.dominant(IDS.get(1))])
                .isGreaterThan(0.85);
        double[] mixed = model.infer(text(1, -1) + " " + text(2, -1)).orElseThrow();
        assertThat(mixed[model.dominant(IDS.get(0))]).isLessThan(0.1);
        assertThat(mixed[model.dominant(IDS.get(1))]).isBetween(0.35, 0.65);
        assertThat(model.infer("unknown")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void givesTheSameBitsAgainAndForAnyThreadsAndSaysWhatMadeThem(TopicMethod method) {
        TopicMethod five = method.components(5);
        TopicModel alone = Pipeline.create().threads(1).get(() -> five.fit(CORPUS));
        TopicModel shared = Pipeline.create().threads(4).get(() -> five.fit(CORPUS));
        assertThat(shared.toTable()).isEqualTo(alone.toTable());
        assertThat(shared.termWeights(4)).isEqualTo(alone.termWeights(4));
        assertThat(shared.share(0).provenance()).isEqualTo(alone.provenance().then("share(0)"));
        assertThat(alone.provenance().method()).startsWith(five.description()).contains("components=5", "seed=1");
        assertThat(alone.provenance().input()).isEqualTo(CORPUS.fingerprint());
        assertThat(method.fit(CORPUS).components()).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource("methods")
    void keepsWhatTwoPeopleWroteOutOfTheModelAndItsFile(TopicMethod method) throws IOException {
        TopicModel model = method.fit(CORPUS);
        model.save(folder.resolve("model"));
        assertThat(CORPUS.vocabulary()).contains("zyzzyva");
        assertThat(model.terms()).contains("north0").doesNotContain("zyzzyva");
        assertThat(Files.readString(folder.resolve("model"), ISO_8859_1))
                .contains("north0")
                .doesNotContain("zyzzyva");
        assertThat(model.ids()).filteredOn(model.share(0)::isThin).containsExactly(THIN);
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aLoadedModelAnswersAsBefore(TopicMethod method) {
        TopicModel model = method.fit(CORPUS);
        model.save(folder.resolve("model"));
        TopicModel loaded = TopicModel.load(folder.resolve("model"));
        assertThat(loaded).hasToString(model.toString());
        assertThat(loaded.toTable()).isEqualTo(model.toTable());
        assertThat(loaded.provenance()).isEqualTo(model.provenance());
        assertThat(loaded.topTerms(1, 50)).isEqualTo(model.topTerms(1, 50));
        assertThat(loaded.infer("north3 east6").orElseThrow())
                .isEqualTo(model.infer("north3 east6").orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("methods")
    void entersMapsTheAtlasAndComparisons(TopicMethod method) {
        TopicModel model = method.fit(CORPUS);
        AreaVectors vectors = method.asEmbedder().fit(CORPUS);
        assertThat(vectors.ids()).isEqualTo(model.ids());
        assertThat(vectors.vector(THIN)[0]).isEqualTo((float) model.mixture(THIN)[0]);
        assertThat(vectors.provenance().method()).startsWith(method.description());

        String legend = String.join(" ", model.topTerms(0, 4).names());
        TopicPictures.map(model, AREAS, "Pies").save(folder.resolve("pies.svg"));
        assertThat(folder.resolve("pies.svg")).content().contains(legend);
        Atlas.of(AREAS, CORPUS, vectors).topics(model).save(folder.resolve("atlas.html"));
        assertThat(folder.resolve("atlas.html")).content().contains(legend);
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aSearchRanksItAndSkipsWhatCannotBeFitted(TopicMethod method) {
        TopicSearch search = TopicSearch.create()
                .units(TopicSearch.Units.WORDS)
                .methods(method)
                .components(3, 4);
        TopicRanking ranking = search.against("dialect").run("town", POSTS);
        assertThat(ranking.get(0).score()).isCloseTo(1, within(1e-9));
        assertThat(ranking.toTable().texts("method")).contains(method.description());
        assertThat(ranking.best().provenance().method())
                .startsWith(ranking.get(0).method().description());

        Posts threeTerms = Posts.of(IntStream.range(0, 8)
                .mapToObj(who -> Post.of(who < 4 ? "a b" : "c a").with("town", "t" + who / 2))
                .toList());
        assertThat(search.run("town", threeTerms).skipped().texts("method"))
                .containsExactly(method.components(4).description());
    }

    @ParameterizedTest
    @MethodSource("methods")
    void reportsItsProgressAndStopsWhenInterrupted(TopicMethod method) {
        List<Boolean> isDone = new ArrayList<>();
        Pipeline.create()
                .progress((task, done, total) -> isDone.add(done == total))
                .run(() -> method.fit(CORPUS));
        assertThat(isDone).startsWith(false).endsWith(true);

        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> method.fit(CORPUS)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
