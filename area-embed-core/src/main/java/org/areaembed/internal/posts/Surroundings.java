package org.areaembed.internal.posts;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/**
 * What a post gets from the record around it, or from a file beside its own.
 *
 * @param fields those that count unless the post has its own
 * @param places by their ids, to which a tweet of API v2 refers
 */
record Surroundings(Map<String, String> fields, Map<String, JsonNode> places) {
    static final Surroundings NONE = new Surroundings(Map.of(), Map.of());

    static Map<String, JsonNode> placesIn(JsonNode includes) {
        Map<String, JsonNode> places = new HashMap<>();
        for (JsonNode place : includes.path("places")) {
            if (place.hasNonNull("id")) {
                places.put(place.get("id").asText(), place);
            }
        }
        return places;
    }
}
