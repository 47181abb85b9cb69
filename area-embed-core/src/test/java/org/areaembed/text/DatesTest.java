package org.areaembed.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    private static final LocalDate CUT = LocalDate.of(2015, 1, 1);
    private static final ZoneId CHICAGO = ZoneId.of("America/Chicago");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2015-03-04",
                " 2015/3/4 ",
                "2015.03.04",
                "20150304",
                "20150304023000",
                "2015-03-04 02:30",
                "2015-03-04T23:30:00.123456",
                "2015-03-04 2:30:00 PM",
                "2015-03-04 02:30:00 CET",
                "4 March 2015",
                "04-Mar-2015",
                "04,March,2015",
                "Wednesday, March 4th, 2015 at 2:30 am",
                "Mar. 4, 2015",
                "Wed Mar  4 02:30:00 2015",
                "04MAR2015:02:30:00",
                "4th of March 2015",
                "2015年3月4日 2:30",
                "2015. 03. 04. 02:30",
                "2015:03:04 02:30:00",
                "2:30 AM - 4 Mar 2015",
                "2:30 AM · Mar 4, 2015",
                "2015-03-04 02:30:00 Pacific Standard Time",
                "42067",
                "42067.99",
                "42067,104",
                "2015-03-04T23:30:00-06:00"
            })
    void aLocalDateIsNeverMoved(String cell) throws IOException {
        assertThat(datesOf(column(cell))).containsExactly("2015-03-04");
        assertThat(datesOf(column(cell).timeZone(CHICAGO))).containsExactly("2015-03-04");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2015-03-04T02:30:00Z",
                "2015-03-04T02:30:00.000Z",
                "2015-03-04 02:30:00+00:00",
                "20150304T023000Z",
                "2015-03-04 02:30:00 UTC",
                "2015-03-04 02:30:00+00",
                "2015-03-04T06:59+01:00[Europe/Zurich]",
                "Wed Mar 04 02:30:00 +0000 2015",
                "Wed, 04 Mar 2015 02:30:00 GMT",
                "March 4, 2015 12:30 AM UTC",
                "Wed Mar 04 2015 03:30:00 GMT+0100 (Central European Time)",
                "2015/03/04 3:30:00 AM GMT+1",
                "2015/03/04 8:00:00 AM GMT+5:30",
                "Mar 4, 2015 · 2:30 AM UTC",
                "1425436200",
                "1425436200.25",
                "1.4254362E9",
                "1425436200000",
                "1425436200000000",
                "1425436200000000000"
            })
    void anInstantHasTheDateThatIsWrittenOrThatOfAZone(String cell) throws IOException {
        assertThat(datesOf(column(cell))).containsExactly("2015-03-04");
        assertThat(datesOf(column(cell).timeZone(CHICAGO))).containsExactly("2015-03-03");
    }

    @ParameterizedTest
    @ValueSource(strings = {"12:30", "17.5", "2015", "2015-02-30", "2015-03-041", "31/31/2015", "1.42544E+12", "soon"})
    void anUnusableColumnStopsOnlyThoseWhoAskForDates(String cell) throws IOException {
        Posts posts = column(cell);
        assertThat(datesOf(posts)).containsExactly("");
        assertThat(posts.hasDates()).isFalse();
        assertThatThrownBy(posts.since(CUT)::count)
                .hasMessageContainingAll("1 of 1 post cannot be read", "\"date\" of", "posts.csv")
                .hasMessageNotContaining("soon");
    }

    @Test
    void aDayWithItsHourIsNotTakenForUnixTime() throws IOException {
        FilePosts posts = column("2015030400", "2015123123");
        assertThatThrownBy(posts.since(CUT)::count).hasMessageContaining("datePattern(\"yyyyMMddHH\")");
        assertThat(datesOf(posts.datePattern("yyyyMMddHH"))).containsExactly("2015-03-04", "2015-12-31");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2558-03-04", "25/03/2558", "4 March 2558"})
    void aBuddhistYearIsNotTakenForTheFarFuture(String cell) throws IOException {
        assertThatThrownBy(column(cell).since(CUT)::count).hasMessageContaining("another calendar");
    }

    @Test
    void dayAndMonthAreNeverGuessed() throws IOException {
        FilePosts posts = column("03/04/2015 10:00", "05/05/2015");
        assertThat(posts.count()).isEqualTo(2);
        assertThat(posts.hasDates()).isFalse();
        assertThatThrownBy(posts.before(CUT)::count)
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContainingAll("\"03/04/2015\"", "datePattern(\"d/M/yyyy\")", "datePattern(\"M/d/yyyy\")");
        assertThat(datesOf(posts.datePattern("d/M/yyyy"))).containsExactly("2015-04-03", "2015-05-05");
        assertThat(datesOf(posts.datePattern("MM/dd/yyyy"))).containsExactly("2015-03-04", "2015-05-05");
        assertThatThrownBy(column("25.04.15").since(CUT)::count).hasMessageContainingAll("two digits", "d.M.yy\"");
        assertThatThrownBy(column("3/4/2015", "25/4/2015", "4/25/2015").since(CUT)::count)
                .hasMessageContaining("Some others");
    }

    @Test
    void laterDatesOfTheSameFileMayProveTheOrder() throws IOException {
        assertThat(datesOf(column("3/4/2015", "4/25/2015"))).containsExactly("2015-03-04", "2015-04-25");
        Posts posts = column("03.04.2015", "25.04.2015");
        assertThat(datesOf(posts)).containsExactly("2015-04-03", "2015-04-25");
        assertThat(SerializationUtils.clone(posts.first(1).get(0)).date()).contains(LocalDate.of(2015, 4, 3));
        file("other.csv", "text,date\nhoi,03.04.2015\n");
        assertThatThrownBy(Posts.read(folder).since(CUT)::count).hasMessageContainingAll("other.csv", "ambiguous");
    }

    @Test
    void aPatternThatAFileContradictsIsRefused() throws IOException {
        assertThatThrownBy(column("3/4/2015", "5/6/2015", "4/25/2015")
                        .datePattern("d/M/yyyy")
                        .since(CUT)::count)
                .hasMessageContainingAll("\"4/25/2015\"", "does not fit the pattern");
        assertThat(datesOf(column("3/4/2015", "25/4/2015", "4/25/2015").datePattern("d/M/yyyy")))
                .containsExactly("2015-04-03", "2015-04-25", "");
    }

    @Test
    void datesThatASpreadsheetHalfConvertedAreRefused() throws IOException {
        FilePosts swapped = column("2015-03-04", "25/04/2015", "42130", "13/05/2015", "2015-12-05", "31/05/2015");
        for (Posts posts : List.of(swapped, swapped.datePattern("d/M/yyyy"))) {
            assertThatThrownBy(posts.since(CUT)::count).hasMessageContaining("swapped their day and month");
        }
        Posts merged = column("2015-03-04", "25/04/2015", "42130", "13/05/2015", "2015-12-15", "31/05/2015");
        assertThat(merged.since(CUT).count()).isEqualTo(6);
    }

    @Test
    void monthsThatAreNotEnglishAreNotDroppedFromAmongThoseThatLookIt() throws IOException {
        FilePosts posts = column("4. April 2015", "4. August 2015", "4. März 2015");
        assertThatThrownBy(posts.since(CUT)::count).hasMessageContainingAll("not English", "Locale.GERMAN");
        assertThat(posts.datePattern("d. MMMM yyyy", Locale.GERMAN).since(CUT).count())
                .isEqualTo(3);
    }

    @Test
    void placeholdersAreNoDates() throws IOException {
        Posts posts = column("1970-01-01T00:00:00Z", "1899-12-30", "9999-12-31 23:59:59", "0001-01-01", "1970-01-01");
        assertThat(datesOf(posts)).containsExactly("", "", "", "", "1970-01-01");
    }

    @Test
    void anErrorNamesTheCallThatReadsYearsOrMonths() throws IOException {
        FilePosts years = file("years.csv", "text,Year\nhoi,1933.0\nhoi,42067\n");
        assertThatThrownBy(years.since(CUT)::count).hasMessageContaining("dateColumn(\"Year\")");
        assertThat(datesOf(years.dateColumn("Year").datePattern("yyyy"))).containsExactly("1933-01-01", "2015-03-04");
        assertThatThrownBy(column("2015-03").since(CUT)::count).hasMessageContaining("add datePattern(\"yyyy-MM\")");
    }

    @Test
    void patternsReadTheRest() throws IOException {
        assertThat(datesOf(
                        column("3/4/98", "03/04/15", "31/02/15", "2016-01-02").datePattern("dd/MM/yy")))
                .containsExactly("1998-04-03", "2015-04-03", "", "2016-01-02");
        assertThat(datesOf(column("1933", "1933-05").datePattern("yyyy"))).containsExactly("1933-01-01", "");
        assertThat(datesOf(column("03042015").datePattern("ddMMyyyy"))).containsExactly("2015-04-03");
        assertThat(datesOf(column("4. März 2015").datePattern("d. MMMM yyyy", Locale.GERMAN)))
                .containsExactly("2015-03-04");
        assertThat(datesOf(column("02h30Z 4/3/2015").timeZone(CHICAGO).datePattern("HH'h'mmX d/M/yyyy")))
                .containsExactly("2015-03-03");
        PostLayout forum = PostLayout.named("forum").date("when").datePattern("M/d/yyyy");
        assertThat(datesOf(file("forum.csv", "text,date,when\nhoi,2001-01-01,3/4/2015\n")
                        .layout(forum)))
                .containsExactly("2015-03-04");
        for (String slip : List.of("dd/mm/yyyy", "YYYY-MM-DD", "yyyy-mm", "%d/%m/%Y", "d/M", "", "{")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> forum.datePattern(slip))
                    .withMessageContaining("capital M");
        }
    }

    @Test
    void columnsAreFoundOrNamed() throws IOException {
        assertThat(datesOf(column("NA", "NaT", "0", ""))).containsOnly("");
        assertThatThrownBy(column("").since(CUT)::count).hasMessageContainingAll("No post has a date", "is empty");
        FilePosts posts = file("a.csv", "Time,text,Date,edited\n12:30,hoi,2015-03-04,2016-01-01\n");
        assertThat(datesOf(posts)).containsExactly("2015-03-04");
        assertThat(datesOf(posts.dateColumn("edited"))).containsExactly("2016-01-01");
        assertThatThrownBy(posts.dateColumn("editet")::count).hasMessageContainingAll("\"edited\"", "dateColumn");
        Posts twice = file("b.csv", "date,text,date\n2015-03-04,hoi,2016-01-01\n");
        assertThat(twice.count()).isEqualTo(1);
        assertThatThrownBy(twice.since(CUT)::count).hasMessageContaining("two columns");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id_str':'1','text':'a','user':{'created_at':'Mon Jan 05 00:00:00 +0000 2009'},'created_at':'Wed Mar 04 02:30:00 +0000 2015'}",
                "{'data':[{'id':'1','text':'a','author_id':'2','created_at':'2015-03-04T02:30:00.000Z'}]}",
                "{'rawContent':'a','date':'2015-03-04T02:30:00+00:00','user':{'created':'2009-01-05'}}",
                "{'subreddit':'texas','body':'a','created':1425400000.0,'created_utc':1425436200.0}",
                "{'content':'a','account':{'id':'1','created_at':'2009-01-05'},'created_at':'2015-03-04T02:30:00Z'}",
                "{'feed':[{'post':{'author':{'did':'d'},'record':{'text':'a','createdAt':'2015-03-04T02:30:00Z'}}}]}",
                "{'did':'d','time_us':1425436200000000,'commit':{'collection':'app.bsky.feed.post','operation':'create','record':{'text':'a'}}}",
                "{'type':'Feature','geometry':{'type':'Point','coordinates':[8,47]},'properties':{'text':'a','date':'2015-03-04'}}",
                "id_str,from_user,text,time,created_at\n1,ann,a,04/03/2015 02:30:00,Wed Mar 04 02:30:00 +0000 2015",
                "from_user_name,text,time,created_at\nann,a,1425436200,2015-03-04 02:30:00",
                "status_id,screen_name,text,account_created_at,created_at\nx1,ann,a,2009-01-05,2015-03-04 02:30:00",
                "thread_id,body,timestamp\n1,a,2015-03-04 02:30:00"
            })
    void knownLayoutsGiveThePostsDateAndNotTheAccounts(String content) throws IOException {
        String name = content.startsWith("{") ? "posts.jsonl" : "posts.csv";
        assertThat(datesOf(file(name, content.replace('\'', '"') + "\n"))).containsExactly("2015-03-04");
    }

    @Test
    void aWorkbooksDateCellsAreDates() {
        Posts posts = Posts.read(Fixtures.resource("/formats/cells.xlsx"))
                .textColumn("id")
                .latitudeColumn("share")
                .longitudeColumn("share");
        assertThat(datesOf(posts)).startsWith("2015-03-01");
    }

    private FilePosts column(String... cells) throws IOException {
        return file(
                "posts.csv",
                Stream.of(cells)
                        .map(cell -> "hoi,\"" + cell + "\"\n")
                        .collect(Collectors.joining("", "text,date\n", "")));
    }

    private FilePosts file(String name, String content) throws IOException {
        return Posts.read(Files.writeString(folder.resolve(name), content));
    }

    private static List<String> datesOf(Posts posts) {
        return posts.first(10).stream()
                .map(post -> post.date().map(String::valueOf).orElse(""))
                .toList();
    }
}
