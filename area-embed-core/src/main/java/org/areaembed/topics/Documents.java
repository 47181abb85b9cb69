package org.areaembed.topics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.wording.Text;

/**
 * A corpus as documents: each area's uses of the terms that at least two areas and three people use, without handles or links. The uses
 * are weighted by people, unless each document is another person.
 */
final class Documents {

    final Corpus corpus;
    final List<String> terms;
    final SparseRows counts;

    /** The areas that rest on one or two people. A document that is meant to be one person is not among them. */
    final BitSet thin = new BitSet();

    /** The corpus is too small for so many components. */
    static final class TooFew extends AreaEmbedException {
        private static final long serialVersionUID = 1;

        TooFew(String message) {
            super(message);
        }
    }

    Documents(Corpus corpus, int components) {
        this.corpus = corpus;
        List<AreaCounts> rows = corpus.ids().stream().map(corpus::row).toList();
        int[] documents = new int[corpus.vocabulary().size()];
        boolean arePeople = arePeople(corpus);
        ToDoubleBiFunction<AreaCounts, Integer> uses = arePeople ? AreaCounts::count : AreaCounts::weight;
        rows.forEach(row -> IntStream.range(0, row.size())
                .filter(cell -> uses.applyAsDouble(row, cell) > 0)
                .forEach(cell -> documents[row.word(cell)]++));
        Set<String> listable = Set.copyOf(corpus.listableWords());
        BitSet isKept = new BitSet();
        IntStream.range(0, documents.length)
                .filter(word -> documents[word] >= 2
                        && listable.contains(corpus.vocabulary().get(word)))
                .forEach(isKept::set);
        int[] kept = isKept.stream().toArray();
        int[] termOfWord = new int[documents.length];
        IntStream.range(0, kept.length).forEach(term -> termOfWord[kept[term]] = term);
        terms = Arrays.stream(kept).mapToObj(corpus.vocabulary()::get).toList();

        counts = new SparseRows(new int[rows.size()][], new double[rows.size()][], kept.length);
        for (int document = 0; document < rows.size(); document++) {
            AreaCounts row = rows.get(document);
            int[] cells = IntStream.range(0, row.size())
                    .filter(cell -> isKept.get(row.word(cell)) && uses.applyAsDouble(row, cell) > 0)
                    .toArray();
            counts.columns[document] =
                    Arrays.stream(cells).map(cell -> termOfWord[row.word(cell)]).toArray();
            counts.values[document] = Arrays.stream(cells)
                    .mapToDouble(cell -> uses.applyAsDouble(row, cell))
                    .toArray();
            thin.set(document, !arePeople && corpus.hasFewAuthors(corpus.ids().get(document)));
        }
        if (Math.min(withText(), kept.length) < components) {
            throw new TooFew(Text.count(components, "component")
                    + " need as many documents, and as many terms that two documents and three people share, but there are "
                    + Text.count(withText(), "document") + " and " + Text.count(kept.length, "such term") + "."
                    + (corpus.report()
                                    .concentration()
                                    .filter(who -> who.copies() > 0)
                                    .isPresent()
                            ? " A text that several posted counts as one person's; see corpus.report()."
                            : ""));
        }
    }

    private static boolean arePeople(Corpus corpus) {
        return corpus.ids().stream()
                        .allMatch(id -> corpus.authorCount(id).isPresent()
                                ? corpus.authorCount(id).getAsInt() <= 1
                                : corpus.postCount(id) <= 1)
                && corpus.report()
                        .concentration()
                        .map(who -> who.mostAreas() <= 1 && who.copies() + who.retweets() == 0)
                        .orElse(true);
    }

    long withText() {
        return Stream.of(counts.columns).filter(row -> row.length > 0).count();
    }
}
