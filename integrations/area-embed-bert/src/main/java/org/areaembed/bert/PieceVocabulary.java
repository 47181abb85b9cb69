package org.areaembed.bert;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/**
 * How a checkpoint cuts words into pieces.
 *
 * @param json the tokenizer, in the format of tokenizer.json
 */
record PieceVocabulary(String json, int size, int start, int separator, int mask) {
    /** From tokenizer.json or, in an older checkpoint, from vocab.txt and tokenizer_config.json. */
    static PieceVocabulary read(Path folder) {
        Path file = folder.resolve("tokenizer.json");
        Path list = folder.resolve("vocab.txt");
        JsonNode tokenizer = Files.exists(file) || !Files.exists(list)
                ? InputFile.read(file, BertConfig.JSON::readTree)
                : describe(list, folder.resolve("tokenizer_config.json"));
        JsonNode pieces = tokenizer.path("model").path("vocab");
        if (!Stream.of("[CLS]", "[SEP]", "[MASK]").allMatch(pieces::has)) {
            throw new AreaEmbedException(
                    "Cannot use " + folder + ": its tokenizer is not BERT's, which has [CLS], [SEP] and [MASK].");
        }
        return new PieceVocabulary(
                tokenizer.toString(),
                1 + pieces.valueStream().mapToInt(JsonNode::asInt).max().orElseThrow(),
                pieces.get("[CLS]").asInt(),
                pieces.get("[SEP]").asInt(),
                pieces.get("[MASK]").asInt());
    }

    /** A post that spells out a marker must not act as one, and pieces that were added later may have no embedding. */
    boolean isText(int piece) {
        return piece < size && piece != start && piece != separator && piece != mask;
    }

    private static JsonNode describe(Path list, Path settings) {
        Map<String, Integer> pieces = new LinkedHashMap<>();
        List<String> lines =
                InputFile.read(list, text -> IOUtils.toString(text).lines().toList());
        IntStream.range(0, lines.size()).forEach(line -> pieces.put(lines.get(line), line));
        JsonNode options = Files.exists(settings)
                ? InputFile.read(settings, BertConfig.JSON::readTree)
                : BertConfig.JSON.createObjectNode();
        String kind = options.path("tokenizer_class").asText("BertTokenizer");
        if (!kind.matches("BertTokenizer(Fast)?")) {
            throw new AreaEmbedException(
                    "Cannot use " + settings + ": a " + Text.quote(kind) + " needs a tokenizer.json.");
        }
        boolean lowers = options.path("do_lower_case").asBoolean(true);
        ObjectNode tokenizer = BertConfig.JSON.createObjectNode();
        ObjectNode model = tokenizer.putObject("model").put("continuing_subword_prefix", "##");
        model.put("max_input_chars_per_word", 100).put("type", "WordPiece").put("unk_token", "[UNK]");
        pieces.forEach(model.putObject("vocab")::put);
        boolean splitsChinese = options.path("tokenize_chinese_chars").asBoolean(true);
        tokenizer
                .putObject("normalizer")
                .put("clean_text", true)
                .put("handle_chinese_chars", splitsChinese)
                .put("lowercase", lowers)
                .put("strip_accents", options.path("strip_accents").asBoolean(lowers))
                .put("type", "BertNormalizer");
        tokenizer.putObject("pre_tokenizer").put("type", "BertPreTokenizer");
        return tokenizer;
    }
}
