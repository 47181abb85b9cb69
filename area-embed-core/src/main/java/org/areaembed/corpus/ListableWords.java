package org.areaembed.corpus;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Which words enough people used for them to be shown: none that only one or two authors did. */
final class ListableWords {

    private ListableWords() {}

    /** The positions in the vocabulary of the words that enough people used in these areas. */
    static IntStream widelyUsed(Corpus corpus, Collection<String> ids) {
        Map<Integer, Integer> unsigned = new HashMap<>();
        BitSet widelyUsed = new BitSet();
        for (String id : ids) {
            AreaCounts row = corpus.row(id);
            for (int cell = 0; cell < row.size(); cell++) {
                int word = row.word(cell);
                // Authors are not summed over areas: one can post from several.
                if (!widelyUsed.get(word)
                        && (row.authors(cell) >= Corpus.AUTHOR_CAP
                                || (!row.knowsAuthors()
                                        && unsigned.merge(word, Math.min(5, row.count(cell)), Integer::sum) >= 5))) {
                    widelyUsed.set(word);
                }
            }
        }
        return widelyUsed.stream();
    }
}
