package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.Fixtures;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.Test;

class CorpusTest {
    private static final List<Post> POSTS = List.of(
            post(0, "ann", "Soda soda pop @bob"),
            post(0, "bob", "soda"),
            post(0, "ann", "pop"),
            post(1, "a", "pop"),
            post(1, "b", "pop"),
            post(1, "c", "pop"),
            post(1, "d", "pop you all"),
            post(2, "", "soda"));

    private final Corpus corpus = Fixtures.corpus(4, POSTS);

    @Test
    void countsWordsPostsAndAuthors() {
        assertThat(corpus.vocabulary()).containsExactly("<user>", "all", "pop", "soda", "you");
        assertThat(corpus.counts("SODA")).containsExactly(3, 0, 1, 0);
        assertThat(corpus.count("0", "Pop!")).isEqualTo(2);
        assertThat(corpus.count("0", "tonic")).isZero();
        assertThat(corpus.postCount("1")).isEqualTo(4);
        assertThat(corpus.authorCount("1")).hasValue(4);
        assertThat(corpus.authorCount("0", "pop")).hasValue(1);
        assertThat(corpus.authorCount("0", "soda")).hasValue(2);
        assertThat(corpus.authorCount("1", "pop")).hasValue(Privacy.FEWEST_PEOPLE);
        assertThat(corpus.authorCount("2")).isEmpty();
        assertThat(corpus.authorCount("3")).hasValue(0);
    }

    @Test
    void whatWasNeverCountedIsAnErrorAndNotZero() {
        assertThatThrownBy(() -> corpus.count("1", "you all")).hasMessageContainingAll("never counted", "phrases");
        assertThatThrownBy(() -> corpus.count("0", "@bob")).hasMessageContaining("keepingMentions");
        assertThatThrownBy(() -> corpus.postCount("11")).hasMessageContaining("The nearest: \"1\"");
        Corpus withPhrases = Fixtures.place(Fixtures.chain(4), Posts.of(POSTS))
                .collect(Tokenizer.social().phrases("you all", "you guys"));
        assertThat(withPhrases.count("1", "You All")).isEqualTo(1);
        assertThat(withPhrases.count("1", "you guys")).isZero();
    }

    @Test
    void withoutRemovesWordsAndRecordsThem() {
        Corpus less = corpus.without("POP", "tonic");
        assertThat(less.removedWords()).containsExactly("pop", "tonic");
        assertThat(less.vocabulary()).doesNotContain("pop");
        assertThat(less.counts("soda")).isEqualTo(corpus.counts("soda"));
        assertThat(less.authorCount("0", "soda")).hasValue(2);
        assertThat(less.tokenize("Pop or soda")).containsExactly("or", "soda");
        assertThat(less.fingerprint()).isNotEqualTo(corpus.fingerprint());
    }

    @Test
    void withoutRefusesPiecesOfWords() {
        class Letters implements Tokenizer {
            @Override
            public List<String> tokenize(String text) {
                return text.chars().mapToObj(Character::toString).toList();
            }

            @Override
            public boolean keepsWordsWhole() {
                return false;
            }
        }
        Corpus letters = Fixtures.place(Fixtures.chain(4), Posts.of(POSTS)).collect(new Letters());
        assertThatThrownBy(() -> letters.without("a")).hasMessageContaining("cannot be removed");
    }

    @Property(seed = "4", tries = 40)
    void shardsMergeIntoTheWholeAndMatchAPlainCount(@ForAll long seed) {
        Random random = new Random(seed);
        List<Post> posts = new ArrayList<>();
        for (int count = 3 + random.nextInt(1500); count > 0; count--) {
            String text = random.ints(1 + random.nextInt(9), 0, 700)
                    .mapToObj(word -> List.of("w", "я", "longerword").get(word % 3) + word)
                    .collect(Collectors.joining(" "));
            posts.add(post(random.nextInt(2), random.nextInt(9) == 0 ? "" : "a" + random.nextInt(8), text));
        }
        Corpus whole = Fixtures.corpus(3, posts);
        int third = posts.size() / 3;
        Corpus merged = Fixtures.corpus(3, posts.subList(third, 2 * third))
                .merge(Fixtures.corpus(3, posts.subList(2 * third, posts.size())))
                .merge(Fixtures.corpus(3, posts.subList(0, third)));
        assertThat(merged).isEqualTo(whole).hasSameHashCodeAs(whole);
        assertThat(merged.fingerprint()).isEqualTo(whole.fingerprint());

        Map<String, List<Optional<String>>> uses = new HashMap<>();
        posts.stream()
                .filter(post -> post.location().orElseThrow().longitude() == 1)
                .forEach(post -> List.of(post.text().split(" "))
                        .forEach(word -> uses.computeIfAbsent(word, key -> new ArrayList<>())
                                .add(post.author())));
        assertThat(whole.row("1").size()).isEqualTo(uses.size());
        uses.forEach((word, authors) -> {
            assertThat(whole.count("1", word)).isEqualTo(authors.size());
            assertThat((long) whole.authorCount("1", word).orElse(0))
                    .isEqualTo(Math.min(
                            3,
                            authors.stream()
                                    .flatMap(Optional::stream)
                                    .distinct()
                                    .count()));
        });
    }

    @Test
    void aShardMayHaveNoPostInAnyArea() {
        Corpus nothing = Fixtures.place(Fixtures.chain(4), Posts.of(List.of(Post.of("nowhere"))))
                .collectShard(Tokenizer.social());
        Corpus merged = Corpus.mergeAll(List.of(nothing, corpus, nothing));
        assertThat(merged).isEqualTo(corpus);
        assertThat(merged.report().rowsRead()).isEqualTo(corpus.report().rowsRead() + 2);
    }

    @Test
    void mergeRefusesOtherAreasTokenizersAndRemovals() {
        PlacedPosts placed = Fixtures.place(Fixtures.chain(4), Posts.of(POSTS));
        assertThatThrownBy(() -> corpus.merge(Fixtures.corpus(5, POSTS))).hasMessageContaining("different areas");
        assertThatThrownBy(() -> corpus.merge(placed.collect(Tokenizer.social().phrases("a b"))))
                .hasMessageContaining("different tokenizers");
        assertThatThrownBy(() ->
                        placed.collect(text -> List.of(text)).merge(placed.collect(text -> List.of(text.split(" ")))))
                .hasMessageContaining("different tokenizers");
        assertThatThrownBy(() -> corpus.merge(corpus.without("pop"))).hasMessageContaining("removed");
    }

    @Test
    void characteristicWordsNeedThreeAuthorsAndNameNobody() {
        List<Post> posts = new ArrayList<>();
        for (int author = 0; author < 6; author++) {
            posts.add(
                    post(0, "a" + author, "the day wicked wicked @celebrity http://x.org/a 555-123-4567 own" + author));
            posts.add(post(0, "a" + author % 2, "the private private private"));
            posts.add(post(
                    1, "b" + author, "the day the day the day the day the very good good" + " the".repeat(author)));
        }
        Corpus named = Fixtures.place(Fixtures.chain(2), Posts.of(posts))
                .collect(Tokenizer.social().keepingMentions().keepingLinks());
        assertThat(named.characteristicWords("0", 10).names()).containsExactly("wicked");
    }

    @Test
    void oneSignedPostDoesNotMakeAnAreasAuthorsKnown() {
        List<Post> posts = new ArrayList<>(Collections.nCopies(20, post(0, "", "the wicked")));
        posts.addAll(List.of(post(0, "ann", "the"), post(1, "bob", "the the the very")));
        Corpus mixed = Fixtures.corpus(2, posts);
        assertThat(mixed.authorCount("0", "wicked")).isEmpty();
        assertThat(mixed.characteristicWords("0", 5).names()).containsExactly("wicked");
        assertThat(mixed.report().coverage().wellSupportedAreas()).containsExactly("0");
    }

    @Test
    void aFailingTokenizerReachesTheCaller() {
        assertThatThrownBy(() ->
                        Fixtures.place(Fixtures.chain(4), Posts.of(POSTS)).collect(text -> List.of(text.substring(5))))
                .isInstanceOf(StringIndexOutOfBoundsException.class);
    }
}
