package org.areaembed.bert;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** BERT's forward pass (Devlin et al., 2019), without dropout. Whoever calls it closes what it makes, with an {@link NDScope}. */
final class Encoder {
    static final String WORDS = "embeddings.word_embeddings.weight";
    static final String POSITIONS = "embeddings.position_embeddings.weight";
    static final String TYPES = "embeddings.token_type_embeddings.weight";
    static final String HEAD = "cls.predictions.transform.";
    static final String WORD_BIAS = "cls.predictions.bias";

    private static final float HIDDEN = -1e9f;

    private final BertConfig config;
    private final boolean hasHead;
    private final NDManager manager;

    /** By name. */
    final Map<String, NDArray> weights = new LinkedHashMap<>();

    @SuppressWarnings("try") // A scope works by being open.
    Encoder(BertCheckpoint checkpoint, NDManager manager) {
        this.config = checkpoint.config;
        this.hasHead = checkpoint.hasHead();
        this.manager = manager;
        for (String name : checkpoint.weightNames) {
            Safetensors.Tensor tensor = checkpoint.weights.get(name);
            try (NDScope scope = new NDScope()) {
                Shape shape =
                        new Shape(tensor.shape().stream().map(Long::valueOf).toList());
                NDArray stored =
                        manager.create(checkpoint.weights.bytes(name), shape, DataType.fromSafetensors(tensor.type()));
                // The stored array lies in a Java buffer, and toType(type, true) would not copy it out.
                weights.put(name, stored.toType(DataType.FLOAT32, false).duplicate());
                NDScope.unregister(weight(name));
            }
        }
    }

    NDArray weight(String name) {
        return requireNonNull(weights.get(name));
    }

    /** Some rows of a table. */
    NDArray rows(NDArray table, long[] rows) {
        NDArray indices = manager.create(rows);
        return indices.getNDArrayInternal()
                .embedding(indices, table, SparseFormat.DENSE)
                .singletonOrThrow();
    }

    /**
     * The last hidden states, a row for each token.
     *
     * @param tokens the embeddings of the tokens, text after text, each text padded to the same length
     * @param lengths each text's length without its padding
     * @param secondStart the position at which the second sentence of each text begins
     */
    NDArray encode(NDArray tokens, int[] lengths, int secondStart) {
        int texts = lengths.length;
        int length = (int) tokens.size(0) / texts;
        NDArray places = rows(weight(POSITIONS), LongStream.range(0, length).toArray())
                .add(rows(
                        weight(TYPES),
                        LongStream.range(0, length)
                                .map(at -> at < secondStart ? 0 : 1)
                                .toArray()));
        float[] padding = new float[texts * length];
        IntStream.range(0, texts)
                .forEach(text -> Arrays.fill(padding, text * length + lengths[text], (text + 1) * length, HIDDEN));
        NDArray mask = manager.create(padding, new Shape(texts, 1, 1, length));
        NDArray state = normalize(
                tokens.reshape(texts, length, -1).add(places).reshape(-1, config.width()), "embeddings.LayerNorm");
        for (int layer = 0; layer < config.layers(); layer++) {
            String prefix = "encoder.layer." + layer + ".";
            state = normalize(
                    linear(attend(state, mask, prefix + "attention.self."), prefix + "attention.output.dense")
                            .add(state),
                    prefix + "attention.output.LayerNorm");
            state = normalize(
                    linear(gelu(linear(state, prefix + "intermediate.dense")), prefix + "output.dense")
                            .add(state),
                    prefix + "output.LayerNorm");
        }
        return state;
    }

    /** Hidden states as they are compared with embeddings, to predict a masked token. */
    NDArray toQueries(NDArray states) {
        return hasHead ? normalize(gelu(linear(states, HEAD + "dense")), HEAD + "LayerNorm") : states;
    }

    private NDArray attend(NDArray state, NDArray mask, String prefix) {
        int headWidth = config.width() / config.heads();
        Function<String, NDArray> heads = part -> linear(state, prefix + part)
                .reshape(mask.size(0), -1, config.heads(), headWidth)
                .swapAxes(1, 2);
        // div(number) frees its number at once, although the backward pass reads it.
        NDArray scale = manager.create((float) Math.sqrt(headWidth));
        NDArray scores = heads.apply("query")
                .matMul(heads.apply("key").swapAxes(2, 3))
                .div(scale)
                .add(mask);
        return scores.softmax(-1).matMul(heads.apply("value")).swapAxes(1, 2).reshape(-1, config.width());
    }

    private NDArray linear(NDArray input, String name) {
        return input.getNDArrayInternal()
                .linear(input, weight(name + ".weight"), weight(name + ".bias"))
                .singletonOrThrow();
    }

    private NDArray normalize(NDArray input, String name) {
        Shape shape = new Shape(config.width());
        return input.getNDArrayInternal()
                .layerNorm(input, shape, weight(name + ".weight"), weight(name + ".bias"), config.epsilon())
                .singletonOrThrow();
    }

    private static NDArray gelu(NDArray input) {
        return input.getNDArrayInternal().gelu();
    }
}
