package org.areaembed.topics;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.factorization.SparseRows;
import org.areaembed.internal.factorization.Vectors;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.Tokenizer;

/**
 * Components, numbered from 0, and how much of each every document has. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * TopicModel model = Nmf.create().fit(corpus);
 * Ranking terms = model.topTerms(model.dominant(model.ids().get(0)), 10);
 * Optional<double[]> mixture = model.infer("a can of soda");
 * }</pre>
 */
public final class TopicModel implements Result {
    static final int MOST_COMPONENTS = 300;

    private static final int TERMS_IN_SUMMARY = 10;

    final AreaGraph graph;
    final TermList terms;
    final Components components;

    /** Empty for a document without any term. */
    final double[][] mixtures;

    /** The areas that rest on one or two people. */
    final BitSet thin;

    private final double loss;
    private final Provenance provenance;

    TopicModel(
            AreaGraph graph,
            TermList terms,
            Components components,
            double[][] mixtures,
            BitSet thin,
            double loss,
            Provenance provenance) {
        this.graph = graph;
        this.terms = terms;
        this.components = components;
        this.mixtures = mixtures;
        this.thin = thin;
        this.loss = loss;
        this.provenance = provenance;
    }

    /**
     * Makes the model of a {@link TopicMethod} of your own. Its top terms are those of the highest weight. To {@link #infer} the
     * mixture of a new text, it finds the weighted sum of the components that is nearest to the text's counts, by non-negative
     * least squares. So give the components one scale, such as a sum or a length of 1.
     *
     * @param documents what was fitted
     * @param method the method with its settings and seed, for the provenance
     * @param termWeights for each of 2 to 300 components, its weight of each of the documents' terms; copied
     * @param documentWeights for each document, its weight of each component, on any scale. One whose weights are all 0, or
     *     that has no term, gets no mixture.
     * @param loss what training lowered, or NaN
     * @return the model
     * @throws IllegalArgumentException if an array has the wrong length, or a weight is negative or not finite
     */
    public static TopicModel of(
            Documents documents, String method, double[][] termWeights, double[][] documentWeights, double loss) {
        int terms = documents.terms().size();
        requireWeights("termWeights", termWeights, checkComponents(termWeights.length), terms);
        requireWeights("documentWeights", documentWeights, documents.size(), termWeights.length);
        double[][] copy = Stream.of(termWeights).map(double[]::clone).toArray(double[][]::new);
        double[] ones = documents.terms().stream().mapToDouble(term -> 1).toArray();
        Components components = new LinearComponents(Components.Kind.USERS, copy, ones);
        return of(documents, components, loss, method, document -> documentWeights[document]);
    }

    static TopicModel of(
            Documents documents, Components components, double loss, String method, IntFunction<double[]> weightsOf) {
        Corpus corpus = documents.corpus;
        double[][] mixtures = new double[documents.counts.height()][];
        Arrays.setAll(
                mixtures,
                document -> documents.counts.columns[document].length == 0
                        ? new double[0]
                        : Vectors.shares(weightsOf.apply(document)));
        TermList terms = new TermList(documents.terms(), Insides.convert(corpus, SavedTokenizer.class));
        Provenance provenance = Provenance.of(method + " on " + corpus.tokenizer(), corpus.fingerprint());
        return new TopicModel(corpus.graph(), terms, components, mixtures, documents.thin, loss, provenance);
    }

    /**
     * Reads a model, whichever method made it.
     *
     * @param file written by {@link #save}
     * @return the model
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, is damaged or holds something else
     */
    public static TopicModel load(Path file) {
        return TopicFormat.read(file, null);
    }

    /**
     * Reads a model whose tokenizer is your own or uses Morfessor, so that it can take new text.
     *
     * @param file written by {@link #save}
     * @param tokenizer the one that the corpus was counted with
     * @return the model
     * @throws org.areaembed.AreaEmbedException if the file cannot be read, or the tokenizer is another
     */
    public static TopicModel load(Path file, Tokenizer tokenizer) {
        return TopicFormat.read(file, tokenizer);
    }

    /**
     * Writes the model in the library's own binary format.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        TopicFormat.write(this, file);
    }

    /** {@return the number of components} */
    public int components() {
        return components.weights.length;
    }

    /** {@return all documents, with or without a mixture} */
    public AreaGraph graph() {
        return graph;
    }

    /** {@return the documents that have a mixture} */
    public List<String> ids() {
        return graph.ids().stream().filter(this::has).toList();
    }

    /**
     * {@return whether a document has a mixture, for which it needs a term of some component}
     *
     * @param id a document's id
     * @throws IllegalArgumentException if the id is unknown
     */
    public boolean has(String id) {
        return mixtures[graph.indexOf(id)].length > 0;
    }

    /**
     * {@return a document's share of each component, with a sum of 1}
     *
     * @param id a document's id
     * @throws IllegalArgumentException if the id is unknown or has no mixture; ask {@link #has} first
     */
    public double[] mixture(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException(
                    Text.quote(id) + " has no mixture, because it has no term of any component. Ask has(id) first.");
        }
        return mixtures[graph.indexOf(id)].clone();
    }

    /**
     * {@return the component with the largest share in a document}
     *
     * @param id a document's id
     * @throws IllegalArgumentException if the id is unknown or has no mixture
     */
    public int dominant(String id) {
        return Dense.largest(mixture(id));
    }

    /**
     * Estimates the mixture of an unseen text.
     *
     * @param text split by the corpus's tokenizer
     * @return each component's share, or nothing if the text has no term of any component
     * @throws org.areaembed.AreaEmbedException if the model was loaded without a tokenizer that it needs
     */
    public Optional<double[]> infer(String text) {
        SparseRows counts = terms.count(text);
        return counts.columns[0].length == 0
                ? Optional.empty()
                : Optional.of(Vectors.shares(components.infer(counts))).filter(shares -> shares.length > 0);
    }

    /**
     * {@return one component's share in each document, from 0 to 1, for a map of areas}
     *
     * @param component from 0
     * @throws IllegalArgumentException if there is no such component
     */
    public AreaValues share(int component) {
        requireComponent(component);
        double[] shares = new double[mixtures.length];
        Arrays.setAll(shares, document -> shareOf(document, component));
        return new AreaValues("Share of component " + component, graph, shares)
                .withFewAuthors(id -> thin.get(graph.indexOf(id)))
                .withProvenance(provenance.then("share(" + component + ")"))
                .asModeled();
    }

    /**
     * Ranks a component's terms: by weight or, for LDA, by the exponential of their relevance with λ = 0.2 (Sievert and Shirley,
     * 2014).
     *
     * @param component from 0
     * @param count the most terms to list
     * @return the terms, without those of negligible weight
     * @throws IllegalArgumentException if there is no such component, or the count is under 1
     */
    public Ranking topTerms(int component, int count) {
        double[] scores = components.scores(requireComponent(component));
        double noise = 1e-4 * Arrays.stream(scores).max().orElse(0);
        return new Ranking(
                "Top terms of component " + component + " (" + components.kind.scoreName + ")",
                terms.listable().stream()
                        .filter(term -> scores[term] > noise)
                        .mapToObj(term -> new Ranking.Entry(terms.terms().get(term), scores[term])),
                Check.atLeast("count", count, 1),
                provenance.then("topTerms(" + component + ")"));
    }

    /** {@return the terms that at least two documents and three people use, without handles or links} */
    public List<String> terms() {
        return terms.terms();
    }

    /**
     * {@return a component's weight of each of the terms: for NMF its row of H, and for LDA its Dirichlet parameters}
     *
     * @param component from 0
     * @throws IllegalArgumentException if there is no such component
     */
    public double[] termWeights(int component) {
        return components.weights[requireComponent(component)].clone();
    }

    /** {@return what training lowered, such as NMF's Frobenius error or LDA's perplexity} */
    public double loss() {
        return loss;
    }

    /** {@return the largest cosine between two components less the smallest} Kuparinen and Scherrer (2024) want it under 0.5. */
    public double cosineSpread() {
        double[][] gram = Vectors.gram(
                IntStream.range(0, components()).mapToObj(components::scores).toArray(double[][]::new));
        DoubleSummaryStatistics cosines = new DoubleSummaryStatistics();
        for (int one = 0; one < gram.length; one++) {
            for (int other = 0; other < one; other++) {
                double product = gram[one][other];
                cosines.accept(product == 0 ? 0 : product / Math.sqrt(gram[one][one] * gram[other][other]));
            }
        }
        return cosines.getMax() - cosines.getMin();
    }

    /**
     * Compares the dominant components with known labels.
     *
     * @param labels by the documents' ids
     * @return the agreement, over the documents that have both
     * @throws IllegalArgumentException if no document has both
     */
    public Agreement agreementWith(Map<String, ?> labels) {
        return Agreement.of(labels, ids(), this::dominant, provenance);
    }

    /**
     * Tests how strongly each component goes with some columns of a table, such as the transcriber, beyond the dialect area. The
     * seed is 1.
     *
     * @param table a row for each document
     * @param dialectColumn the column of known dialect areas
     * @param otherColumns at least one, each taken as categories
     * @return each link between a component and a column, the strongest first
     * @throws IllegalArgumentException if a column is unknown
     * @throws org.areaembed.AreaEmbedException if no document has both a dialect area and a value in some column
     */
    public Confounds confounds(AreaTable table, String dialectColumn, String... otherColumns) {
        return confounds(table, dialectColumn, List.of(otherColumns), 1);
    }

    /**
     * Tests for confounds with a seed of your choice.
     *
     * @param table a row for each document
     * @param dialectColumn the column of known dialect areas
     * @param otherColumns at least one, each taken as categories
     * @param seed of the permutations
     * @return each link between a component and a column, the strongest first
     * @throws IllegalArgumentException if a column is unknown
     * @throws org.areaembed.AreaEmbedException if no document has both a dialect area and a value in some column
     */
    public Confounds confounds(AreaTable table, String dialectColumn, List<String> otherColumns, long seed) {
        return new Confounds(this, table, dialectColumn, otherColumns, seed);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    /** {@return a row for each document, with the columns id, dominant, thin, and its shares from component_0 on} */
    @Override
    public Table toTable() {
        Table.Builder<String> table = Table.of(graph.ids())
                .text("id", id -> id)
                .whole("dominant", id -> has(id) ? dominant(id) : Double.NaN)
                .flag("thin", id -> has(id) && thin.get(graph.indexOf(id)));
        IntStream.range(0, components())
                .forEach(component ->
                        table.number("component_" + component, "%.3f", id -> shareOf(graph.indexOf(id), component)));
        return table.build();
    }

    /** {@return a row for each component, with the columns component, dominant_in (a number of documents) and top_terms} */
    public Table componentTable() {
        List<String> topTerms = IntStream.range(0, components())
                .mapToObj(component -> topTerms(component, TERMS_IN_SUMMARY).names())
                .map(names -> String.join("  ", names))
                .toList();
        List<Integer> dominants = ids().stream().map(this::dominant).toList();
        return Table.ofRows(components())
                .whole("component", component -> component)
                .whole("dominant_in", component -> Collections.frequency(dominants, component))
                .text("top_terms", topTerms::get)
                .build();
    }

    @Override
    public String toString() {
        return Text.count(components(), "component") + " in " + Text.count(ids().size(), "document") + " and "
                + Text.count(terms().size(), "term") + "; " + components.kind.lossName + " "
                + Text.decimal("%.5g", loss)
                + "\n" + componentTable();
    }

    static int checkComponents(int components) {
        return Check.range("components", components, 2, MOST_COMPONENTS);
    }

    private static void requireWeights(String name, double[][] rows, int height, int width) {
        if (rows.length != height
                || !Stream.of(rows).allMatch(row -> row.length == width && Components.areWeights(row))) {
            throw new IllegalArgumentException(name + " must have " + Text.count(height, "row") + " of "
                    + Text.count(width, "finite number") + ", none of them negative");
        }
    }

    private double shareOf(int document, int component) {
        return mixtures[document].length == 0 ? Double.NaN : mixtures[document][component];
    }

    private int requireComponent(int component) {
        return Check.range("component", component, 0, components() - 1);
    }
}
