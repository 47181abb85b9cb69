package org.areaembed.geo;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.Check;
import org.areaembed.internal.InputFile;
import org.areaembed.internal.Text;
import org.areaembed.internal.Workers;
import org.locationtech.jts.geom.Geometry;

/** Streams the features of a GeoJSON file, while other threads check and index those already read. */
final class GeoJsonReader {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Python writes a missing value as NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    /** WGS 84, and NAD83 and ETRS89, which lie within two meters of it. */
    private static final Pattern DEGREES = Pattern.compile("(?i)CRS:?84|\\b(4326|4269|4258|4979)\\b");

    private final Path file;
    private final String idProperty;
    private final Workers workers;
    private final List<Future<Area>> areas = new ArrayList<>();
    private final List<String> withoutGeometry = new ArrayList<>();
    private int features;

    private GeoJsonReader(Path file, String idProperty, Workers workers) {
        this.file = file;
        this.idProperty = idProperty;
        this.workers = workers;
    }

    static Areas read(Path file, String idProperty) {
        InputFile.requireReadable(file);
        try (Workers workers = new Workers(Math.max(1, Workers.available() - 1));
                Reader text = InputFile.open(file, StandardCharsets.UTF_8);
                JsonParser json = MAPPER.createParser(text)) {
            GeoJsonReader reader = new GeoJsonReader(file, idProperty, workers);
            reader.readCollection(json);
            return reader.finish();
        } catch (JsonProcessingException e) {
            throw InputFile.malformedJson(file, "GeoJSON", e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    private void readCollection(JsonParser json) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw refuse("it is not a GeoJSON FeatureCollection.");
        }
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            if (member.equals("features") && value == JsonToken.START_ARRAY) {
                GeoJsonGeometry geometries = new GeoJsonGeometry(json);
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    readFeature(json, geometries);
                }
            } else if (member.equals("crs") && value == JsonToken.START_OBJECT) {
                String crs = MAPPER.<JsonNode>readTree(json).path("properties").toString();
                if (!DEGREES.matcher(crs).find()) {
                    throw refuse("its coordinate system is " + crs + ". Convert it to WGS 84 (EPSG:4326).");
                }
            }
            json.skipChildren();
        }
        if (features == 0) {
            throw refuse("it has no features, or is not a GeoJSON FeatureCollection.");
        }
        if (json.nextToken() != null) {
            throw refuse("more follows its FeatureCollection, on line "
                    + json.currentLocation().getLineNr() + ".");
        }
    }

    private void readFeature(JsonParser json, GeoJsonGeometry geometries) throws IOException {
        Workers.stopIfInterrupted();
        features++;
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw refuse("feature " + features + " is not an object.");
        }
        JsonNode members = MissingNode.getInstance();
        JsonNode featureId = MissingNode.getInstance();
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
        Map<String, String> properties = new LinkedHashMap<>();
        members.properties().forEach(property -> properties.put(property.getKey(), textOf(property.getValue())));
        if (!featureId.isMissingNode()) {
            properties.putIfAbsent("id", textOf(featureId));
        }
        String id = idOf(properties);
        Geometry shape = geometry;
        if (shape.isEmpty()) {
            withoutGeometry.add(id);
        } else {
            areas.add(workers.start(() -> Area.of(id, shape, properties)));
        }
    }

    private String idOf(Map<String, String> properties) {
        String id = properties.get(idProperty);
        if (id == null) {
            throw refuse("feature " + features + " has no id. "
                    + Check.unknown("property", idProperty, properties.keySet()));
        }
        if (id.isEmpty()) {
            throw refuse("feature " + features + " has no id: its " + Text.quote(idProperty) + " is empty.");
        }
        return id;
    }

    private Areas finish() {
        try {
            return Areas.from(areas.stream().map(Workers::await).toList(), withoutGeometry);
        } catch (IllegalArgumentException | AreaEmbedException e) {
            throw new AreaEmbedException("Cannot read " + file + ". " + e.getMessage(), e);
        }
    }

    /** A whole number has no decimals, even where a GIS wrote it as 261.0. */
    private static String textOf(JsonNode value) {
        if (value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()))) {
            return "";
        }
        if (value.isBigDecimal() && Math.abs((long) value.decimalValue().scale()) < 400) {
            return value.decimalValue().stripTrailingZeros().toPlainString();
        }
        return value.isValueNode() ? value.asText().strip() : value.toString();
    }

    private AreaEmbedException refuse(String fault) {
        return new AreaEmbedException("Cannot read " + file + ": " + fault);
    }
}
