package org.areaembed.text;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.DateNotation;
import org.areaembed.internal.dates.DatePattern;
import org.areaembed.internal.posts.Layout;
import org.areaembed.internal.posts.Layout.Trait;
import org.areaembed.internal.posts.Layouts;
import org.areaembed.internal.posts.PostColumn;
import org.areaembed.internal.wording.Check;

/**
 * How a tool writes posts: how to recognize its files, what its columns mean, and how it escapes a text. The {@link #known()} layouts
 * are written with this type and are recognized unasked. A meaning for which a layout names no column is looked for under its usual
 * names. An inner JSON key is named as in {@code user.id}. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * PostLayout forum = PostLayout.named("forum").text("html").html().author("member.id").latLon("where").placeholders("[gone]");
 * Posts messages = Posts.read(Path.of("forum.jsonl")).layout(forum);
 * }</pre>
 */
public final class PostLayout implements Serializable {
    private static final long serialVersionUID = 1;

    static {
        Insides.declare(PostLayout.class, Layout.class, described -> described.layout);
    }

    final Layout layout;

    private PostLayout(Layout layout) {
        this.layout = layout;
    }

    /**
     * {@return a layout that has only the usual column names so far}
     *
     * @param name what a corpus's report calls it
     * @throws IllegalArgumentException if the name is blank
     */
    public static PostLayout named(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A layout's name must not be blank.");
        }
        return new PostLayout(new Layout(name));
    }

    /** {@return the layouts that are recognized unasked, in the order in which they are tried} The last, "plain", takes any file. */
    public static List<PostLayout> known() {
        return KnownLayouts.ALL;
    }

    /**
     * {@return one of the known layouts}
     *
     * @param name such as "rtweet", "Mastodon" or "plain", in any letter case
     * @throws IllegalArgumentException if there is none of that name
     */
    public static PostLayout known(String name) {
        List<String> names = known().stream().map(PostLayout::name).toList();
        List<String> fuller = names.stream()
                .filter(known -> known.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .toList();
        return known().stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException(Check.unknown("layout", name, fuller.isEmpty() ? names : fuller)));
    }

    /** {@return what a corpus's report calls it} */
    public String name() {
        return layout.name;
    }

    /**
     * Adds a way to recognize the layout, for {@link FilePosts#recognizing}.
     *
     * @param columns a header or a record that has all of them is of this layout; with {@link #postsUnder}, they are keys of the inner posts
     * @return a copy with this setting
     */
    public PostLayout recognizedBy(String... columns) {
        return new PostLayout(layout.recognizedBy(List.of(columns)));
    }

    /** {@return a copy that is recognized only in JSON and other nested records} */
    public PostLayout onlyJson() {
        return new PostLayout(layout.having(Trait.ONLY_JSON));
    }

    /** {@return a copy that is recognized only in tables} */
    public PostLayout onlyTables() {
        return new PostLayout(layout.having(Trait.ONLY_TABLES));
    }

    /**
     * Recognizes the layout only in files with certain names.
     *
     * @param regex must match the whole name, without its folder
     * @return a copy with this setting
     * @throws IllegalArgumentException if a pattern is malformed
     */
    public PostLayout inFiles(String regex) {
        return new PostLayout(layout.inFiles(Pattern.compile(regex)));
    }

    /**
     * Describes a tool that writes a folder, not all of whose files hold posts.
     *
     * @param posts a regular expression for the paths of the files of posts, from that folder on
     * @param companion the name of a JSON file beside each, in which $1 stands for a group of the expression; it has "places" as Twitter's API v2 lists them, or the only author; empty for none
     * @param others a regular expression for the paths of the files to skip, the companion included
     * @return a copy with this setting
     * @throws IllegalArgumentException if a pattern is malformed
     */
    public PostLayout inFolder(String posts, String companion, String others) {
        return new PostLayout(layout.folder(Pattern.compile(posts), companion, Pattern.compile(others)));
    }

    /**
     * Says where the posts are in a JSON record that has no text itself. They get its other fields too.
     *
     * @param keys those of an object or an array of objects, such as "data"
     * @return a copy with this setting
     */
    public PostLayout postsUnder(String... keys) {
        return new PostLayout(layout.postsUnder(List.of(keys)));
    }

    /**
     * Adds a condition. Rows that fail it are dropped, and counted as "not a post".
     *
     * @param column its name
     * @param value what it must hold
     * @return a copy with this setting
     */
    public PostLayout onlyWhere(String column, String value) {
        return new PostLayout(layout.onlyWhere(column, value));
    }

    /**
     * Names the columns of the text, the fullest first.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout text(String... names) {
        return column(PostColumn.TEXT, names);
    }

    /**
     * Names the columns of a title, which is put before the text.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout title(String... names) {
        return column(PostColumn.TITLE, names);
    }

    /**
     * Names the columns of the author's id or name.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout author(String... names) {
        return column(PostColumn.AUTHOR, names);
    }

    /**
     * Names the columns of the date.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout date(String... names) {
        return column(PostColumn.DATE, names);
    }

    /**
     * Says how dates are written, where they do not show it themselves. A time after the date may be left out. Without a day or a
     * month, the first is meant.
     *
     * @param pattern in the letters of {@link java.time.format.DateTimeFormatter}, such as "d/M/yyyy"; names are English
     * @return a copy with this setting
     * @throws IllegalArgumentException if the pattern does not describe a date
     */
    public PostLayout datePattern(String pattern) {
        return datePattern(pattern, Locale.ENGLISH);
    }

    /**
     * Says how dates are written whose months have names in another language.
     *
     * @param pattern such as "d. MMMM yyyy"
     * @param language that of the names
     * @return a copy with this setting
     * @throws IllegalArgumentException if the pattern does not describe a date
     */
    public PostLayout datePattern(String pattern, Locale language) {
        return dated(new DateNotation(new DatePattern(pattern, language), null));
    }

    /**
     * Gives each post the date that it was in a time zone. By default a date is taken as it is written, and Unix times are in UTC. A
     * time that states no offset is never moved.
     *
     * @param zone such as {@code ZoneId.of("America/Chicago")}
     * @return a copy with this setting
     */
    public PostLayout timeZone(ZoneId zone) {
        return dated(new DateNotation(null, zone));
    }

    /**
     * Names the columns of the latitude.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout latitude(String... names) {
        return column(PostColumn.LATITUDE, names);
    }

    /**
     * Names the columns of the longitude.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout longitude(String... names) {
        return column(PostColumn.LONGITUDE, names);
    }

    /**
     * Names columns that hold a point in a notation with an order of its own, such as WKT or GeoJSON.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout point(String... names) {
        return column(PostColumn.POINT, names);
    }

    /**
     * Names columns that hold a latitude and then a longitude.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout latLon(String... names) {
        return column(PostColumn.LAT_LON, names);
    }

    /**
     * Names columns that hold a longitude and then a latitude.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout lonLat(String... names) {
        return column(PostColumn.LON_LAT, names);
    }

    /**
     * Names the columns of the area's id.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout area(String... names) {
        return column(PostColumn.AREA, names);
    }

    /**
     * Names the columns of the city.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout city(String... names) {
        return column(PostColumn.CITY, names);
    }

    /**
     * Names the columns of the city's state.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout state(String... names) {
        return column(PostColumn.STATE, names);
    }

    /**
     * Names the columns of a place's box: its west, south, east and north, or a ring in WKT or GeoJSON.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout box(String... names) {
        return column(PostColumn.BOX, names);
    }

    /**
     * Names the columns of a place's name, which counts as the city unless its type is another.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout placeName(String... names) {
        return column(PostColumn.PLACE_NAME, names);
    }

    /**
     * Names the columns of a place's type. One of the type "admin", "state" or "country" is never centered.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout placeType(String... names) {
        return column(PostColumn.PLACE_TYPE, names);
    }

    /**
     * Names columns that are true where the last of the text columns was cut short.
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout truncated(String... names) {
        return column(PostColumn.TRUNCATED, names);
    }

    /**
     * Names columns that are true, or hold an id, where the text is another person's. It then begins with "RT @user:".
     *
     * @param names tried in this order in each row
     * @return a copy with this setting
     */
    public PostLayout repost(String... names) {
        return column(PostColumn.REPOST, names);
    }

    /** {@return a copy for files that are each by one person, who is the author wherever no column names one} */
    public PostLayout byOneAuthor() {
        return new PostLayout(layout.having(Trait.ONE_AUTHOR));
    }

    /** {@return a copy for a tool that may give a post with a {@link #placeName} a point of that place} The report counts such posts, and a state's or country's point is left out. */
    public PostLayout pointMayBePlace() {
        return new PostLayout(layout.having(Trait.POINT_MAY_BE_PLACE));
    }

    /**
     * Adds values that stand for no text or no author.
     *
     * @param values whole cells, such as "[deleted]"
     * @return a copy with this setting
     */
    public PostLayout placeholders(String... values) {
        return new PostLayout(layout.placeholders(List.of(values)));
    }

    /**
     * Names what the tool puts before an author's numeric id, to keep it from being rounded.
     *
     * @param prefix such as "x"
     * @return a copy with this setting
     */
    public PostLayout idPrefix(String prefix) {
        return new PostLayout(layout.idPrefix(prefix));
    }

    /** {@return a copy for texts that have a backslash and an n for a line break, or are strings of JSON} */
    public PostLayout escapedLineBreaks() {
        return new PostLayout(layout.having(Trait.ESCAPED_LINE_BREAKS));
    }

    /** {@return a copy for texts in HTML} A mention becomes {@code <user>} and a link its address, and block quotations are left out. */
    public PostLayout html() {
        return new PostLayout(layout.having(Trait.HTML));
    }

    /**
     * Adds a replacement in each text. They are made in the order given, after the other escapes are undone.
     *
     * @param regex what to replace
     * @param replacement in which $1 stands for a group
     * @return a copy with this setting
     * @throws IllegalArgumentException if a pattern is malformed
     */
    public PostLayout replacing(String regex, String replacement) {
        return replacingWhere("", regex, replacement);
    }

    /**
     * Adds a replacement that is tried only in some texts, which is much faster.
     *
     * @param mark what a text must contain
     * @param regex what to replace
     * @param replacement in which $1 stands for a group
     * @return a copy with this setting
     * @throws IllegalArgumentException if the pattern is malformed
     */
    public PostLayout replacingWhere(String mark, String regex, String replacement) {
        return new PostLayout(layout.replacing(mark, Pattern.compile(regex), replacement));
    }

    @Override
    public String toString() {
        return name();
    }

    static Layouts recognizingKnown() {
        return new Layouts(known().stream().map(known -> known.layout).toList());
    }

    private PostLayout dated(DateNotation notation) {
        return new PostLayout(layout.dated(notation));
    }

    private PostLayout column(PostColumn column, String... names) {
        return new PostLayout(layout.column(column, List.of(names)));
    }
}
