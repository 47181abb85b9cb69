package org.areaembed.geo;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.InputFile;
import org.locationtech.jts.geom.Geometry;

/** Streams the features of a GeoJSON file, or hands a TopoJSON file to {@link Topology}. */
final class JsonBoundaries {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Python writes a missing value as NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private JsonBoundaries() {}

    /** Returns false if the file states its coordinate system only after its features, and must be read again. */
    static boolean read(Path file, AreaReader settings, Features features) throws IOException {
        try (Reader text = InputFile.open(file, settings.charset == null ? StandardCharsets.UTF_8 : settings.charset);
                JsonParser json = MAPPER.createParser(text)) {
            Topology topology = new Topology();
            boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
            for (String member = isObject ? json.nextFieldName() : null;
                    member != null;
                    member = json.nextFieldName()) {
                JsonToken value = json.nextToken();
                if (member.equals("features") && value == JsonToken.START_ARRAY) {
                    GeoJsonGeometry geometries = new GeoJsonGeometry(json);
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        readFeature(json, geometries, features);
                    }
                } else if (member.equals("crs") && value != JsonToken.VALUE_NULL) {
                    if (!features.declare(systemOf(MAPPER.readTree(json)))) {
                        return false;
                    }
                } else {
                    topology.offer(member, json);
                }
                json.skipChildren();
            }
            topology.readInto(features);
            if (features.count() == 0) {
                throw new AreaEmbedException(
                        "It has no features, or is not a GeoJSON FeatureCollection, TopoJSON or a Shapefile.");
            }
            if (json.nextToken() != null) {
                throw new AreaEmbedException("More follows its features, on line "
                        + json.currentLocation().getLineNr() + ".");
            }
            return true;
        }
    }

    /** A feature's own id serves as the property id, if there is no other. */
    static Map<String, String> propertiesOf(JsonNode members, JsonNode featureId) {
        Map<String, String> properties = new LinkedHashMap<>();
        members.properties().forEach(property -> properties.put(property.getKey(), textOf(property.getValue())));
        if (!featureId.isMissingNode()) {
            properties.putIfAbsent("id", textOf(featureId));
        }
        return properties;
    }

    private static String systemOf(JsonNode crs) {
        return Stream.of(crs, crs.at("/properties/name"), crs.at("/properties/code"))
                .filter(JsonNode::isValueNode)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(crs.toString());
    }

    private static void readFeature(JsonParser json, GeoJsonGeometry geometries, Features features) throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw new AreaEmbedException("Feature " + (features.count() + 1) + " is not an object.");
        }
        JsonNode members = MissingNode.getInstance();
        JsonNode featureId = members;
        Geometry geometry = Outline.FACTORY.createPolygon();
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            json.nextToken();
            switch (member) {
                case "properties" -> members = MAPPER.readTree(json);
                case "id" -> featureId = MAPPER.readTree(json);
                case "geometry" -> geometry = geometries.read();
                default -> json.skipChildren();
            }
        }
        features.add(propertiesOf(members, featureId), geometry);
    }

    private static String textOf(JsonNode value) {
        if (value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()))) {
            return "";
        }
        return value.isBigDecimal()
                ? Cells.plain(value.decimalValue())
                : value.isValueNode() ? value.asText().strip() : value.toString();
    }
}
