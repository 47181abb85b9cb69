package org.areaembed.bert;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.areaembed.internal.io.InputFile;

/** The JSON files of a checkpoint. */
final class CheckpointJson {
    static final ObjectMapper MAPPER = new ObjectMapper();

    private CheckpointJson() {}

    static JsonNode read(Path file) {
        try (BufferedReader text = InputFile.open(file, StandardCharsets.UTF_8)) {
            return MAPPER.readTree(text);
        } catch (JsonProcessingException e) {
            throw InputFile.malformedJson(file.toString(), "JSON", e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }
}
