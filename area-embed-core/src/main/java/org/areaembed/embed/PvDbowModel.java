package org.areaembed.embed;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The area vectors of PV-DBOW, with the word vectors that they predict. Immutable. */
public final class PvDbowModel implements Result {
    private final AreaVectors areaVectors;
    private final Corpus corpus;
    private final List<String> words;
    private final List<float[]> wordVectors;

    PvDbowModel(AreaVectors areaVectors, Corpus corpus, List<String> words, List<float[]> wordVectors) {
        this.corpus = corpus;
        this.areaVectors = areaVectors;
        this.words = words;
        this.wordVectors = wordVectors;
    }

    /** {@return the vectors that {@link PvDbow#fit(Corpus)} would give} */
    public AreaVectors areaVectors() {
        return areaVectors;
    }

    /** {@return the tokens that reached the minimum count, in the vocabulary's order, without handles, links or what under three people wrote} */
    public List<String> words() {
        return words;
    }

    /**
     * {@return a copy of a word's output vector, whose product with an area's vector is a log odds against noise}
     *
     * @param typed a word, which is normalized as the corpus's text was
     * @throws IllegalArgumentException if it is not among {@link #words()}
     */
    public float[] wordVector(String typed) {
        int word = Collections.binarySearch(words, corpus.normalize(typed));
        if (word < 0) {
            throw new IllegalArgumentException(
                    Text.quote(typed) + " has no vector: it has " + Text.count(corpus.count(typed), "use")
                            + ". A word needs minCount uses by three people, and must be no handle or link.");
        }
        return Arrays.copyOf(wordVectors.get(word), areaVectors.dimensions());
    }

    /** {@return a row for each of {@link #words()}, with the columns word, v1, v2 and so on} The areas are in {@link #areaVectors()}. */
    @Override
    public Table toTable() {
        return VectorFiles.tableOf("word", words, wordVectors, areaVectors.dimensions())
                .build();
    }

    @Override
    public Provenance provenance() {
        return areaVectors.provenance();
    }

    @Override
    public String toString() {
        return "Word vectors for " + Text.count(words.size(), "word") + ". " + areaVectors;
    }
}
