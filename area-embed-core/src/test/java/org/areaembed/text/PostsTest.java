package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.settings.Pipeline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostsTest {
    private static List<String> texts(Posts posts) {
        List<String> texts = new ArrayList<>();
        posts.forEach(post -> texts.add(post.text()));
        return texts;
    }

    private static Posts of(String... texts) {
        return Posts.of(List.of(texts), Post::of);
    }

    @Test
    void dropsHashtagsButNotNumbersLinksOrEntities() {
        assertThat(texts(of("a #tag", "we are #1", "http://x.org/a#b", "it&#x27;s", "#日本")
                        .withoutHashtags()))
                .containsExactly("we are #1", "http://x.org/a#b", "it&#x27;s");
    }

    @Test
    void dropsRetweetsWhereverTheyStart() {
        assertThat(texts(of("RT @a: hi", "lol rt @a hi", "smart @a", "RT this").withoutRetweets()))
                .containsExactly("smart @a", "RT this");
    }

    @Test
    void filtersWithStateStartAfreshOnEachPass() {
        Posts posts = Posts.of(List.of(
                        Post.of("hi").by("a"),
                        Post.of("hi ").by("a"),
                        Post.of("hi").by("b"),
                        Post.of("two").by("a"),
                        Post.of("three").by("a"),
                        Post.of("x"),
                        Post.of("y"),
                        Post.of("z"),
                        Post.of("z"),
                        Post.of("z").at(1, 1)))
                .withoutDuplicates()
                .atMostPerAuthor(2);
        assertThat(texts(posts))
                .containsExactly("hi", "hi", "two", "x", "y", "z", "z")
                .isEqualTo(texts(posts));
        assertThat(posts.filters().values()).hasSize(2).allMatch(PostFilter::hasState);
    }

    @Test
    void filtersAndTokenizersSurviveSerialization() throws Exception {
        PostFilter hashtags = copyOf(of().withoutHashtags().filters().get("has a hashtag"));
        assertThat(hashtags.hasState()).isFalse();
        assertThat(hashtags.keeps(Post.of("#no"))).isFalse();
        Tokenizer tokenizer = copyOf(Tokenizer.social().phrases("a b"));
        assertThat(tokenizer.tokenize("A b c")).containsExactly("a b", "c");
    }

    @Test
    void theFirstPostsAreFoundWithoutReadingTheRest() {
        Posts endless = Posts.of(
                () -> Stream.iterate(0, n -> n + 1).iterator(), (Integer n) -> Post.of(n % 2 == 0 ? "#no" : "n" + n));
        assertThat(endless.withoutHashtags().first(2)).extracting(Post::text).containsExactly("n1", "n3");
        assertThat(of("a", "b").first(5)).hasSize(2);
        assertThat(of("a b", "a c", "a d").concordance("a", 2).toTable().rowCount())
                .isEqualTo(2);
    }

    @Test
    void filtersReadFields() {
        Posts posts =
                Posts.of(List.of(Post.of("a").with("year", "2010"), Post.of("b").with("year", "2011")));
        assertThat(texts(posts.filter("old", post -> post.field("year").equals("2011"))))
                .containsExactly("b");
        assertThatThrownBy(() ->
                        posts.filter("old", post -> post.field("yr").isEmpty()).count())
                .hasMessageContaining("\"year\"");
    }

    @Test
    void concordanceShowsUsesFromAllOverTheSource() {
        Posts posts = Posts.of(
                IntStream.range(0, 1000).boxed().toList(), number -> Post.of("Say " + number + " You All, friend"));
        Concordance uses = posts.concordance("you all");
        assertThat(uses.uses()).isEqualTo(1000);
        double[] lines = uses.toTable().numbers("line");
        assertThat(lines).hasSize(20).isSorted();
        assertThat(lines[19]).isGreaterThan(500);
        assertThat(uses.toTableWithContext().texts("before").get(19)).isEqualTo("say " + (long) (lines[19] - 1));
        assertThat(uses.toTable().columnNames()).containsExactly("line", "word");
        assertThat(uses.toTableWithContext().texts("after")).hasSize(20).containsOnly("friend");
        assertThat(posts.concordance("you all", 20, Tokenizer.social().phrases("you all"), 1)
                        .toTable())
                .isNotEqualTo(uses.toTable());
    }

    @SuppressWarnings("unchecked")
    private static <T> T copyOf(T value) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    @Test
    void aLookAtTheStartOfAFileStopsBeforeItsBrokenEnd(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("posts.csv"), "text,author\n" + "hi,a\n".repeat(50_000) + "\"open");
        for (int threads : new int[] {1, 4}) {
            assertThat(Pipeline.create()
                            .threads(threads)
                            .get(() -> Posts.read(file).first(2)))
                    .extracting(Post::text)
                    .containsExactly("hi", "hi");
        }
        assertThatThrownBy(Posts.read(file)::count).hasMessageContaining("quote");
    }
}
