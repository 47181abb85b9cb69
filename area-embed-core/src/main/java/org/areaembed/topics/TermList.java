package org.areaembed.topics;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.tokenizers.SavedTokenizer;

/** A model's terms in their order, and how text becomes them. Only a file of format version 1 has terms that may not be listed. */
record TermList(List<String> terms, BitSet listable, SavedTokenizer splitting) {
    /** Of terms that may all be listed. */
    TermList(List<String> terms, SavedTokenizer splitting) {
        this(terms, new BitSet(), splitting);
        listable.set(0, terms.size());
    }

    /** One row of counts. */
    SparseRows count(String text) {

        int[] found = splitting.require("TopicModel").tokenize(text).stream()
                .mapToInt(token -> Collections.binarySearch(terms, token))
                .filter(term -> term >= 0)
                .toArray();
        return SparseRows.counting(new int[][] {found}, terms.size());
    }
}
