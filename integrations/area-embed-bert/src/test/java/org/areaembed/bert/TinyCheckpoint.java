package org.areaembed.bert;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A checkpoint of one narrow layer with random weights, saved as an old masked language model would be. */
final class TinyCheckpoint {
    static final List<String> PIECES = List.of(
            "[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "pop", "soda", "wee", "little", "day", "##s",
            "secret");

    private TinyCheckpoint() {}

    static Path write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(
                folder.resolve("config.json"),
                "{\"num_hidden_layers\": 1, \"num_attention_heads\": 2, \"hidden_size\": 16, \"max_position_embeddings\": 12}");
        Files.write(folder.resolve("vocab.txt"), PIECES);
        BertConfig config = BertConfig.read(folder.resolve("config.json"));
        Map<String, List<Integer>> shapes = new LinkedHashMap<>();
        config.weights(32)
                .forEach((name, shape) -> shapes.put(
                        "bert."
                                + name.replace("LayerNorm.weight", "LayerNorm.gamma")
                                        .replace("LayerNorm.bias", "LayerNorm.beta"),
                        shape.stream()
                                .map(size -> size < 0 ? PIECES.size() : size)
                                .toList()));
        shapes.putAll(config.headWeights(PIECES.size()));
        Random random = new Random(1);
        Safetensors.write(folder.resolve("model.safetensors"), shapes, name -> {
            ByteBuffer bytes = ByteBuffer.allocate(shapes.get(name).stream().reduce(Float.BYTES, (a, b) -> a * b))
                    .order(ByteOrder.LITTLE_ENDIAN);
            while (bytes.hasRemaining()) {
                bytes.putFloat(name.matches(".*(gamma|LayerNorm.weight)") ? 1 : (float) (0.2 * random.nextGaussian()));
            }
            return bytes.array();
        });
        return folder;
    }
}
