package org.areaembed.internal.posts;

import java.util.EnumSet;
import java.util.List;

/**
 * What a column of posts can mean, with the names it usually goes by, best first. A new meaning needs a constant here, a setter in
 * {@code PostLayout}, and a use in {@link PostMaker}.
 */
public enum PostColumn {
    TEXT("text", "text", "full_text", "tweet", "tweet_text", "message", "body", "content"),
    LATITUDE("latitude", "lat", "latitude"),
    LONGITUDE("longitude", "lon", "longitude", "lng", "long"),
    AUTHOR(
            "author",
            "author",
            "author_id",
            "user_id",
            "userid",
            "user",
            "username",
            "user_name",
            "screen_name",
            "user.id",
            "author.id",
            "account"),
    AREA("area", "area_id", "geoid", "fips", "area"),
    CITY("city", "city", "town"),
    STATE("state", "state"),
    LON_LAT("lonLat", "lon_lat", "long_lat", "lng_lat", "lonlat", "longlat", "lnglat"),
    LAT_LON("latLon", "lat_lon", "lat_long", "lat_lng", "latlon", "latlong", "latlng"),
    POINT("point", "geometry", "wkt", "geom", "the_geom", "point", "coordinates", "coords", "geo"),
    BOX("box"),
    PLACE_NAME("placeName"),
    PLACE_TYPE("placeType"),
    TITLE("title"),
    TRUNCATED("truncated", "truncated"),
    REPOST("repost", "is_retweet", "isretweet"),
    DATE(
            "date",
            "date",
            "created_at",
            "createdat",
            "created_utc",
            "datetime",
            "date_time",
            "timestamp",
            "timestamp_ms",
            "unix_timestamp",
            "created_time",
            "created_date",
            "date_created",
            "create_time",
            "createtime",
            "created",
            "posted_at",
            "post_date",
            "date_posted",
            "date_utc",
            "tweet_date",
            "tweet_time",
            "tweet_created",
            "published_at",
            "publishedat",
            "published",
            "datum",
            "zeitstempel",
            "fecha",
            "time");

    static final int ABSENT = -1;

    /** The meanings that hold both coordinates, in the order in which they are tried. */
    static final List<PostColumn> POINTS = List.of(LON_LAT, LAT_LON, POINT);

    /** All but the date, which has no say in where a header is or whether a file can be read, since most work has no use for it. */
    static final List<PostColumn> DECISIVE = List.copyOf(EnumSet.complementOf(EnumSet.of(DATE)));

    /** As in the names of the setters. */
    final String meaning;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> usualNames;

    PostColumn(String meaning, String... usualNames) {
        this.meaning = meaning;
        this.usualNames = List.of(usualNames);
    }

    /** The position of the best usual name, or -1. Letter case does not matter. */
    public int findIn(List<String> header) {
        return findIn(new Names(header));
    }

    int findIn(Names header) {
        for (String name : usualNames) {
            int column = header.find(name);
            if (column != ABSENT) {
                return column;
            }
        }
        return ABSENT;
    }

    static int countIn(List<String> header) {
        Names names = new Names(header);
        int count = 0;
        for (PostColumn column : DECISIVE) {
            count += column.findIn(names) == ABSENT ? 0 : 1;
        }
        return count;
    }
}
