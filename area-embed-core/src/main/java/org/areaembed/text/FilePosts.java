package org.areaembed.text;

import java.nio.charset.Charset;
import java.util.List;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.PostColumn;
import org.areaembed.internal.posts.PostFiles;

/**
 * Posts in files of CSV, JSON Lines or Twitter's JSON, which may be compressed or in archives. Columns with the usual names are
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
    }

    private final PostFiles files;

    FilePosts(PostFiles files) {
        this.files = files;
    }

    /**
     * Names the column of the posts' text.
     *
     * @param name by default text, full_text, tweet, tweet_text, message, body or content
     * @return a copy with this setting
     */
    public FilePosts textColumn(String name) {
        return new FilePosts(files.column(PostColumn.TEXT, name));
    }

    /**
     * Names the column of latitudes, in decimal degrees.
     *
     * @param name by default lat or latitude
     * @return a copy with this setting
     */
    public FilePosts latitudeColumn(String name) {
        return new FilePosts(files.column(PostColumn.LATITUDE, name));
    }

    /**
     * Names the column of longitudes, in decimal degrees.
     *
     * @param name by default lon, longitude, lng or long
     * @return a copy with this setting
     */
    public FilePosts longitudeColumn(String name) {
        return new FilePosts(files.column(PostColumn.LONGITUDE, name));
    }

    /**
     * Names the column of authors, which may be any id or name.
     *
     * @param name by default author, author_id, user_id, userid, user, username, user_name or screen_name
     * @return a copy with this setting
     */
    public FilePosts authorColumn(String name) {
        return new FilePosts(files.column(PostColumn.AUTHOR, name));
    }

    /**
     * Names the column of area ids. Once it is named, an id counts before a point.
     *
     * @param name by default area_id, geoid, fips or area
     * @return a copy with this setting
     */
    public FilePosts areaColumn(String name) {
        return new FilePosts(files.column(PostColumn.AREA, name));
    }

    /**
     * Names the column of cities, with or without their state, for {@link #locatingCities}.
     *
     * @param name by default city or town
     * @return a copy with this setting
     */
    public FilePosts cityColumn(String name) {
        return new FilePosts(files.column(PostColumn.CITY, name));
    }

    /**
     * Names the column of the cities' states.
     *
     * @param name by default state
     * @return a copy with this setting
     */
    public FilePosts stateColumn(String name) {
        return new FilePosts(files.column(PostColumn.STATE, name));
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
        files.scan(row -> {
            ParsedPost post = row.post();
            if (post == null) {
                sink.drop(row.reason(), row.line());
            } else {
                sink.accept(new Post(post), row.line());
            }
        });
    }

    @Override
    public String toString() {
        return files.toString();
    }
}
