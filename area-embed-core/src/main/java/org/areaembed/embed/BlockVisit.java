package org.areaembed.embed;

import org.areaembed.internal.math.Kernel;
import org.areaembed.internal.stats.Rng;

/**
 * Trains one block of areas against one block of words. A cell with a count takes one step that carries its whole
 * positive and expected negative weight. Empty cells are sampled, with weights that keep their sum unbiased.
 */
final class BlockVisit {
    /** The least negative weight of a step on an empty cell. Lighter cells are visited only now and then. */
    private static final double SAMPLE_WEIGHT = 16;
    /** Bounds the step while both vectors are still short. */
    private static final double SQUARES_FLOOR = 4;
    /** The most that one step may move a cell's log odds. */
    private static final double LONGEST_MOVE = 2;

    private static final int WORDS_FETCHED = 16;

    private final AreaBlock block;
    private final TrainingWords words;
    private final Rows wordRows;
    private final Kernel kernel;
    private final Rng random;
    private final double rate;

    /** The areas to step for the current word, in random order. */
    private final int[] queue;
    /** By area: the last word for which it was queued, plus one, and its weights for that word. */
    private final int[] queuedFor;

    private final double[] positive;
    private final double[] negative;
    private int queued;

    @SuppressWarnings("UnusedVariable") // It keeps the JIT from dropping the reads.
    private int fetched;

    BlockVisit(AreaBlock block, TrainingWords words, Rows wordRows, Kernel kernel, Rng random, double rate) {
        this.block = block;
        this.words = words;
        this.wordRows = wordRows;
        this.kernel = kernel;
        this.random = random;
        this.rate = rate;
        int areas = block.areas.length;
        queue = new int[areas];
        queuedFor = new int[areas];
        positive = new double[areas];
        negative = new double[areas];
    }

    void run(int wordBlock) {
        int from = words.blockStarts[wordBlock];
        int count = words.blockStarts[wordBlock + 1] - from;
        // A random start, so that no word is always the last that an area sees.
        int offset = random.nextInt(count);
        for (int index = 0; index < count; index++) {
            int word = from + (offset + index) % count;
            if (index % WORDS_FETCHED == 0) {
                fetch(word, Math.min(word + WORDS_FETCHED, from + count));
            }
            queueCells(word);
            train(word);
        }
    }

    /** Reads a number from each cache line of the coming words' vectors, so that memory is awaited once for them all. */
    private void fetch(int from, int to) {
        for (int word = from; word < to; word++) {
            float[] vector = wordRows.vectors[word];
            for (int i = 0;
                    block.wordStarts[word] < block.wordStarts[word + 1] && i < vector.length;
                    i += Kernel.STRIDE) {
                fetched += Float.floatToRawIntBits(vector[i]);
            }
        }
    }

    private void queueCells(int word) {
        queued = 0;
        double noise = words.noise[word];
        for (int cell = block.wordStarts[word]; cell < block.wordStarts[word + 1]; cell++) {
            int area = block.cellAreas[cell];
            enqueue(word, area, block.cellWeights[cell], noise * block.tokens[area]);
        }
        int heavy = 0;
        for (; heavy < queue.length && noise * block.tokens[heavy] >= SAMPLE_WEIGHT; heavy++) {
            enqueue(word, heavy, 0, noise * block.tokens[heavy]);
        }
        // Evenly spaced positions meet each lighter area with a probability of its weight over SAMPLE_WEIGHT.
        double spacing = SAMPLE_WEIGHT / noise;
        double position = block.tokensBefore[heavy] + spacing * random.nextDouble();
        for (; position < block.allTokens(); position += spacing) {
            enqueue(word, block.areaAt(position), 0, SAMPLE_WEIGHT);
        }
    }

    private void enqueue(int word, int area, double positiveWeight, double negativeWeight) {
        if (queuedFor[area] != word + 1) {
            queuedFor[area] = word + 1;
            positive[area] = positiveWeight;
            negative[area] = negativeWeight;
            int place = random.nextInt(queued + 1);
            queue[queued++] = queue[place];
            queue[place] = area;
        }
    }

    private void train(int word) {
        if (queued == 0) {
            return;
        }
        float[] wordVector = wordRows.vectors[word];
        double logOdds = kernel.dot(block.rows.vectors[queue[0]], wordVector);
        double wordSquare = wordRows.squares[word];
        for (int index = 0; index < queued; index++) {
            int area = queue[index];
            float[] areaVector = block.rows.vectors[area];
            double areaSquare = block.rows.squares[area];

            double probability = Sigmoid.of(logOdds);
            double weight = positive[area] + negative[area];
            double gradient = positive[area] - weight * probability;
            // An implicit step: however heavy the cell, it stops near the cell's own optimum.
            double curvature = weight * probability * (1 - probability);
            double bound = Math.abs(gradient) / LONGEST_MOVE;
            double damping = (curvature > bound ? curvature : bound) * (areaSquare + wordSquare + SQUARES_FLOOR);
            double step = rate * gradient / (1 + rate * damping);

            block.rows.squares[area] = areaSquare + step * (2 * logOdds + step * wordSquare);
            wordSquare += step * (2 * logOdds + step * areaSquare);
            if (index + 1 < queued) {
                logOdds = kernel.exchangeThenDot(
                        areaVector, wordVector, (float) step, block.rows.vectors[queue[index + 1]]);
            } else {
                kernel.exchange(areaVector, wordVector, (float) step);
            }
        }
        wordRows.squares[word] = wordSquare;
    }
}
