package org.areaembed.internal.posts;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.areaembed.spatial.GeoPoint;

/** What the JSON of Twitter's API v1.1 and v2 means, also as twarc flattens it. */
final class Tweets {
    private static final Set<String> NOTICES = Set.of(
            "limit",
            "scrub_geo",
            "status_withheld",
            "user_withheld",
            "disconnect",
            "warning",
            "errors",
            "meta",
            "info");
    /** Members that are large, and say nothing of the post's own text, author or place. */
    static final Set<String> BULK = Set.of(
            "entities",
            "extended_entities",
            "retweeted_status",
            "quoted_status",
            "context_annotations",
            "referenced_tweets",
            "__twarc");

    private Tweets() {}

    /** Why a record that the API sends holds no post, if it holds none. */
    static Optional<String> noticeIn(JsonNode record) {
        if (record.path("delete").isObject()) {
            return Optional.of("delete notice");
        }
        boolean isNotice = postsIn(record).isEmpty()
                || (!record.has("data")
                        && !record.has("statuses")
                        && record.properties().stream().anyMatch(member -> NOTICES.contains(member.getKey()))
                        && record.properties().stream()
                                .allMatch(member -> member.getValue().isContainerNode()));
        return isNotice ? Optional.of("notice of the API") : Optional.empty();
    }

    /** The posts of a response, or else the record itself. Quoted and retweeted posts are other people's, and do not count. */
    static List<JsonNode> postsIn(JsonNode record) {
        // A plain record may have such a member too, beside its own text or point.
        boolean isWrapper = record.valueStream().allMatch(JsonNode::isContainerNode);
        for (String wrapper : List.of("data", "statuses", "tweet")) {
            JsonNode inner = record.path(wrapper);
            if (isWrapper && inner.isArray() && inner.valueStream().allMatch(JsonNode::isObject)) {
                return inner.valueStream().toList();
            }
            if (isWrapper && (inner.has("text") || inner.has("full_text"))) {
                return List.of(inner);
            }
        }
        return List.of(record);
    }

    static boolean isTweet(JsonNode post) {
        return post.has("id_str")
                || post.has("extended_tweet")
                || post.path("user").isObject()
                || post.has("note_tweet")
                || Stream.of("coordinates", "geo", "place")
                        .anyMatch(name -> post.path(name).isObject());
    }

    /** Puts the whole text, the author and the point under their usual names, and returns the place's box if there is one. */
    static List<Double> complete(JsonNode tweet, JsonNode response, Map<String, String> fields) {
        first(tweet, "/note_tweet/text", "/extended_tweet/full_text", "/full_text")
                .ifPresent(text -> fields.put("text", text.asText()));
        first(tweet, "/user/id_str", "/user/id", "/author_id", "/user/screen_name")
                .ifPresent(author -> fields.put("author", author.asText()));
        // GeoJSON's order is longitude first, and that of v1.1's older "geo" latitude first.
        first(tweet, "/coordinates/coordinates", "/geo/coordinates/coordinates")
                .ifPresentOrElse(
                        point -> putPoint(point.path(1), point.path(0), fields),
                        () -> first(tweet, "/geo/coordinates")
                                .ifPresent(point -> putPoint(point.path(0), point.path(1), fields)));
        JsonNode place = response.at("/includes/places")
                .valueStream()
                .filter(each -> each.path("id").equals(tweet.at("/geo/place_id")))
                .findFirst()
                .orElse(tweet.path("place").isObject() ? tweet.path("place") : tweet.path("geo"));
        Stream.of("full_name", "place_type", "country_code")
                .filter(place::hasNonNull)
                .forEach(name -> fields.put("place." + name, place.get(name).asText()));
        if (place.path("place_type").asText().equals("city")) {
            fields.put("city", place.path("full_name").asText());
        }
        return boxOf(place);
    }

    /** Some clients send 0, 0 for no point. */
    private static void putPoint(JsonNode latitude, JsonNode longitude, Map<String, String> fields) {
        if (latitude.isValueNode()
                && longitude.isValueNode()
                && (latitude.asDouble() != 0 || longitude.asDouble() != 0)) {
            fields.put("lat", latitude.asText());
            fields.put("lon", longitude.asText());
        }
    }

    private static List<Double> boxOf(JsonNode place) {
        JsonNode corners = place.at("/bounding_box/coordinates/0");
        double[] box = corners.isEmpty()
                ? place.at("/geo/bbox")
                        .valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .toArray()
                : new double[] {
                    along(corners, 0).getMin(),
                    along(corners, 1).getMin(),
                    along(corners, 0).getMax(),
                    along(corners, 1).getMax()
                };
        boolean isBox = box.length == 4
                && GeoPoint.isValid(box[1], box[0])
                && GeoPoint.isValid(box[3], box[2])
                && box[1] <= box[3];
        return isBox ? List.of(box[1], box[0], box[3], box[2]) : List.of();
    }

    private static DoubleSummaryStatistics along(JsonNode corners, int axis) {
        return corners.valueStream()
                .mapToDouble(corner -> corner.path(axis).asDouble(Double.NaN))
                .summaryStatistics();
    }

    private static Optional<JsonNode> first(JsonNode tweet, String... paths) {
        Predicate<JsonNode> isEmpty = value -> value.isMissingNode() || value.isNull() || "".equals(value.textValue());
        return Stream.of(paths).map(tweet::at).filter(isEmpty.negate()).findFirst();
    }
}
