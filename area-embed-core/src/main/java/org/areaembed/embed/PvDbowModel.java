package org.areaembed.embed;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Text;

/** The area vectors of PV-DBOW, with the word vectors that they predict. Immutable. */
public final class PvDbowModel {
    private final AreaVectors areaVectors;
    private final Corpus corpus;
    private final List<String> words;
    private final float[][] wordVectors;

    PvDbowModel(AreaVectors areaVectors, Corpus corpus, List<String> words, float[][] wordVectors) {
        this.corpus = corpus;
        this.areaVectors = areaVectors;
        this.words = words;
        this.wordVectors = wordVectors;
    }

    public AreaVectors areaVectors() {
        return areaVectors;
    }

    /** The {@linkplain Corpus#listableWords listable} tokens that reached the minimum count, in the order of the corpus's vocabulary. */
    public List<String> words() {
        return words;
    }

    /** The output vector of one of {@link #words()}. Its product with an area's vector is a log odds against noise. */
    public float[] wordVector(String typed) {
        int word = Collections.binarySearch(words, corpus.normalize(typed));
        if (word < 0) {
            throw new IllegalArgumentException(
                    Text.quote(typed) + " has no vector: it has " + Text.count(corpus.count(typed), "use")
                            + ". A word needs minCount uses by three people, and must be no handle or link.");
        }
        return Arrays.copyOf(wordVectors[word], areaVectors.dimensions());
    }

    @Override
    public String toString() {
        return "Word vectors for " + Text.count(words.size(), "word") + ". " + areaVectors;
    }
}
