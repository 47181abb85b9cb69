package org.areaembed.internal.boundaries;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;

/** Reads the whole value at a parser. Jackson's mapper is made only if needed, since that takes longer than a small file. */
final class JsonValues {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private static final class Lazy {
        static final ObjectMapper MAPPER = JsonMapper.builder()
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .build();
    }

    private JsonValues() {}

    static JsonNode tree(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case VALUE_STRING -> NODES.textNode(json.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                json.isNaN() ? NODES.numberNode(json.getDoubleValue()) : NODES.numberNode(json.getDecimalValue());
            case VALUE_NULL -> NODES.nullNode();
            default -> Lazy.MAPPER.readTree(json);
        };
    }

    static double[][][] arcs(JsonParser json) throws IOException {
        return Lazy.MAPPER.readValue(json, double[][][].class);
    }
}
