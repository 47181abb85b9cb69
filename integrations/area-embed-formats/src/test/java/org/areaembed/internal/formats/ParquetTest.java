package org.areaembed.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.areaembed.internal.formats.Samples.posts;
import static org.areaembed.internal.formats.Samples.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.internal.io.Tables;
import org.areaembed.text.FilePosts;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetTest {
    @Test
    void theUsualCallReadsPosts() {
        assertThat(posts(resource("cases/posts.parquet")))
                .map(Post::toString)
                .containsExactly("\"soda please\" at 47.5, 8.5", "\"pop please\" at 47.5, 9.5");
    }

    @Test
    void givesEachTypeAsText() {
        assertThat(firstRow("types"))
                .containsExactly(
                        "id=a",
                        "long=1234567890123456789",
                        "unsigned=18446744073709551615",
                        "unsigned32=4294967295",
                        "whole=1001",
                        "rounded=1.2345678901234568E+18",
                        "tiny=0.00001",
                        "nan=",
                        "null=",
                        "flag=true",
                        "decimal=12.5",
                        "date=2015-03-01",
                        "time=12:30:00",
                        "local=2015-03-01T12:30:00",
                        "utc=2015-03-01T12:30:00Z",
                        "uuid=00000000-0000-0000-0000-000000000001",
                        "digest=0cc175b9c0f1b6a831c399e269772661",
                        "point=POINT (8.5 47.5)",
                        "category=x",
                        "group.name=n",
                        "group.inner.value=1",
                        "list.0=8.5",
                        "list.1=",
                        "list.2=47.5",
                        "list.3=");
        assertThat(firstRow("int96")).containsExactly("id=a", "utc=2015-03-01T12:30:00Z");
    }

    @Test
    void datesAndTimestampsDateThePosts() {
        FilePosts typed =
                Posts.read(resource("formats/types.parquet")).textColumn("id").pointColumn("point");
        FilePosts legacy = Posts.read(resource("formats/int96.parquet")).textColumn("id");
        assertThat(List.of(typed, typed.dateColumn("local"), typed.dateColumn("utc"), legacy.dateColumn("utc")))
                .allSatisfy(posts -> assertThat(posts.first(1).get(0).date()).contains(LocalDate.of(2015, 3, 1)));
    }

    @Test
    void nestedColumnsAreAsInJson() {
        Path file = resource("formats/nested.parquet");
        List<String> records = Tables.read(
                file, UTF_8, "", names -> 0, table -> List.of("" + table.nextRecord(), "" + table.nextRecord()));

        assertThat(records)
                .map(record -> record.replace('"', '\''))
                .containsExactly(
                        "{'text':'soda','user':{'id':7},'boxes':[[1,2],[]],'links':[{'url':'u'},null],'extra':{'lang':'gsw'}}",
                        "{'text':'pop','links':[]}");
        assertThat(posts(file)).map(post -> post.field("extra.lang")).containsExactly("gsw", "");
    }

    @Test
    void aFolderOfPartsIsOneTable(@TempDir Path folder) throws IOException {
        for (String place : List.of("New%20York", "a+b")) {
            Path part = Files.createDirectory(folder.resolve("place=" + place)).resolve("part-0.parquet");
            Files.copy(resource("formats/int96.parquet"), part);
        }
        Files.createFile(folder.resolve("_SUCCESS"));

        assertThat(AreaTable.read(folder, "place").ids()).containsExactly("New York", "a+b");
        Files.copy(resource("formats/types.parquet"), folder.resolve("z.parquet"));
        assertThatThrownBy(() -> AreaTable.read(folder, "place")).hasMessageContaining("same columns");
    }

    private static List<String> firstRow(String name) {
        return Tables.read(resource("formats/" + name + ".parquet"), UTF_8, "", names -> 0, table -> {
            List<String> row = table.next();
            return IntStream.range(0, row.size())
                    .mapToObj(column -> table.header().get(column) + "=" + row.get(column))
                    .toList();
        });
    }
}
