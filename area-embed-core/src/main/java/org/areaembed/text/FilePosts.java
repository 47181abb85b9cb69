package org.areaembed.text;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.DateNotation;
import org.areaembed.internal.dates.DatePattern;
import org.areaembed.internal.dates.Day;
import org.areaembed.internal.dates.DayOrders;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.PostColumn;
import org.areaembed.internal.posts.PostFiles;
import org.areaembed.internal.wording.Check;

/**
 * Posts in tables or JSON, which may be compressed or in archives. What a {@linkplain PostLayout#known() known tool} wrote is recognized. Otherwise, columns with the usual names are
 * found in any letter case, and the setters name others. A named column that a file lacks is an error when the file is read.
 * Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Posts reviews = Posts.read(Path.of("reviews.csv")).textColumn("review").authorColumn("customer");
 * }</pre>
 */
public final class FilePosts extends Posts {
    static {
        Insides.declare(PostFiles.class, FilePosts.class, FilePosts::new);
        Insides.declare(FilePosts.class, PostFiles.class, posts -> posts.files);
    }

    private final PostFiles files;

    FilePosts(PostFiles files) {
        this.files = files;
    }

    /**
     * Names the column of the posts' text.
     *
     * @param name by default full_text, text, tweet, tweet_text, message, body or content
     * @return a copy with this setting
     */
    public FilePosts textColumn(String name) {
        return column(PostColumn.TEXT, name);
    }

    /**
     * Names the column of latitudes, in degrees.
     *
     * @param name by default lat or latitude
     * @return a copy with this setting
     */
    public FilePosts latitudeColumn(String name) {
        return column(PostColumn.LATITUDE, name);
    }

    /**
     * Names the column of longitudes, in degrees.
     *
     * @param name by default lon, longitude, lng or long
     * @return a copy with this setting
     */
    public FilePosts longitudeColumn(String name) {
        return column(PostColumn.LONGITUDE, name);
    }

    /**
     * Names a column that holds a whole point, in a notation that shows which angle is which: WKT, GeoJSON, "47.5 N 8.5 E" or "lat=47.5 lon=8.5". Two bare numbers make a bad row.
     *
     * @param name by default geometry, wkt, geom, the_geom, point, coordinates, coords or geo
     * @return a copy with this setting
     */
    public FilePosts pointColumn(String name) {
        return column(PostColumn.POINT, name);
    }

    /**
     * Names a column that holds a latitude and then a longitude, such as "47.5, 8.5".
     *
     * @param name by default lat_lon, lat_long or lat_lng, with or without the underscore
     * @return a copy with this setting
     */
    public FilePosts latLonColumn(String name) {
        return column(PostColumn.LAT_LON, name);
    }

    /**
     * Names a column that holds a longitude and then a latitude, such as "[8.5, 47.5]".
     *
     * @param name by default lon_lat, long_lat or lng_lat, with or without the underscore
     * @return a copy with this setting
     */
    public FilePosts lonLatColumn(String name) {
        return column(PostColumn.LON_LAT, name);
    }

    /**
     * Names the column of authors, which may be any id or name.
     *
     * @param name by default author, author_id, user_id, userid, user, username, user_name or screen_name
     * @return a copy with this setting
     */
    public FilePosts authorColumn(String name) {
        return column(PostColumn.AUTHOR, name);
    }

    /**
     * Names the column of dates. They may be in ISO 8601, Twitter's form or English, Unix times, or Excel's numbers.
     *
     * @param name by default date, created_at, created_utc, datetime, timestamp, time or the like
     * @return a copy with this setting
     */
    public FilePosts dateColumn(String name) {
        return column(PostColumn.DATE, name);
    }

    /**
     * Says how dates are written, where they do not show it themselves. A time after the date may be left out. Without a day or a
     * month, the first is meant.
     *
     * @param pattern in the letters of {@link java.time.format.DateTimeFormatter}, such as "d/M/yyyy"; names are English
     * @return a copy with this setting
     * @throws IllegalArgumentException if the pattern does not describe a date
     */
    public FilePosts datePattern(String pattern) {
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
    public FilePosts datePattern(String pattern, Locale language) {
        return dated(new DateNotation(new DatePattern(pattern, language), null));
    }

    /**
     * Gives each post the date that it was in a time zone. By default a date is taken as it is written, and Unix times are in UTC. A
     * time that states no offset is never moved.
     *
     * @param zone such as {@code ZoneId.of("America/Chicago")}
     * @return a copy with this setting
     */
    public FilePosts timeZone(ZoneId zone) {
        return dated(new DateNotation(null, zone));
    }

    /**
     * Names the column of area ids. Once it is named, an id counts before a point.
     *
     * @param name by default area_id, geoid, fips or area
     * @return a copy with this setting
     */
    public FilePosts areaColumn(String name) {
        return column(PostColumn.AREA, name);
    }

    /**
     * Names the column of cities, with or without their state, for {@link #locatingCities}.
     *
     * @param name by default city or town
     * @return a copy with this setting
     */
    public FilePosts cityColumn(String name) {
        return column(PostColumn.CITY, name);
    }

    /**
     * Names the column of the cities' states.
     *
     * @param name by default state
     * @return a copy with this setting
     */
    public FilePosts stateColumn(String name) {
        return column(PostColumn.STATE, name);
    }

    /**
     * Reads every file by one layout, whatever it looks like. A column that a setter here names still counts first.
     *
     * @param layout your own, whose columns the files must then have, or one of {@link PostLayout#known()}
     * @return a copy with this setting
     */
    public FilePosts layout(PostLayout layout) {
        return new FilePosts(files.layouts(layouts -> layouts.forcing(layout.layout)));
    }

    /**
     * Adds a layout to those that are recognized, for a folder with the files of several tools. It is tried first.
     *
     * @param layout one with {@link PostLayout#recognizedBy}
     * @return a copy with this setting
     * @throws IllegalArgumentException if the layout has no way to be recognized
     */
    public FilePosts recognizing(PostLayout layout) {
        if (!layout.layout.isRecognizable()) {
            throw new IllegalArgumentException(
                    "The layout " + layout
                            + " cannot be recognized. Give it recognizedBy(columns), or read every file by it with layout(layout).");
        }
        return new FilePosts(files.layouts(layouts -> layouts.recognizing(layout.layout)));
    }

    /**
     * Names the columns of tables that have no header, so that the first row is a post.
     *
     * @param names one for every column, in their order; the usual names and the setters then say what they mean
     * @return a copy with this setting
     * @throws IllegalArgumentException if there is none
     */
    public FilePosts columnNames(String... names) {
        Check.atLeast("The number of column names", names.length, 1);
        return new FilePosts(
                files.columnNames(Stream.of(names).map(String::strip).toList()));
    }

    /**
     * Sets the encoding of files without a byte-order mark.
     *
     * @param charset UTF-8 by default
     * @return a copy with this setting
     */
    public FilePosts encoding(Charset charset) {
        return new FilePosts(files.encoding(charset));
    }

    /** {@return a copy that takes quotes as ordinary text, as many tab-separated files need} */
    public FilePosts withoutQuoting() {
        return new FilePosts(files.withoutQuoting());
    }

    /**
     * {@return every file that is read, those inside archives too} A report's "file 1" is the first.
     *
     * @throws org.areaembed.AreaEmbedException if an archive cannot be read
     */
    public List<String> fileNames() {
        return files.allNames();
    }

    /** Files are decompressed and parsed on other threads, if any are free. The sink gets their rows in order, on the caller's. */
    @Override
    public void scan(Sink sink) {
        DayOrders orders = new DayOrders(stamps -> files.scan(
                row -> stamps.accept(row.post() == null ? Day.NONE : row.post().stamp())));
        files.scan(row -> {
            ParsedPost post = row.post();
            if (post == null) {
                sink.drop(row.reason(), row.line());
            } else {
                sink.accept(new Post(post, orders.settling(post.stamp())), row.line());
            }
        });
    }

    @Override
    public String toString() {
        return files.toString();
    }

    private FilePosts dated(DateNotation notation) {
        return new FilePosts(files.layouts(layouts -> layouts.dated(notation)));
    }

    private FilePosts column(PostColumn column, String name) {
        return new FilePosts(files.layouts(layouts -> layouts.choosing(column, name)));
    }
}
