package org.areaembed.internal.boundaries;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.LimitedReader;
import org.areaembed.internal.io.Refusal;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Streams the features of a GeoJSON collection or sequence, or hands a TopoJSON file to {@link Topology}. */
final class JsonBoundaries {
    private static final int MOST_FEATURE_CHARS = (int) Math.min(Integer.MAX_VALUE / 2, Refusal.heapShare(8));

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // Python writes a missing value as NaN.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_RS_CONTROL_CHAR)
            .build();

    /** The members that make an object a feature, in whatever order they come. */
    private static final class Feature {
        final Map<String, Property> properties = new LinkedHashMap<>();

        @Nullable
        Property id;

        @Nullable
        Geometry geometry;
    }

    private final LimitedReader text;
    private final JsonParser json;
    private final Reading reading;
    private final GeoJsonGeometry geometries;

    /** The same parser, for what is kept whole and so counts against the memory. */
    private final JsonParser keeping;

    private JsonBoundaries(LimitedReader text, JsonParser json, Reading reading) {
        this.text = text;
        this.json = json;
        this.reading = reading;
        geometries = new GeoJsonGeometry(json, reading);
        keeping = counting(80);
    }

    /** The bytes are rough sizes in memory. */
    private JsonParser counting(int numberBytes) {
        return new JsonParserDelegate(json) {
            @Override
            public @Nullable JsonToken nextToken() throws IOException {
                JsonToken token = super.nextToken();
                if (token != null && !token.isStructEnd()) {
                    reading.reserve(
                            token.isNumeric() ? numberBytes : token == JsonToken.START_ARRAY ? 3L * numberBytes : 120);
                }
                return token;
            }
        };
    }

    static void read(Reader file, Reading reading) throws IOException {
        LimitedReader text = new LimitedReader(file, MOST_FEATURE_CHARS);
        try (JsonParser json = PARSERS.createParser(text)) {
            new JsonBoundaries(text, json, reading).readAll();
        } catch (JsonMappingException | LimitedReader.TooLong e) {
            // Jackson wraps whatever is thrown while it fills an array.
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (cause instanceof AreaEmbedException refusal) {
                throw refusal;
            }
            throw cause instanceof LimitedReader.TooLong
                    ? Refusal.beyondHeap("the text of feature " + (reading.count() + 1) + " takes", MOST_FEATURE_CHARS)
                    : e;
        }
    }

    /** A feature's own id serves as the property id, if there is no other. */
    static Map<String, Property> propertiesOf(JsonNode members, JsonNode featureId) {
        Map<String, Property> properties = new LinkedHashMap<>();
        members.properties().forEach(property -> properties.put(property.getKey(), valueOf(property.getValue())));
        if (!featureId.isMissingNode()) {
            properties.putIfAbsent("id", valueOf(featureId));
        }
        return properties;
    }

    private void readAll() throws IOException {
        boolean isList = json.nextToken() == JsonToken.START_ARRAY;
        if (isList) {
            json.nextToken();
        }
        while (json.currentToken() == JsonToken.START_OBJECT && readOutermost()) {
            json.nextToken();
        }
        if (reading.count() == 0) {
            throw BoundaryFiles.noBoundaries(
                    "it is JSON, but has no features, or is not a GeoJSON FeatureCollection or TopoJSON");
        }
        if (json.currentToken() == JsonToken.END_OBJECT || json.currentToken() == JsonToken.END_ARRAY) {
            json.nextToken();
        }
        if (json.currentToken() != null) {
            throw moreFollows();
        }
    }

    /** Reads a collection, a topology or one feature of a sequence. Only for the last does it return true. */
    private boolean readOutermost() throws IOException {
        text.startRecord();
        int before = reading.count();
        Feature feature = new Feature();
        Topology topology = new Topology();
        Download download = new Download();
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            if (member.equals("features") && value == JsonToken.START_ARRAY) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    readFeature();
                }
            } else if (member.equals("crs") && value != JsonToken.VALUE_NULL) {
                reading.declare(systemOf(JsonValues.tree(keeping)));
            } else if (!offer(member, feature)) {
                // Arcs are kept in arrays, which are far leaner than trees.
                topology.offer(member, member.equals("arcs") ? counting(12) : keeping);
                download.offer(member, keeping);
                json.skipChildren();
            }
        }
        if (feature.geometry != null && reading.count() == before) {
            add(feature);
            return true;
        }
        if (before > 0) {
            throw moreFollows();
        }
        topology.readInto(reading);
        download.requireWhole(feature.properties, reading.count());
        return false;
    }

    private void readFeature() throws IOException {
        text.startRecord();
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw new AreaEmbedException("Feature " + (reading.count() + 1) + " is not an object.");
        }
        Feature feature = new Feature();
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            json.nextToken();

            if (!offer(member, feature)) {
                json.skipChildren();
            }
        }
        add(feature);
    }

    /** Reads the member at the parser, if it is one of a feature's. */
    private boolean offer(String member, Feature feature) throws IOException {
        if (member.equals("properties") && json.currentToken() == JsonToken.START_OBJECT) {
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                reading.put(feature.properties, name, readValue());
            }
        } else if (member.equals("id")) {
            feature.id = readValue();
        } else if (member.equals("geometry")) {
            feature.geometry = geometries.read();
        } else {
            return false;
        }
        return true;
    }

    private void add(Feature feature) {
        if (feature.id != null && !feature.properties.containsKey("id")) {
            reading.put(feature.properties, "id", feature.id);
        }
        reading.add(feature.properties, feature.geometry == null ? Rings.FACTORY.createPolygon() : feature.geometry);
    }

    private Property readValue() throws IOException {
        return valueOf(JsonValues.tree(json.currentToken().isStructStart() ? keeping : json));
    }

    private AreaEmbedException moreFollows() {
        return new AreaEmbedException("Something other than a feature follows its features, on line "
                + json.currentLocation().getLineNr() + ".");
    }

    private static String systemOf(JsonNode crs) {
        return Stream.of(crs, crs.at("/properties/name"), crs.at("/properties/code"))
                .filter(JsonNode::isValueNode)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(crs.toString());
    }

    private static Property valueOf(JsonNode value) {
        if (value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()))) {
            return Property.NULL;
        }
        if (value.isBigDecimal() || value.isIntegralNumber()) {
            return Property.number(value.decimalValue());
        }
        if (value.isBoolean()) {
            return Property.truth(value.booleanValue(), value.asText());
        }
        return value.isValueNode()
                ? Property.text(value.asText().strip())
                : new Property(Property.Type.JSON, value.toString());
    }
}
