package org.areaembed.topics;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/** A model's terms in their order, and how text becomes them. Only a file of format version 1 has terms that may not be listed. */
record TermList(List<String> terms, BitSet listable, SavedTokenizer splitting) {
    static BitSet all(int terms) {
        BitSet all = new BitSet();
        all.set(0, terms);
        return all;
    }

    /** One row of counts. */
    SparseRows count(String text) {

        Map<Integer, Double> uses = new TreeMap<>();
        splitting.require("TopicModel").tokenize(text).stream()
                .map(token -> Collections.binarySearch(terms, token))
                .filter(term -> term >= 0)
                .forEach(term -> uses.merge(term, 1.0, Double::sum));
        return new SparseRows(
                new int[][] {uses.keySet().stream().mapToInt(Integer::intValue).toArray()},
                new double[][] {
                    uses.values().stream().mapToDouble(Double::doubleValue).toArray()
                },
                terms.size());
    }

    TermList with(Tokenizer given) {
        return new TermList(terms, listable, splitting.with(given));
    }
}
