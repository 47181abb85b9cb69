package org.areaembed.bert;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/** The shape of an encoder, as config.json gives it. */
record BertConfig(int layers, int heads, int width, int positions, float epsilon) {
    static final ObjectMapper JSON = new ObjectMapper();

    static BertConfig read(Path file) {
        JsonNode config = InputFile.read(file, JSON::readTree);
        requireValue(file, config, "model_type", "bert");
        requireValue(file, config, "hidden_act", "gelu");
        requireValue(file, config, "position_embedding_type", "absolute");
        requireValue(file, config, "type_vocab_size", "2");
        requireValue(file, config, "tie_word_embeddings", "true");
        requireValue(file, config, "is_decoder", "false");
        BertConfig shape = new BertConfig(
                size(file, config, "num_hidden_layers"),
                size(file, config, "num_attention_heads"),
                size(file, config, "hidden_size"),
                size(file, config, "max_position_embeddings"),
                (float) config.path("layer_norm_eps").asDouble(1e-12));
        if (shape.width % shape.heads != 0) {
            throw InputFile.unreadable(file, "hidden_size is no multiple of num_attention_heads.");
        }
        return shape;
    }

    /** Every weight of the encoder, with its shape; -1 is any length. */
    Map<String, List<Integer>> weights(int innerWidth) {
        Map<String, List<Integer>> shapes = new LinkedHashMap<>();
        shapes.put(Encoder.WORDS, List.of(-1, width));
        shapes.put(Encoder.POSITIONS, List.of(positions, width));
        shapes.put(Encoder.TYPES, List.of(2, width));
        add(shapes, "embeddings.LayerNorm", List.of(width));
        for (int layer = 0; layer < layers; layer++) {
            String prefix = "encoder.layer." + layer + ".";
            List.of("self.query", "self.key", "self.value", "output.dense")
                    .forEach(part -> add(shapes, prefix + "attention." + part, List.of(width, width)));
            add(shapes, prefix + "attention.output.LayerNorm", List.of(width));
            add(shapes, prefix + "intermediate.dense", List.of(innerWidth, width));
            add(shapes, prefix + "output.dense", List.of(width, innerWidth));
            add(shapes, prefix + "output.LayerNorm", List.of(width));
        }
        return shapes;
    }

    /** The same for the head that predicts masked words. */
    Map<String, List<Integer>> headWeights(int words) {
        Map<String, List<Integer>> shapes = new LinkedHashMap<>();
        add(shapes, Encoder.HEAD + "dense", List.of(width, width));
        add(shapes, Encoder.HEAD + "LayerNorm", List.of(width));
        shapes.put(Encoder.WORD_BIAS, List.of(words));
        return shapes;
    }

    private static void add(Map<String, List<Integer>> shapes, String name, List<Integer> shape) {
        shapes.put(name + ".weight", shape);
        shapes.put(name + ".bias", shape.subList(0, 1));
    }

    private static void requireValue(Path file, JsonNode config, String key, String wanted) {
        String value = config.path(key).asText(wanted);
        if (!value.equals(wanted)) {
            throw new AreaEmbedException("Cannot use " + file + ": its " + key + " is " + Text.quote(value)
                    + ", and only " + Text.quote(wanted) + " is supported.");
        }
    }

    private static int size(Path file, JsonNode config, String key) {
        int value = config.path(key).asInt();
        if (value < 1 || value > 100_000) {
            throw InputFile.unreadable(file, "it needs " + key + ", from 1 to 100,000.");
        }
        return value;
    }
}
