package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors end up in logs and bug reports, so none may quote a post. */
class DiscreetErrorsTest {
    private static final String TEXT = "zyzzyva 555-0142 at 12 Quincy Lane";
    private static final String[] SECRETS = {"zyzzyva", "555-0142", "Quincy", "hortensia", "47.3712", "98.5432"};

    @TempDir
    Path folder;

    private static String planted(String content) {
        return content.replace("TEXT", TEXT)
                .replace("WHO", "hortensia")
                .replace("LAT", "47.3712")
                .replace("LON", "98.5432")
                .replace('\'', '"')
                .replace('¶', '\n');
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), planted(content));
    }

    private static String traceOf(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    private static void assertFailsDiscreetly(ThrowingCallable call, String cause) {
        Throwable error = catchThrowable(call);
        assertThat(error).hasMessageContaining(cause);
        assertThat(traceOf(error)).doesNotContain(SECRETS);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '~', textBlock = """
            csv => WHO,LAT,LON,TEXT¶WHO,LAT,LON,TEXT => Is the header missing?
            csv => WHO,city,LAT,LON,TEXT¶ => Is the header missing?
            txt => TEXT¶TEXT => no column "text"
            csv => lat,lon,text¶TEXT,LAT,LON => line 2: coordinates are not numbers
            csv => lat,lon,text¶LON,LAT,TEXT => line 2: latitude beyond 90
            csv => lat,lon,text¶LAT,LON,TEXT,WHO => line 2: more fields
            csv => lat,lon,text¶LAT,LON,'TEXT'TEXT => line 2 has a stray or unclosed quote
            jsonl => {'text':TEXT} => line 1: not valid JSON
            jsonl => 'TEXT' => line 1: not a JSON object
            jsonl => {'WHO':{'said':'TEXT'},'TEXT':1,'lat':LAT,'lon':LON} => line 1: no field for the text
            json => [¶{'text':TEXT}] => a word stands outside quotes (line 2,
            json => [¶{'text':'a' 'TEXT'}] => unescaped quote (line 2,
            json => [¶{'text':'\\TEXT'}] => not doubled (line 2,
            json => [¶{'text':'TEXT => ends too early (line 2,
            json => [{'text':'a'}]¶TEXT => a word stands outside quotes (line 2,
            json => [{'text':'a'}]¶'TEXT' => more follows its array, on line 2
            csv.gz => TEXT => Cannot read
            csv.bz2 => TEXT => Cannot read
            zip => TEXT => does not end as a zip does
            """)
    void aMalformedFileOfPosts(String ending, String content, String cause) throws IOException {
        assertFailsDiscreetly(Posts.read(file("posts." + ending, content))::count, cause);
    }

    @Test
    void aTextFileThatIsNamedAsAnArchive() throws IOException {
        assertFailsDiscreetly(Posts.read(file("posts.tar", "ab" + "zyzzyva".repeat(200)))::count, "not a tar archive");
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "author,lat,lon,text¶WHO,LAT,LON,'TEXT'¶WHO,LAT,LON,TEXT¶",
                "{'text':'TEXT','user':{'id_str':'WHO'},'geo':{'coordinates':[LAT,LON]}}¶",
                "[¶{'author':'WHO','lat':LAT,'lon':LON,'text':'TEXT'}]"
            })
    void aFileThatLacksAnyOneCharacterOrItsStart(String content) throws IOException {
        String whole = planted(content);
        StringBuilder said = new StringBuilder();
        Posts.Sink reasons = new Posts.Sink() {
            @Override
            public void accept(Post post, long line) {}

            @Override
            public void drop(String reason, long line) {
                said.append(reason);
            }
        };
        for (int at = 0; at < whole.length(); at++) {
            for (String start : List.of("", whole.substring(0, at))) {
                Posts posts = Posts.read(file("posts.txt", start + whole.substring(at + 1)));
                Stream.ofNullable(catchThrowable(() -> posts.scan(reasons)))
                        .forEach(error -> said.append(traceOf(error)));
            }
        }
        assertThat(said).contains("Cannot read").doesNotContain(SECRETS);
    }

    @Test
    void anUnknownFieldOrKey() throws IOException {
        Posts headless = Posts.read(file("a.csv", "WHO,LAT,LON,message¶WHO,LAT,LON,TEXT"));
        assertFailsDiscreetly(() -> headless.forEach(post -> post.field("lang")), "no field \"lang\"");
        FilePosts keyed = Posts.read(file("b.jsonl", "{'text':'a','lat':1,'lon':2,'likes':{'WHO':1}}"));
        assertFailsDiscreetly(keyed.authorColumn("who")::count, "no column \"who\"");
    }

    @Test
    void aPointOutOfRange() {
        assertFailsDiscreetly(() -> Post.of(TEXT).at(98.5432, 47.3712), "swapped");
        assertFailsDiscreetly(() -> new Place(47.3712, 98.5432, 47, 99), "south and north");
    }

    @Test
    void aTableOfPeople() throws IOException {
        Path headless = file("a.csv", "WHO,LAT,LON,TEXT¶WHO,LAT,LON,TEXT");
        assertFailsDiscreetly(() -> AreaTable.read(headless, "author"), "no column \"author\"");
        assertFailsDiscreetly(() -> Gazetteer.read(headless), "no column \"city\"");
        Path twice = file("b.csv", "author,age¶WHO,1¶WHO,2");
        assertFailsDiscreetly(() -> AreaTable.read(twice, "author"), "again on line 3");

        Path shifted = file("c.csv", "author,age,text¶WHO,TEXT,20");
        AreaTable grouped = AreaTable.groupedBy("author", Posts.read(shifted), "age");
        assertFailsDiscreetly(() -> AreaTable.read(shifted, "author").column("age"), "on line 2 that is not a number");
        assertFailsDiscreetly(() -> grouped.column("age"), "for ids().get(0) that is not a number");
        AreaGraph counties = AreaGraph.of(List.of("48001"), List.of(new GeoPoint(0, 0)));
        assertFailsDiscreetly(() -> grouped.labels("age", counties), "\"AAAAAAAAA\" and the areas' like \"99999\"");
    }
}
