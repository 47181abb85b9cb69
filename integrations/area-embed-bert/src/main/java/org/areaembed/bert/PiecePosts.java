package org.areaembed.bert;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;

/** The posts as word pieces, renumbered so that the model holds only the pieces that they use. */
final class PiecePosts {
    static final int START = 0;
    static final int SEPARATOR = 1;
    static final int MASK = 2;
    static final int FIRST_WORD = 3;

    /** Batches are cut from runs of so many, sorted by length, so that little is padding. */
    private static final int BATCHES_SORTED = 32;

    /** A post and its area. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
    record Item(int area, int[] pieces) {}

    final List<Item> items = new ArrayList<>();

    /** For each piece, its number in the checkpoint. */
    final long[] originals;

    PiecePosts(TrainingPosts posts, PieceVocabulary vocabulary, int mostPieces) {
        Map<Integer, Integer> numbers = new LinkedHashMap<>();
        List.of(vocabulary.start(), vocabulary.separator(), vocabulary.mask())
                .forEach(marker -> numbers.put(marker, numbers.size()));
        try (HuggingFaceTokenizer tokenizer = open(vocabulary)) {
            for (int area = 0; area < posts.ids().size(); area++) {
                Workers.stopIfInterrupted();
                for (String text : posts.texts().get(area)) {
                    int[] pieces = LongStream.of(tokenizer.encode(text).getIds())
                            .mapToInt(piece -> (int) piece)
                            .filter(vocabulary::isText)
                            .limit(mostPieces)
                            .map(piece -> numbers.computeIfAbsent(piece, key -> numbers.size()))
                            .toArray();
                    items.add(new Item(area, pieces));
                }
            }
        }
        originals = numbers.keySet().stream().mapToLong(Integer::longValue).toArray();
    }

    static HuggingFaceTokenizer open(PieceVocabulary vocabulary) {
        try {
            return HuggingFaceTokenizer.newInstance(
                    new ByteArrayInputStream(vocabulary.json().getBytes(StandardCharsets.UTF_8)),
                    Map.of("addSpecialTokens", "false", "padding", "false", "truncation", "false"));
        } catch (IOException | RuntimeException e) {
            throw new AreaEmbedException("Cannot use the checkpoint's tokenizer: " + e.getMessage(), e);
        }
    }

    /** Every post once, in a random order. */
    List<List<Item>> batches(int size, Rng random) {
        List<Item> order = IntStream.of(random.permutation(items.size()))
                .mapToObj(items::get)
                .collect(Collectors.toCollection(ArrayList::new));
        List<List<Item>> batches = new ArrayList<>();
        for (int from = 0; from < order.size(); from += size) {
            if (batches.size() % BATCHES_SORTED == 0) {
                order.subList(from, Math.min(order.size(), from + BATCHES_SORTED * size))
                        .sort(Comparator.comparingInt(item -> item.pieces().length));
            }
            batches.add(List.copyOf(order.subList(from, Math.min(order.size(), from + size))));
        }
        return IntStream.of(random.permutation(batches.size()))
                .mapToObj(batches::get)
                .toList();
    }

    /** The logarithm of each number's share among some, with one added to every count. */
    static float[] logShares(IntStream numbers, int size) {
        double[] counts = new double[size];
        Arrays.fill(counts, 1);
        numbers.forEach(number -> counts[number]++);
        double total = DoubleStream.of(counts).sum();
        return Dense.toFloats(
                DoubleStream.of(counts).map(count -> Math.log(count / total)).toArray());
    }
}
