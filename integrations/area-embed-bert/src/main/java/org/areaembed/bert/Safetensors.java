package org.areaembed.bert;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.IOUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.internal.wording.Text;

/** A file of named tensors: the length of a JSON header, that header, and the numbers in little-endian order. */
record Safetensors(Path file, Map<String, Safetensors.Tensor> tensors) {
    private static final int LONGEST_HEADER = 10_000_000;
    private static final Map<String, Integer> BYTES = Map.of("F32", 4, "F16", 2, "BF16", 2);

    record Tensor(String type, List<Integer> shape, long start, long length) {}

    /** Reads the header. The names are those of a bare encoder of today, whatever model and release saved them. */
    static Safetensors open(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Long.BYTES);
            long length = start.length < Long.BYTES
                    ? -1
                    : ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN).getLong();
            if (length < 2 || length > LONGEST_HEADER) {
                throw InputFile.unreadable(
                        file,
                        (new String(start, StandardCharsets.ISO_8859_1).startsWith("version")
                                ? "it is a Git LFS pointer, not the weights. Run git lfs pull."
                                : "it is no safetensors file."));
            }
            Map<String, Tensor> tensors = new HashMap<>();
            for (Map.Entry<String, JsonNode> entry :
                    BertConfig.JSON.readTree(in.readNBytes((int) length)).properties()) {
                JsonNode tensor = entry.getValue();
                long from = Long.BYTES + length + tensor.at("/data_offsets/0").asLong();
                long to = Long.BYTES + length + tensor.at("/data_offsets/1").asLong();
                if (to > Files.size(file)) {
                    throw new EOFException();
                }
                String name = entry.getKey()
                        .replaceFirst("^bert\\.", "")
                        .replaceFirst("\\.gamma$", ".weight")
                        .replaceFirst("\\.beta$", ".bias");
                List<Integer> shape =
                        tensor.path("shape").valueStream().map(JsonNode::asInt).toList();
                tensors.put(name, new Tensor(tensor.path("dtype").asText(), shape, from, to - from));
            }
            return new Safetensors(file, tensors);
        } catch (JsonProcessingException e) {
            throw InputFile.malformedJson(file.toString(), "safetensors", e);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    /** Writes tensors of 32-bit floats, each given as its bytes. */
    static void write(Path file, Map<String, List<Integer>> shapes, Function<String, byte[]> content) {
        Map<String, Object> header = new LinkedHashMap<>();
        long offset = 0;
        for (Map.Entry<String, List<Integer>> tensor : shapes.entrySet()) {
            long end = offset + Float.BYTES * cells(tensor.getValue());
            Map<String, Object> entry =
                    Map.of("dtype", "F32", "shape", tensor.getValue(), "data_offsets", List.of(offset, end));
            header.put(tensor.getKey(), new TreeMap<>(entry));
            offset = end;
        }
        OutputFile.replace(file, FileType.SAFETENSORS, out -> {
            byte[] json = BertConfig.JSON.writeValueAsBytes(header);
            EndianUtils.writeSwappedLong(out, json.length);
            out.write(json);
            for (String name : shapes.keySet()) {
                out.write(content.apply(name));
            }
        });
    }

    Tensor get(String name) {
        Tensor tensor = tensors.get(name);
        if (tensor == null || tensor.shape.isEmpty()) {
            throw new AreaEmbedException(
                    "Cannot use " + file + ": it lacks " + name + ", which the BERT encoder of its config.json has.");
        }
        return tensor;
    }

    /** Refuses a weight that is missing, or is not floats of this shape; -1 is any length. */
    void require(String name, List<Integer> shape) {
        Tensor tensor = get(name);
        IntPredicate differs = axis -> shape.get(axis) >= 0 && !shape.get(axis).equals(tensor.shape.get(axis));
        if (tensor.shape.size() != shape.size()
                || IntStream.range(0, shape.size()).anyMatch(differs)) {
            throw new AreaEmbedException("Cannot use " + file + ": " + name + " has the shape " + tensor.shape
                    + ", but config.json asks for " + shape + ".");
        }
        if (tensor.length != BYTES.getOrDefault(tensor.type, -1) * cells(tensor.shape)
                || tensor.length > Integer.MAX_VALUE
                || tensor.start < 0) {
            throw new AreaEmbedException(
                    "Cannot use " + file + ": " + name + " must be whole, under 2 GB and of F32, F16 or BF16, but is "
                            + Text.count(tensor.length, "byte") + " of " + tensor.type + ".");
        }
    }

    ByteBuffer bytes(String name) {
        Tensor tensor = get(name);
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(tensor.start);
            return ByteBuffer.wrap(IOUtils.readFully(in, (int) tensor.length)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw InputFile.failure(file, e);
        }
    }

    private static long cells(List<Integer> shape) {
        return shape.stream().mapToLong(Integer::longValue).reduce(1, (a, b) -> a * b);
    }
}
