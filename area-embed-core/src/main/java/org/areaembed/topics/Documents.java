package org.areaembed.topics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.ItemTotals;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * What a {@link TopicMethod} fits: a sparse matrix of documents by terms. It has only the terms that at least two documents and
 * three people use, without handles or links, so a model may list and save them all. Counts are weighted by people, so that a
 * prolific author cannot make a component, unless each document is a different person. Immutable and safe to share between
 * threads.
 */
public final class Documents {

    final Corpus corpus;
    private final List<String> terms;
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

    private Documents(Corpus corpus, int components) {
        this.corpus = corpus;
        List<String> ids = corpus.ids();
        List<String> words = corpus.vocabulary();
        Source source = Insides.convert(corpus, Source.class);
        List<Row> rows = ItemTotals.withoutGaps(Insides.convert(corpus, Counts.class), source);
        boolean arePeople = !source.isQuestionnaire() && arePeople(corpus);
        SparseRows all = new SparseRows(new int[ids.size()][], new double[ids.size()][], words.size());
        all.forEachRow(document -> copy(rows.get(document), arePeople, all, document));
        for (int document = 0; document < ids.size(); document++) {
            thin.set(document, !arePeople && corpus.hasFewAuthors(ids.get(document)));
        }
        int[] documents =
                Insides.convert(corpus, Counts.class).areasUsing(corpus.tokenizer(), area -> true, !arePeople);
        int[] kept = IntStream.range(0, documents.length)
                .filter(word -> documents[word] >= 2)
                .toArray();
        terms = Arrays.stream(kept).mapToObj(words::get).toList();
        counts = all.keeping(kept);
        if (Math.min(withText(), kept.length) < components) {
            throw new TooFew(Text.count(components, "component")
                    + " need as many documents, and as many terms that two documents and three people share, but there are "
                    + Text.count(withText(), "document") + " and " + Text.count(kept.length, "such term") + "."
                    + (figure(corpus, "copies") > 0
                            ? " A text that several posted counts as one person's; see corpus.report()."
                            : ""));
        }
    }

    /**
     * Takes each area or group of a corpus as a document.
     *
     * @param corpus the counts
     * @param components how many components the method is to find, from 2 to 300
     * @return the documents, in the order of the corpus's ids
     * @throws IllegalArgumentException if the number of components is out of range
     * @throws AreaEmbedException if there are fewer terms, or documents with a term, than components. Let it pass, and a
     *     {@link TopicSearch} skips the model.
     */
    public static Documents of(Corpus corpus, int components) {
        return new Documents(corpus, TopicModel.checkComponents(components));
    }

    /** {@return the number of documents, those without any term included} */
    public int size() {
        return counts.height();
    }

    /** {@return the terms, in alphabetical order} */
    public List<String> terms() {
        return terms;
    }

    /**
     * {@return the positions in {@link #terms()} of the terms that a document uses, in rising order; perhaps none}
     *
     * @param document from 0 to {@code size() - 1}
     * @throws IllegalArgumentException if there is no such document
     */
    public int[] termsOf(int document) {
        return counts.columns[Check.range("document", document, 0, size() - 1)].clone();
    }

    /**
     * {@return how much a document uses each of its {@linkplain #termsOf terms}, which is above 0 and need not be whole}
     *
     * @param document from 0 to {@code size() - 1}
     * @throws IllegalArgumentException if there is no such document
     */
    public double[] countsOf(int document) {
        return counts.values[Check.range("document", document, 0, size() - 1)].clone();
    }

    @Override
    public String toString() {
        return Text.count(size(), "document") + " with " + Text.count(terms.size(), "term");
    }

    private static void copy(Row row, boolean arePeople, SparseRows all, int document) {
        int[] words = new int[row.size()];
        double[] uses = new double[words.length];
        int size = 0;
        for (int cell = 0; cell < words.length; cell++) {
            words[size] = row.word(cell);
            uses[size] = arePeople ? row.count(cell) : row.weight(cell);
            size += uses[size] > 0 ? 1 : 0;
        }
        all.columns[document] = Arrays.copyOf(words, size);
        all.values[document] = Arrays.copyOf(uses, size);
    }

    private static boolean arePeople(Corpus corpus) {
        return corpus.ids().stream()
                        .allMatch(id -> corpus.authorCount(id).isPresent()
                                ? corpus.authorCount(id).getAsInt() <= 1
                                : corpus.postCount(id) <= 1)
                && figure(corpus, "most_areas_of_author") <= 1
                && figure(corpus, "copies") + figure(corpus, "retweets") == 0;
    }

    /** Zero for a corpus of format version 1, whose table has no row. */
    private static double figure(Corpus corpus, String column) {
        return Arrays.stream(corpus.report().concentration().numbers(column)).sum();
    }

    long withText() {
        return Stream.of(counts.columns).filter(row -> row.length > 0).count();
    }
}
