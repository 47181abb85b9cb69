package org.areaembed.topics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.Fixtures;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TopicModelTest {
    private static final List<String> DIALECTS = List.of("north", "east", "west");
    private static final Posts INTERVIEWS =
            Posts.of(IntStream.range(0, 60).mapToObj(TopicModelTest::interview).toList());
    private static final Corpus SPEAKERS = Corpus.groupedBy("speaker", INTERVIEWS, Tokenizer.words());
    private static final AreaTable TABLE =
            AreaTable.groupedBy("speaker", INTERVIEWS, "dialect", "transcriber", "gender");

    @TempDir
    Path folder;

    static Stream<TopicMethod> methods() {
        return Stream.of(Nmf.create(), Lda.create());
    }

    /** Each dialect has its own form of a third of the words, and one transcriber spells a sixth of them his own way. */
    private static Post interview(int speaker) {
        Random random = new Random(speaker * 7919L);
        String transcriber = speaker % 4 == 0 ? "odd" : "usual";
        String text = random.ints(400, 0, 90)
                .mapToObj(word -> (word % 3 == 0
                                ? DIALECTS.get(speaker % 3)
                                : word % 6 == 1 && transcriber.equals("odd") ? "qq" : "w")
                        + word)
                .collect(Collectors.joining(" "));
        return Post.of(speaker == 59 ? "unique" : text)
                .at(60, speaker % 3)
                .with("speaker", "s" + speaker)
                .with("dialect", DIALECTS.get(speaker % 3))
                .with("transcriber", transcriber)
                .with("gender", random.nextBoolean() ? "f" : "m");
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsPlantedDialectsTheirTermsAndTheMixtureOfNewText(TopicMethod method) {
        TopicModel model = method.fit(SPEAKERS);
        assertThat(model.agreementWith(TABLE.labels("dialect", SPEAKERS.graph()))
                        .vMeasure())
                .isCloseTo(1, within(1e-9));
        assertThat(model.topTerms(model.dominant("s0"), 8).names()).allMatch(term -> term.startsWith("north"));
        assertThat(model.infer(interview(1).text()).orElseThrow()).containsExactly(model.mixture("s1"), within(0.01));
        double[] mixed =
                model.infer(interview(1).text() + " " + interview(2).text()).orElseThrow();
        assertThat(mixed[model.dominant("s0")]).isLessThan(0.1);
        assertThat(mixed[model.dominant("s1")]).isBetween(0.35, 0.65);
        assertThat(model.has("s59")).isFalse();
        assertThat(model.infer("unique")).isEmpty();
        assertThat(method.asEmbedder().fit(SPEAKERS).ids()).isEqualTo(model.ids());
    }

    @Tag("slow")
    @Test
    void threadsNeverChangeTheBitsAndMoreStartsNeverRaiseThePerplexity() {
        assertThat(Nmf.create().threads(1).fit(SPEAKERS).mixtures)
                .isDeepEqualTo(Nmf.create().threads(4).fit(SPEAKERS).mixtures);
        Lda lda = Lda.create().components(6);
        assertThat(lda.threads(1).fit(SPEAKERS).mixtures)
                .isDeepEqualTo(lda.threads(4).fit(SPEAKERS).mixtures);
        assertThat(IntStream.of(6, 3, 1)
                        .mapToDouble(starts -> lda.starts(starts).fit(SPEAKERS).loss())
                        .toArray())
                .isSorted();
        // Each speaker draws evenly from 90 words.
        assertThat(Lda.create().components(4).fit(SPEAKERS).loss()).isBetween(90.0, 110.0);
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aLoadedModelAnswersAsBefore(TopicMethod method) throws Exception {
        TopicModel model = method.fit(SPEAKERS);
        model.save(folder.resolve("model"));

        TopicModel loaded = TopicModel.load(folder.resolve("model"));
        assertThat(loaded).hasToString(model.toString());
        assertThat(loaded.infer("north3 east6").orElseThrow())
                .isEqualTo(model.infer("north3 east6").orElseThrow());
        for (int version = 1; version <= 3; version++) {
            TopicModel old = TopicModel.load(Fixtures.resource(
                    "/format-" + version + "/small." + Text.nameOf(method).toLowerCase(Locale.ROOT)));
            assertThat(old.infer(interview(1).text()).orElseThrow()[old.dominant("s1")])
                    .isGreaterThan(0.8);
        }
    }

    @Test
    void aUsersWeightsAreCheckedCopiedAndFoldedIn() {
        Posts posts = Posts.of(IntStream.range(0, 4)
                .mapToObj(who -> Post.of("a a b c").with("who", "s" + who))
                .toList());
        Documents documents = Documents.of(Corpus.groupedBy("who", posts, Tokenizer.words()), 2);
        assertThat(documents.terms()).containsExactly("a", "b", "c");
        assertThat(documents.termsOf(3)).containsExactly(0, 1, 2);
        assertThat(documents.countsOf(3)).containsExactly(2, 1, 1);

        double[][] byTerm = {{5, 0, 0}, {0, 5, 0}, {0, 0, 0}};
        double[][] byDocument = {{1, 3, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 0}};
        TopicModel model = TopicModel.of(documents, "own", byTerm, byDocument, 0);
        byTerm[0][0] = -1;
        assertThat(model.termWeights(0)).containsExactly(5, 0, 0);
        assertThat(model.mixture("s0")).containsExactly(0.25, 0.75, 0);
        assertThat(model.has("s3")).isFalse();
        assertThat(model.componentTable().numbers("dominant_in")).containsExactly(1, 2, 0);

        assertThat(model.infer("a a b").orElseThrow())
                .containsExactly(new double[] {2 / 3.0, 1 / 3.0, 0}, within(1e-9));
        assertThat(model.infer("c")).isEmpty();

        assertThatThrownBy(() -> TopicModel.of(documents, "own", byTerm, byDocument, 0))
                .hasMessage("termWeights must have 3 rows of 3 finite numbers, none of them negative");
        assertThatThrownBy(() -> TopicModel.of(documents, "own", new double[2][3], byDocument, 0))
                .hasMessageContaining("documentWeights must have 4 rows of 2");
    }

    @Test
    void whatIsMadeFromAModelSaysWhichModelAndWhichLabels() {
        TopicModel model = Nmf.create().components(4).seed(7).fit(SPEAKERS);
        Provenance made =
                model.agreementWith(TABLE.labels("dialect", model.graph())).provenance();
        assertThat(made.method()).startsWith(model.provenance().method() + ".then(Agreement(");
        assertThat(made.input()).isEqualTo(SPEAKERS.fingerprint());
        assertThat(made)
                .isNotEqualTo(model.agreementWith(TABLE.labels("gender", model.graph()))
                        .provenance());
        assertThat(model.share(1).provenance().method()).endsWith("share(1))");
        assertThat(model.topTerms(2, 5).provenance().method()).endsWith("topTerms(2))");
    }

    @Test
    void theConfoundCheckFlagsTheTranscriberAndNotGender() {
        TopicModel model = Nmf.create().components(4).fit(SPEAKERS);
        Confounds confounds = model.confounds(TABLE, "dialect", "gender", "transcriber");
        assertThat(confounds.flagged().texts("field")).containsOnly("transcriber");
        assertThat(confounds.toTable().texts("highest").get(0)).isEqualTo("odd");
        assertThat(model.topTerms((int) confounds.toTable().numbers("component")[0], 5)
                        .names())
                .allMatch(term -> term.startsWith("qq"));
        assertThat(confounds.toTable().texts("flagged")).startsWith("TRUE").endsWith("FALSE");
        assertThat(model.confounds(TABLE, "dialect", List.of("gender", "transcriber"), 2)
                        .toTable()
                        .numbers("p"))
                .isNotEqualTo(confounds.toTable().numbers("p"));
        assertThat(model.confounds(TABLE, "dialect", "dialect").flagged().rowCount())
                .isZero();
    }

    @Tag("slow")
    @Test
    void theSearchPrefersThreeComponentsWithOrWithoutLabels() {
        List<Long> steps = new ArrayList<>();
        TopicSearch search = TopicSearch.create()
                .units(TopicSearch.Units.WORDS, TopicSearch.Units.MORPHS)
                .components(3, 6);
        TopicRanking scored = search.against("dialect")
                .progress((task, done, total) -> {
                    if (task.equals("Fitting models")) {
                        steps.add(done);
                    }
                })
                .run("speaker", INTERVIEWS);
        assertThat(scored).hasSize(16).first().matches(best -> best.score() > 0.999 && best.used() == 3);
        assertThat(steps).hasSize(17).isSorted();
        assertThat(scored.toString()).contains("expected_completeness").contains(scored.caveats());
        assertThat(scored.toTable().numbers("completeness")[0])
                .isEqualTo(scored.get(0).score());
        assertThat(scored.best().provenance().method())
                .startsWith(scored.get(0).method().toString());
        TopicRanking blind = search.methods(Nmf.create()).run("speaker", INTERVIEWS);
        assertThat(blind.get(0).used()).isEqualTo(3);
        assertThat(blind.get(0).stability())
                .isGreaterThan(blind.get(blind.size() - 1).stability());
        assertThat(search.methods(Nmf.create())
                        .seed(2)
                        .run("speaker", INTERVIEWS)
                        .toTable()
                        .numbers("stability"))
                .isNotEqualTo(blind.toTable().numbers("stability"));
        assertThat(search.seed(2).toString()).doesNotContain("seed=1");
    }

    @Test
    void aDocumentThatNoComponentFitsHasNoMixtureAndASearchSkipsWhatCannotBeFitted() {
        List<String> texts = List.of("a b c", "a b c", "a b c", "x y z", "x y z", "x y z", "p q", "p q", "p q");
        Posts posts = Posts.of(IntStream.range(0, 9)
                .mapToObj(who -> Post.of(texts.get(who)).with("who", "s" + Math.min(7, who)))
                .toList());
        TopicModel model = Nmf.create().components(2).fit(Corpus.groupedBy("who", posts, Tokenizer.words()));
        assertThat(model.ids()).hasSize(6);
        assertThat(model.infer("p q")).isEmpty();
        assertThat(model.topTerms(model.dominant("s0"), 9).names()).containsExactlyInAnyOrder("a", "b", "c");
        Posts few = Posts.of(IntStream.range(0, 8)
                .mapToObj(who -> Post.of(who < 4 ? "a b" : "c a").with("who", "s" + who / 2))
                .toList());
        TopicRanking ranking = TopicSearch.create()
                .units(TopicSearch.Units.WORDS)
                .components(3, 4)
                .run("who", few);
        assertThat(ranking).hasSize(2);
        assertThat(ranking.toString()).contains("Not fitted on words: 4 components");
        assertThat(ranking.skipped().texts("reason")).hasSize(2).allMatch(reason -> reason.startsWith("4 components"));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void oneTravelerMakesNoComponentAndAreasOfFewAuthorsAreThin(TopicMethod method) {
        List<Post> posts = new ArrayList<>();
        IntStream.range(0, 59)
                .forEach(who -> posts.add(
                        Fixtures.post(who % 21, "p" + who, interview(who).text())));
        IntStream.range(0, 300)
                .forEach(post -> posts.add(Fixtures.post(post % 6, "rover", "w2 w5 ".repeat(50) + post)));
        TopicModel model = method.fit(Fixtures.corpus(21, posts));
        assertThat(model.agreementWith(model.ids().stream()
                                .collect(Collectors.toMap(id -> id, id -> Integer.parseInt(id) % 3)))
                        .vMeasure())
                .isCloseTo(1, within(1e-9));
        model.save(folder.resolve("model"));
        assertThat(model.ids())
                .filteredOn(TopicModel.load(folder.resolve("model")).share(0)::isThin)
                .containsExactly("17", "18", "19", "20");
    }

    @Test
    void severalDocumentsOfOneAuthorAreOnePerson() {
        List<Post> posts = IntStream.range(0, 12)
                .mapToObj(area -> Fixtures.post(
                        area, "a" + Math.max(3, area), area < 4 ? "eg veit secret" : area < 8 ? "eg veit" : "jeg vet"))
                .toList();
        TopicModel model = Nmf.create().components(2).fit(Fixtures.corpus(12, posts));
        assertThat(model.topTerms(model.dominant("0"), 10).toString())
                .contains("veit")
                .doesNotContain("secret");
    }

    @Test
    void aWordOfOneAuthorInManyAreasIsNoTerm() {
        List<Post> posts = new ArrayList<>();
        for (int post = 0; post < 72; post++) {
            posts.add(Fixtures.post(post % 24, "a" + post, post % 2 == 0 ? "eg veit" : "jeg vet"));
            posts.add(Fixtures.post(post % 3, "loner", "secret 555-123-4567"));
        }
        TopicModel model = Nmf.create().fit(Fixtures.corpus(24, posts));
        assertThat(model.toString()).contains("veit").doesNotContain("secret");
        assertThat(model.terms()).containsExactly("eg", "jeg", "veit", "vet");
    }

    @Test
    void groupsNeedNoPointsAndAccountForEveryPost() {
        Posts posts = Posts.of(List.of(
                Post.of("a b").with("who", "01"),
                Post.of("a").with("who", "1").at(1, 2),
                Post.of("b").with("who", "01"),
                Post.of("c").with("who", "")));
        Corpus corpus = Corpus.groupedBy("who", posts, Tokenizer.words());
        assertThat(corpus.counts("b")).containsExactly(2, 0);
        assertThat(corpus.graph().points()).containsExactly(GeoPoint.NOWHERE, new GeoPoint(1.05, 2.05));
        assertThat(corpus.report().dropped()).singleElement().hasToString("no who: 1 row (line 4)");
        assertThatThrownBy(() -> Nmf.create().fit(corpus)).hasMessageContaining("3 components need as many documents");
    }
}
