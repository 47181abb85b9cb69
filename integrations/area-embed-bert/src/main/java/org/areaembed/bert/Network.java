package org.areaembed.bert;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.engine.EngineException;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;

/** The encoder with a token for each area, while it trains. All its native memory belongs to its manager. It serves one thread. */
@SuppressWarnings("try") // A scope works by being open.
final class Network {
    /** The mean cross-entropy in nats of masked pieces and of masked areas. */
    record Loss(double words, double areas) {}

    private final NDManager manager;
    private final Encoder encoder;
    private final NDArray areas;
    private final NDArray areaBias;
    private final Adam areaSteps;
    private final Adam encoderSteps;

    Network(NDManager manager, BertCheckpoint checkpoint, PiecePosts posts, int areaCount, boolean isFrozen) {
        this.manager = manager;
        encoder = new Encoder(checkpoint, manager);
        try (NDArray everyPiece = encoder.weight(Encoder.WORDS)) {
            encoder.weights.put(Encoder.WORDS, encoder.rows(everyPiece, posts.originals));
        }
        IntStream pieces = posts.items.stream().flatMapToInt(post -> IntStream.of(post.pieces()));
        NDArray wordBias = checkpoint.hasHead()
                ? encoder.rows(encoder.weight(Encoder.WORD_BIAS).reshape(-1, 1), posts.originals)
                        .reshape(-1)
                        .duplicate()
                : manager.create(PiecePosts.logShares(pieces, posts.originals.length));
        encoder.weights.put(Encoder.WORD_BIAS, wordBias);
        // From zero, so that an area with few posts is left with no random noise.
        areas = manager.zeros(new Shape(areaCount, checkpoint.dimensions()));
        // Fixed, so that the vectors need not learn how many posts each area has.
        areaBias = manager.create(PiecePosts.logShares(posts.items.stream().mapToInt(post -> post.area()), areaCount));
        areaSteps = new Adam(List.of(areas));
        encoderSteps = new Adam(isFrozen ? List.of() : encoder.weights.values());
    }

    static NDManager newManager() {
        try {
            return Engine.getEngine("PyTorch").newBaseManager(Device.cpu());
        } catch (EngineException | LinkageError e) {
            throw new AreaEmbedException(
                    "PyTorch did not load. It is never downloaded: ai.djl.pytorch:pytorch-native-cpu:2.7.1 must be among the dependencies, with this"
                            + " machine's classifier, and DJL must be able to unpack it into its cache folder (DJL_CACHE_DIR).",
                    e);
        }
    }

    /** Takes one step, and returns the mean losses of the masked words and of the masked areas. */
    Loss learn(MaskedBatch batch, double encoderRate, double areaRate) {
        float wordLoss = 0;
        float areaLoss;
        // DJL's own collector would allow only one training in a JVM at a time. This mode is the thread's own.
        JniUtils.setGradMode(true);
        try (NDScope scope = new NDScope()) {
            NDArray pieces = encoder.weight(Encoder.WORDS);
            NDArray states = encoder.encode(
                    encoder.rows(pieces.concat(areas), batch.tokens), batch.lengths, MaskedBatch.POST_START);
            NDArray ofAreas = encoder.toQueries(encoder.rows(states, longs(batch.areas.positions())));
            // What all posts share would swamp what tells the areas apart.
            NDArray loss = lossOf(ofAreas.sub(ofAreas.mean(new int[] {0})), batch.areas, areas, areaBias);
            areaLoss = loss.getFloat();
            if (!batch.words.answers().isEmpty()) {
                NDArray ofWords = lossOf(
                        encoder.toQueries(encoder.rows(states, longs(batch.words.positions()))),
                        batch.words,
                        pieces,
                        encoder.weight(Encoder.WORD_BIAS));
                wordLoss = ofWords.getFloat();
                loss = loss.add(ofWords);
            }
            JniUtils.backward((PtNDArray) loss, (PtNDArray) loss.onesLike(), false, false);
            JniUtils.setGradMode(false);
            areaSteps.step(areaRate);
            encoderSteps.step(encoderRate);
        } finally {
            JniUtils.setGradMode(false);
        }
        return new Loss(wordLoss, areaLoss);
    }

    /** Area after area. */
    float[] areaVectors() {
        return areas.toFloatArray();
    }

    void setAreaVectors(float[] values) {
        try (NDScope scope = new NDScope()) {
            areas.muli(0).addi(manager.create(values, areas.getShape()));
        }
    }

    /** The table that scores the answers is the one that embeds the input. */
    private NDArray lossOf(NDArray queries, MaskedBatch.Targets targets, NDArray table, NDArray bias) {
        NDArray logProbabilities = queries.getNDArrayInternal()
                .linear(queries, table, bias)
                .singletonOrThrow()
                .logSoftmax(-1);
        return logProbabilities
                .gather(manager.create(longs(targets.answers())).reshape(-1, 1), 1)
                .mean()
                .neg();
    }

    private static long[] longs(List<Long> values) {
        return values.stream().mapToLong(Long::longValue).toArray();
    }
}
