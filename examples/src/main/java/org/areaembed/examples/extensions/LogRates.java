package org.areaembed.examples.extensions;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.settings.Computation;

/**
 * An embedder of your own: the logarithm of each listed word's rate in an area, against its rate everywhere. It approaches those values
 * in steps, so it can alternate with a smoother. Immutable.
 */
public final class LogRates extends Computation<LogRates> implements IterativeEmbedder {
    private final List<String> words;
    private int epochs = 5;

    private LogRates(List<String> words) {
        this.words = words;
    }

    /**
     * {@return the embedder with five epochs}
     *
     * @param words one for each column
     */
    public static LogRates of(String... words) {
        return new LogRates(List.of(words));
    }

    /**
     * {@return a copy with another number of steps}
     *
     * @param epochs at least 1
     * @throws IllegalArgumentException if the number is under 1
     */
    public LogRates epochs(int epochs) {
        if (epochs < 1) {
            throw new IllegalArgumentException("epochs must be at least 1, but is " + epochs);
        }
        return with(copy -> copy.epochs = epochs);
    }

    @Override
    public AreaVectors fit(Corpus corpus, EpochHook hook) {
        return compute(() -> {
            List<String> ids = corpus.ids().stream()
                    .filter(id -> corpus.tokenCount(id) > 0)
                    .toList();
            Map<String, float[]> rows = new ConcurrentHashMap<>();
            ids.forEach(id -> rows.put(id, new float[words.size()]));
            AreaVectors vectors = AreaVectors.of(corpus, description(), rows);
            for (int epoch = 1; epoch <= epochs; epoch++) {
                AreaVectors before = vectors;
                inParallel(
                        "Epoch " + epoch, ids.size(), at -> rows.put(ids.get(at), step(corpus, ids.get(at), before)));
                vectors = hook.afterEpoch(epoch, before.with(rows));
            }
            return vectors;
        });
    }

    @Override
    public List<String> listedWords() {
        return words;
    }

    @Override
    public String toString() {
        return "LogRates(words=" + words + ", epochs=" + epochs + ")";
    }

    /** Moves halfway to the area's own values. Adding one keeps a word that it never used finite. */
    private float[] step(Corpus corpus, String id, AreaVectors before) {
        float[] vector = before.vector(id);
        for (int column = 0; column < vector.length; column++) {
            String word = words.get(column);
            double expected = (double) corpus.count(word) * corpus.tokenCount(id) / corpus.tokenCount();
            double logRate = StrictMath.log((corpus.count(id, word) + 1) / (expected + 1));
            vector[column] = (float) ((vector[column] + logRate) / 2);
        }
        return vector;
    }
}
