package org.areaembed.text;

import static org.areaembed.text.PostLayout.named;

import java.util.List;
import org.areaembed.internal.posts.Layout;

/** How the tools that researchers use write their posts. */
final class KnownLayouts {
    private static final String USER = "<user>";
    private static final String URL = "<url>";

    /** With its server or its domain, but not an e-mail address or a part of a link. */
    private static final String HANDLE = "@(?<![\\p{IsLatin}\\d_/]@)\\w[\\w.@-]*(?<=\\w)";

    /** A line that quotes another post, but not a spoiler or an emoticon. */
    private static final String QUOTATION = "(?m)^ {0,3}+(?:>|&gt;)(?![!:;=_<]|\\.[<>&]|&lt;).*";

    private static final String LINK_LABEL = "\\[([^\\[\\]\\n]{0,500}+)]";
    private static final String LINK_TARGET =
            "\\((?:https?://|/|www\\.)(?:[^()\\n]{1,2000}+|\\([^()\\n]{0,200}+\\)){0,9}+\\)";

    /** In the order in which they are tried, so one that narrows another comes before it. */
    static final List<PostLayout> ALL = List.of(
            twitterV1("Twitter archive")
                    .inFiles(".*\\.js(\\.\\w+)?")
                    .inFolder(
                            "(?:data/)?tweets?(?:-part\\d+)?\\.js",
                            "account.js",
                            "(?:data/)?(?:[^/]+\\.js|\\w+_media/.*)|assets/.*|Your archive\\.html")
                    .author("account.accountId")
                    .byOneAuthor(),
            twitterV2("academictwitteR")
                    .recognizedBy("id", "text", "author_id")
                    .onlyJson()
                    .inFiles("data_\\d+\\.json(\\.\\w+)?")
                    .inFolder(
                            "data_(\\d*\\.json(?:\\.\\w+)?)",
                            "users_$1",
                            "(?:users|errors)_\\d*\\.json(?:\\.\\w+)?|query"),
            named("snscrape")
                    .recognizedBy("rawContent")
                    .recognizedBy("content", "renderedContent")
                    .recognizedBy("content", "_type", "user.username")
                    .text("rawContent", "content")
                    .author("user.id", "user.username")
                    .point("coordinates")
                    .placeName("place.fullName")
                    .placeType("place.type")
                    .pointMayBePlace(),
            named("TAGS")
                    .recognizedBy("id_str", "from_user")
                    .recognizedBy("from_user_id_str")
                    .recognizedBy("from_user", "geo_coordinates")
                    .text("full_text", "text")
                    .author("from_user_id_str", "from_user")
                    .date("created_at")
                    .latLon("geo_coordinates"),
            named("DMI-TCAT")
                    .recognizedBy("from_user_name")
                    .recognizedBy("from_user_id")
                    .author("from_user_id", "from_user_name")
                    .latitude("lat", "geo_lat")
                    .longitude("lng", "geo_lng"),
            named("rtweet")
                    .recognizedBy("status_id", "screen_name")
                    .recognizedBy("status_id", "user_id", "is_retweet")
                    .recognizedBy("coords_coords")
                    .recognizedBy("geo_coords")
                    .recognizedBy("bbox_coords")
                    .author("user_id", "screen_name")
                    .idPrefix("x")
                    .lonLat("coords_coords")
                    .latLon("geo_coords")
                    .box("bbox_coords")
                    .placeName("place_full_name")
                    .placeType("place_type")
                    .repost("is_retweet"),
            twitterV1("Twitter API v1.1"),
            twitterV2Columns("twarc2").recognizedBy("__twarc.version").onlyJson(),
            twitterV2("Twitter API v2").recognizedBy("id", "text", "author_id").onlyJson(),
            twitterV2("twarc-csv")
                    .recognizedBy("id", "text", "author_id")
                    .recognizedBy("__twarc.version")
                    .recognizedBy("text", "author.username")
                    .onlyTables()
                    .escapedLineBreaks()
                    .repost("retweeted_user_id", "referenced_tweets.retweeted.id"),
            reddit("Reddit submissions").recognizedBy("selftext").title("title").text("selftext", "body"),
            reddit("Reddit comments")
                    .recognizedBy("subreddit")
                    .recognizedBy("body", "link_id")
                    .recognizedBy("body", "created_utc")
                    .text("body"),
            named("4CAT")
                    .recognizedBy("thread_id", "body")
                    .recognizedBy("long_lat", "body", "place_name")
                    .text("body")
                    .author("author_id", "author")
                    .placeholders("REDACTED")
                    .lonLat("long_lat")
                    .placeName("place_name")
                    .pointMayBePlace(),
            named("Mastodon")
                    .recognizedBy("content", "account.id")
                    .recognizedBy("content", "account.acct")
                    .recognizedBy("content", "spoiler_text")
                    .recognizedBy("content", "reblogs_count")
                    .postsUnder("statuses")
                    .text("content", "reblog.content")
                    .author("account.id", "account_id", "account.acct", "acct")
                    .repost("reblog.id")
                    .html()
                    .replacingWhere("@", HANDLE, USER),
            bluesky("Bluesky Jetstream")
                    .recognizedBy("did", "time_us")
                    .recognizedBy("did", "commit.collection")
                    .onlyWhere("commit.collection", "app.bsky.feed.post")
                    .onlyWhere("commit.operation", "create")
                    .text("commit.record.text")
                    .author("did")
                    .date("commit.record.createdAt", "time_us"),
            bluesky("Bluesky")
                    .recognizedBy("record.text")
                    .recognizedBy("author.did")
                    .postsUnder("feed", "posts", "post")
                    .text("record.text")
                    .author("author.did", "author.handle")
                    .date("record.createdAt", "record.created_at", "indexedAt"),
            named("GeoJSON points")
                    .recognizedBy("type", "geometry")
                    .onlyJson()
                    .postsUnder("features", "properties")
                    .text("full_text", "text")
                    .point("geometry"),
            named(Layout.PLAIN).recognizedBy().text("full_text", "text"));

    private KnownLayouts() {}

    /** The older "geo" has the latitude first, although it looks like GeoJSON. */
    private static PostLayout twitterV1(String name) {
        return named(name)
                .recognizedBy("id_str")
                .recognizedBy("user.id_str")
                .recognizedBy("user.screen_name")
                .recognizedBy("extended_tweet.full_text")
                .recognizedBy("coordinates.coordinates", "geo")
                .recognizedBy("coordinates", "geo.coordinates")
                .recognizedBy("place.bounding_box.coordinates")
                .postsUnder("statuses", "tweet")
                .text("extended_tweet.full_text", "full_text", "text")
                .author("author", "user.id_str", "user.id", "user.screen_name")
                .date("created_at", "timestamp_ms")
                .lonLat("coordinates.coordinates", "coordinates")
                .latLon("geo.coordinates", "geo")
                .point("geometry")
                .box("place.bounding_box.coordinates")
                .placeName("place.full_name")
                .placeType("place.place_type");
    }

    /** A response lists the places apart, twarc puts each into its tweet's "geo", and 4CAT into "geo.place". */
    private static PostLayout twitterV2Columns(String name) {
        return named(name)
                .postsUnder("data")
                .text("note_tweet.text", "full_text", "text")
                .author("author", "author_id", "author.id", "author.username")
                .date("created_at")
                .lonLat("geo.coordinates.coordinates")
                .point("geometry")
                .box("place.geo.bbox", "geo.geo.bbox", "geo.place.geo")
                .placeName("place.full_name", "geo.full_name", "geo.place.full_name")
                .placeType("place.place_type", "geo.place_type", "geo.place.place_type");
    }

    private static PostLayout twitterV2(String name) {
        return twitterV2Columns(name)
                .recognizedBy("geo.coordinates.coordinates")
                .recognizedBy("geo.geo.bbox")
                .recognizedBy("geo.place_id")
                .recognizedBy("note_tweet.text")
                .recognizedBy("text", "author_id", "conversation_id");
    }

    /** The texts are Markdown, in which the dumps escape the signs of HTML. */
    private static PostLayout reddit(String name) {
        return named(name)
                // 4CAT's exports of Reddit are recognized as Reddit's.
                .placeholders("REDACTED")
                .date("created_utc")
                .replacingWhere(">", QUOTATION, "")
                .replacingWhere("&gt;", QUOTATION, "")
                .replacingWhere("![", "!\\[(?:gif|img)]\\([\\w|-]{1,200}+\\)", "")
                .replacingWhere("#x200B", "&(?:amp;)?#x200B;", "")
                .replacingWhere("\\", "\\\\([_*-])", "$1")
                .replacingWhere("](", LINK_LABEL + "\\([^()\\s]{0,50}?/u(?:ser)?/[\\w-]++/?\\)", USER)
                .replacingWhere("](", "\\[https?://[^\\[\\]\\n]{0,500}+]" + LINK_TARGET, URL)
                .replacingWhere("](", LINK_LABEL + LINK_TARGET, "$1 " + URL + " ")
                // A link to a profile stays whole.
                .replacingWhere(
                        "/",
                        "(?i)[/u](?:(?<![\\p{L}\\p{N}/].)(?<=u)|(?<!\\.\\w{2,6}/)(?<=/)u|(?<![\\p{L}\\p{N}/].)(?<=/)user)/[\\w-]{3,}+",
                        USER);
    }

    /** The app shortens a link to its host and the start of its path, which may be a profile's. */
    private static PostLayout bluesky(String name) {
        return named(name)
                .replacingWhere("@", HANDLE, USER)
                .replacingWhere("/", "(?i)(?<![\\w@./-])(?:[a-z\\d-]{1,63}+\\.){1,5}[a-z]{2,24}+/[!-~]*+", URL);
    }
}
