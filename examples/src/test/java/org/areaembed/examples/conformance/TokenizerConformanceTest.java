package org.areaembed.examples.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.areaembed.corpus.Corpus;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.examples.extensions.StemmingTokenizer;
import org.areaembed.geo.Areas;
import org.areaembed.sample.Sample;
import org.areaembed.text.Concordance;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every tokenizer must be able to do, the library's own and a user's alike. */
class TokenizerConformanceTest {
    private static final Sample SAMPLE = Sample.create().postCount(300);
    private static final Areas AREAS = SAMPLE.areas();
    private static final List<Post> POSTS = posts();
    private static final List<String> TEXTS =
            List.of("", " ", "Cold pop, please!", "Grüezi 😂 a\nb", "@bob 212-555-0142");

    @TempDir
    Path folder;

    static Stream<Tokenizer> wholeWords() {
        Tokenizer bySpaces = text -> List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));
        return Stream.of(
                Tokenizer.social(),
                Tokenizer.social()
                        .language(Locale.GERMAN)
                        .keepingMentions()
                        .keepingLinks()
                        .phrases("you all"),
                Tokenizer.words(),
                Tokenizer.words().foldingAccents().phrases("you all"),
                Tokenizer.social().splittingElisions().phrases("l'aigua viva"),
                Tokenizer.social().mappingText("no ß", text -> text.replace("ß", "ss")),
                Tokenizer.words().mappingEachToken("no ü", token -> token.replace('ü', 'u')),
                bySpaces,
                new StemmingTokenizer("ing", "s"),
                new StemmingTokenizer("ing", "s").phrases("you all"));
    }

    static Stream<Tokenizer> pieces() {
        return Stream.of(
                Tokenizer.words().keepingCase().characterNgrams(3),
                Tokenizer.words().wordNgrams(2),
                Tokenizer.words().readingSampa().splittingElisions().characterNgrams(2),
                Tokenizer.words().segmentedBy(Morfessor.create().fit(List.of("soda", "sodas", "pop", "pops", "cold"))));
    }

    static Stream<Tokenizer> all() {
        return Stream.concat(wholeWords(), pieces());
    }

    @ParameterizedTest
    @MethodSource("all")
    void givesTheSameTokensInEveryWayAndAfterATripToAnExecutor(Tokenizer tokenizer) {
        Tokenizer sent = SerializationUtils.clone(tokenizer);
        for (String text : TEXTS) {
            List<String> handed = new ArrayList<>();
            tokenizer.forEachToken(text, (whole, start, end) -> handed.add(whole.substring(start, end)));
            assertThat(tokenizer.tokenize(text)).isEqualTo(handed).isEqualTo(sent.tokenize(text));
        }
        assertThat(sent.description()).isEqualTo(tokenizer.description());
        assertThat(sent.phrases()).isEqualTo(tokenizer.phrases());
    }

    @ParameterizedTest
    @MethodSource("all")
    void corporaAreSavedLoadedAndMerged(Tokenizer tokenizer) {
        Corpus whole = count(POSTS, tokenizer);
        assertThat(whole.tokenCount())
                .isEqualTo(POSTS.stream()
                        .mapToLong(post -> tokenizer.tokenize(post.text()).size())
                        .sum());
        count(POSTS.subList(0, 50), tokenizer).saveForMerging(file());
        Corpus rest = count(POSTS.subList(50, POSTS.size()), tokenizer);
        assertThat(Corpus.load(file(), tokenizer).merge(rest)).isEqualTo(whole);
        assertThat(Corpus.load(file()).merge(rest)).isEqualTo(whole);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("all")
    void anotherTokenizerIsRefused(Tokenizer tokenizer) {
        Corpus corpus = count(POSTS, tokenizer);
        corpus.save(file());
        Tokenizer nearly = text -> tokenizer.tokenize(text.replace("soda", "pop"));
        Stream<Tokenizer> others = all().filter(other ->
                !(other.description() + other.phrases()).equals(tokenizer.description() + tokenizer.phrases()));
        assertThat(Stream.concat(others, Stream.of(nearly)))
                .hasSize((int) all().count())
                .allSatisfy(other -> {
                    assertThatThrownBy(() -> Corpus.load(file(), other)).hasMessageContaining("was counted with");
                    assertThatThrownBy(() -> corpus.merge(count(POSTS.subList(0, 5), other)))
                            .hasMessageContaining("different tokenizers");
                });
    }

    @ParameterizedTest
    @MethodSource("all")
    void modelsAreSavedAndLoaded(Tokenizer tokenizer) {
        TopicModel topics = Nmf.create().components(2).fit(count(POSTS, tokenizer));
        topics.save(file());
        assertThat(TopicModel.load(file(), tokenizer).infer("a cold soda").orElseThrow())
                .isEqualTo(topics.infer("a cold soda").orElseThrow());

        Areas halved = AREAS.withProperty("a", id -> "50").withProperty("b", id -> "50");
        DemographicModel model = DemographicTrainer.create()
                .sweeps(2)
                .fit(DemographicPosts.of(AREAS.place(Posts.of(POSTS)), tokenizer, halved.table(), "a", "b"));
        model.save(file());
        assertThat(DemographicModel.load(file(), tokenizer).infer("a cold soda").orElseThrow())
                .isEqualTo(model.infer("a cold soda").orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("wholeWords")
    void wordsAndPhrasesAreCountedShownAndRemoved(Tokenizer tokenizer) {
        Tokenizer joining = tokenizer.phrases("Cold Pop");
        count(POSTS, joining).saveForMerging(file());
        Corpus corpus = Corpus.load(file(), joining);
        assertThat(joining.phrases()).contains("cold pop").containsAll(tokenizer.phrases());
        assertThat(List.of(corpus.count("COLD pop"), corpus.count("cold"), corpus.count("Soda")))
                .containsExactly(60L, 60L, 60L);
        assertThat(corpus.without("cold pop", "Soda").tokenCount()).isEqualTo(corpus.tokenCount() - 120);
        assertThatThrownBy(() -> corpus.count("cold soda")).hasMessageContaining("phrases(");

        Concordance uses = Posts.of(POSTS).concordance("Cold pop", 5, joining);
        assertThat(uses.uses()).isEqualTo(60);
        assertThat(uses.toTableWithContext().texts("after")).hasSize(5).containsOnly("for me");
    }

    @ParameterizedTest
    @MethodSource("pieces")
    void piecesOfWordsRefuseWhatNeedsWholeOnes(Tokenizer tokenizer) {
        assertThatThrownBy(() -> count(POSTS, tokenizer).without("soda")).hasMessageContaining("into pieces");
        assertThatThrownBy(() -> tokenizer.phrases("cold pop")).hasMessageContaining("keeps words whole");
    }

    private Path file() {
        return folder.resolve("saved");
    }

    private static Corpus count(List<Post> posts, Tokenizer tokenizer) {
        return AREAS.collect(Posts.of(posts), tokenizer);
    }

    /** In twelve areas, of which every other says soda. No two posts are copies of each other. */
    private static List<Post> posts() {
        return IntStream.range(0, 120)
                .mapToObj(
                        post -> Post.of("post " + post + (post % 2 == 0 ? " a cold soda now" : " one cold pop for me"))
                                .inArea(AREAS.ids().get(post % 12))
                                .by("author" + post))
                .toList();
    }
}
