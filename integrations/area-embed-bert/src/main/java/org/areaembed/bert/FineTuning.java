package org.areaembed.bert;

import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.result.Table;

/** One run of the epochs. */
record FineTuning(Bertlef settings, Corpus corpus, TrainingPosts texts) {
    private static final String TASK = "BERTLEF";
    private static final double WARM_UP = 0.1;

    BertlefFit run(IterativeEmbedder.EpochHook hook, int threads) {
        try (NDManager manager = Network.newManager()) {
            int usual = JniUtils.getNumThreads();
            JniUtils.setNumThreads(Math.min(usual, threads));
            try {
                return runEpochs(manager, hook);
            } finally {
                JniUtils.setNumThreads(usual);
            }
        }
    }

    private BertlefFit runEpochs(NDManager manager, IterativeEmbedder.EpochHook hook) {
        BertCheckpoint checkpoint = settings.checkpoint;
        int mostPieces = Math.min(settings.piecesPerPost, checkpoint.config.positions() - MaskedBatch.MARKERS);
        PiecePosts posts = new PiecePosts(texts, checkpoint.pieces, mostPieces);
        Network network = new Network(manager, checkpoint, posts, texts.ids().size(), settings.isFrozen);
        List<Network.Loss> losses = new ArrayList<>();
        for (int epoch = 1; ; epoch++) {
            losses.add(runEpoch(epoch, posts, network));
            AreaVectors vectors = hook.afterEpoch(epoch, vectorsOf(network));
            if (epoch == settings.epochs) {
                Table.Builder<Integer> table = Table.ofRows(epoch)
                        .whole("epoch", row -> row + 1)
                        .number("word_loss", "%.3f", row -> losses.get(row).words())
                        .number("area_loss", "%.3f", row -> losses.get(row).areas());
                return new BertlefFit(vectors, table.build());
            }
            network.setAreaVectors(valuesOf(vectors));
        }
    }

    private Network.Loss runEpoch(int epoch, PiecePosts posts, Network network) {
        Rng random = new Rng(settings.seed, epoch);
        List<List<PiecePosts.Item>> batches = posts.batches(settings.batchSize, random);
        long steps = (long) settings.epochs * batches.size();
        long step = (epoch - 1L) * batches.size();
        double[] sums = new double[2];
        long[] counts = new long[2];
        if (step == 0) {
            Workers.report(TASK, 0, steps);
        }
        for (List<PiecePosts.Item> items : batches) {

            double done = (step + 0.5) / steps;
            double share = Math.min(done / WARM_UP, (1 - done) / (1 - WARM_UP));
            MaskedBatch batch = new MaskedBatch(items, posts.originals.length, random);
            Network.Loss loss = network.learn(batch, share * settings.learningRate, share * settings.areaLearningRate);
            if (!Double.isFinite(loss.words() + loss.areas())) {
                throw new AreaEmbedException("Training diverged in epoch " + epoch
                        + ". Lower the learningRate, or check the checkpoint's weights.");
            }
            sums[0] += loss.words() * batch.words.answers().size();
            counts[0] += batch.words.answers().size();
            sums[1] += loss.areas() * batch.areas.answers().size();
            counts[1] += batch.areas.answers().size();
            Workers.report(TASK, ++step, steps);
        }
        return new Network.Loss(sums[0] / counts[0], sums[1] / counts[1]);
    }

    private AreaVectors vectorsOf(Network network) {
        int width = settings.checkpoint.dimensions();
        float[] values = network.areaVectors();
        Map<String, float[]> vectors = new HashMap<>();
        Map<String, Integer> posts = new HashMap<>();
        for (int area = 0; area < texts.ids().size(); area++) {
            vectors.put(texts.ids().get(area), Arrays.copyOfRange(values, area * width, (area + 1) * width));
            posts.put(texts.ids().get(area), texts.texts().get(area).size());
        }
        return AreaVectors.of(corpus, settings.description(), vectors).withEvidence(id -> posts.getOrDefault(id, 0));
    }

    private float[] valuesOf(AreaVectors vectors) {
        int width = settings.checkpoint.dimensions();
        if (vectors.dimensions() != width) {
            throw new IllegalArgumentException("Between epochs the vectors must keep their " + width
                    + " dimensions, but have " + vectors.dimensions());
        }
        float[] values = new float[texts.ids().size() * width];
        FloatBuffer buffer = FloatBuffer.wrap(values);
        texts.ids().forEach(id -> buffer.put(vectors.vector(id)));
        return values;
    }
}
