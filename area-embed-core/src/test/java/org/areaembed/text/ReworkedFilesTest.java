package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that went through pandas, R or Excel after their tool wrote them. */
class ReworkedFilesTest {
    @TempDir
    Path folder;

    private FilePosts read(String content) throws IOException {
        return Posts.read(Files.writeString(folder.resolve("posts.txt"), content));
    }

    private Post postWith(String column, String cell) throws IOException {
        return read("body\t" + column + "\nhoi\t" + cell + "\n")
                .withoutQuoting()
                .first(1)
                .get(0);
    }

    private static String ids(LongFunction<Object> written) {
        return new Random(1)
                .longs(50, 1_200_000_000_000_000_000L, 1_800_000_000_000_000_000L)
                .mapToObj(id -> written.apply(id) + ",hoi\n")
                .collect(Collectors.joining("", "user_id,text\n", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id': 7, 'statuses_count': 1}",
                "{\"id\":\"7\"}",
                "{'id': None, 'acct': '7'}",
                "{'note': \"it's {'id': 1}\", 'at': datetime.date(2024, 1, 2), 'id': 7.0, 'roles': [{'id': 2}]}"
            })
    void anObjectGivesItsOwnId(String cell) throws IOException {
        assertThat(postWith("account", cell).author()).contains("7");
    }

    @Test
    void anObjectWithoutAnIdIsRefused() throws IOException {
        assertThatThrownBy(() -> postWith("user", "{'nick': 'anna'}"))
                .hasMessageContaining("whole object")
                .hasMessageNotContaining("anna");
        assertThat(postWith("user", "{anna}").author()).contains("{anna}");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            <a href="https://x.org/@ann" class="u-url mention">@<span>ann</span></a> hoi => <user> hoi
            <p>hoi &amp; du</p> => hoi & du
            ann.bsky.social, @a-b.bsky.social bsky.app/profile/ann.ch => <user>, <user> <url>
            u/annafake (/u/ann) u/a_1 u/ann\\_x => <user> (<user>) <user> <user>
            b'z\\xc3\\xa4me \\'$1\\'' => zäme '$1'
            """)
    void aPlainFileLosesItsHandlesAndEscapes(String written, String text) throws IOException {
        assertThat(postWith("text", written).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "and/or u/s u/oder u/someone menu/lists 900 U/min",
                "https://x.org/u/annafake",
                "#YES!",
                "b'day 'lol'",
                "<de>hoi</de>",
                "a <p> is a mention"
            })
    void anOrdinaryTextStays(String text) throws IOException {
        assertThat(postWith("text", text).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[deleted]", "[removed]", "#NAME?", "#WERT!"})
    void aPlaceholderIsNoTextAndNoAuthor(String cell) throws IOException {
        assertThat(postWith("author", cell).author()).isEmpty();
        assertThat(read("author,text\na," + cell).first(1).get(0).text()).isEmpty();
    }

    @Test
    void onlyATrueFlagMarksARetweet() throws IOException {
        assertThat(postWith("is_retweet", "TRUE").text()).isEqualTo("RT @user: hoi");
        assertThat(postWith("is_retweet", "FALSCH").text()).isEqualTo("hoi");
    }

    @Test
    void manyIdsShowThatTheyWereRounded() throws IOException {
        assertThatThrownBy(read(ids(id -> new BigDecimal((double) id)))::count).hasMessageContaining("were rounded");
        assertThatThrownBy(read(ids(id -> id / 10_000 * 10_000))::count).hasMessageContaining("were rounded");
        assertThatThrownBy(read(ids(id -> id / 100 * 100))::count).hasMessageContaining("were rounded");
    }

    @Test
    void idsThatMayBeRealAreRead() throws IOException {
        assertThat(read(ids(id -> id >> 12 << 12)).count()).isEqualTo(50);
        assertThat(read(ids(id -> 1234567890123456768L)).count()).isEqualTo(50);
        assertThat(read(ids(id -> id >> 8 << 8) + "1234567890123456789,hoi").count())
                .isEqualTo(51);
    }

    @Test
    void redditsGifIsNoText() throws IOException {
        assertThat(read("subreddit,body\ns,![gif](giphy|a1|downsized)hoi")
                        .first(1)
                        .get(0)
                        .text())
                .isEqualTo("hoi");
    }

    @Test
    void errorsNameTheMistake() throws IOException {
        assertThatThrownBy(read("\"a\"\t\"text\"\n1\t\"say \\\"hoi\\\"\"\n")::count)
                .hasMessageContaining("qmethod")
                .hasMessageNotContaining("withoutQuoting");
        assertThatThrownBy(() -> postWith("text", "gr<fc>ezi")).hasMessageContaining("R wrote as a byte");
        assertThatThrownBy(read("{\"words\": \"hoi\"}")::count)
                .hasMessageContaining("1 name, which is not")
                .hasMessageNotContaining("header");
        assertThatThrownBy(() -> Post.of("hoi").inArea(null)).hasMessageContaining("area id is null");
        assertThatThrownBy(() -> PostLayout.known("reddit"))
                .hasMessageContainingAll("Reddit comments", "Reddit submissions");
    }
}
