package org.areaembed.topics;

import java.nio.file.Path;
import java.util.ArrayList;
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
import org.areaembed.internal.io.CsvOutput;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.Agreement;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.text.SavedTokenizer;
import org.areaembed.text.Tokenizer;

/** Components, numbered from 0, and how much of each every document has. Immutable and safe to share between threads. */
public final class TopicModel {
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

    static TopicModel of(
            Documents documents,
            Components components,
            double loss,
            String method,
            IntFunction<double[]> weightsOfDocument) {
        Corpus corpus = documents.corpus;
        double[][] mixtures = new double[documents.counts.height()][];
        Arrays.setAll(
                mixtures,
                document -> documents.counts.columns[document].length == 0
                        ? new double[0]
                        : Vectors.shares(weightsOfDocument.apply(document)));
        return new TopicModel(
                corpus.graph(),
                new TermList(
                        documents.terms,
                        TermList.all(documents.terms.size()),
                        Insides.convert(corpus, SavedTokenizer.class)),
                components,
                mixtures,
                documents.thin,
                loss,
                Provenance.of(method + " on " + corpus.tokenizer(), corpus.fingerprint()));
    }

    public static TopicModel load(Path file) {
        return TopicFormat.read(file);
    }

    /** Loads a model whose tokenizer is the caller's own or uses Morfessor, so that it can take new text. */
    public static TopicModel load(Path file, Tokenizer tokenizer) {
        TopicModel saved = load(file);
        return new TopicModel(
                saved.graph,
                saved.terms.with(tokenizer),
                saved.components,
                saved.mixtures,
                saved.thin,
                saved.loss,
                saved.provenance);
    }

    public void save(Path file) {
        TopicFormat.write(this, file);
    }

    public int components() {
        return components.weights.length;
    }

    /** All documents, with or without a mixture. */
    public AreaGraph graph() {
        return graph;
    }

    /** The documents that have a mixture. */
    public List<String> ids() {
        return graph.ids().stream().filter(this::has).toList();
    }

    public boolean has(String id) {
        return mixtures[graph.indexOf(id)].length > 0;
    }

    /** A document's share of each component. One without any of the model's terms is an error; ask {@link #has} first. */
    public double[] mixture(String id) {
        if (!has(id)) {
            throw new IllegalArgumentException(
                    Text.quote(id) + " has no mixture, because it has no term of any component. Ask has(id) first.");
        }
        return mixtures[graph.indexOf(id)].clone();
    }

    /** The component with the largest share. */
    public int dominant(String id) {
        return Dense.largest(mixture(id));
    }

    /** The mixture of an unseen text, or nothing if it has none of the model's terms. */
    public Optional<double[]> infer(String text) {
        SparseRows counts = terms.count(text);
        return counts.columns[0].length == 0
                ? Optional.empty()
                : Optional.of(Vectors.shares(components.infer(counts))).filter(shares -> shares.length > 0);
    }

    /** One component's share in each document, for a map of areas. */
    public AreaValues share(int component) {
        requireComponent(component);
        return new AreaValues(
                        "Share of component " + component,
                        graph,
                        Stream.of(mixtures)
                                .mapToDouble(mixture -> mixture.length == 0 ? Double.NaN : mixture[component])
                                .toArray())
                .withFewAuthors(id -> thin.get(graph.indexOf(id)))
                .asModeled();
    }

    /** For NMF by weight, and for LDA by the exponential of relevance with λ = 0.2. Terms of too few people are left out. */
    public Ranking topTerms(int component, int count) {
        double[] scores = components.scores(requireComponent(component));
        double noise = 1e-4 * Arrays.stream(scores).max().orElse(0);
        return new Ranking(
                "Top terms of component " + component + " (" + components.scoreName() + ")",
                terms.listable().stream()
                        .filter(term -> scores[term] > noise)
                        .mapToObj(term -> new Ranking.Entry(terms.terms().get(term), scores[term])),
                Check.atLeast("count", count, 1),
                provenance);
    }

    /** The terms that at least two documents and three people use, without handles or links. */
    public List<String> terms() {
        return terms.terms();
    }

    /** A component's weight of each of {@link #terms()}: its row of H, or its Dirichlet parameters. */
    public double[] termWeights(int component) {
        return components.weights[requireComponent(component)].clone();
    }

    /** What training lowered: NMF's Frobenius error, or LDA's perplexity. */
    public double loss() {
        return loss;
    }

    /** The largest cosine between two components less the smallest. Kuparinen and Scherrer want it under 0.5. */
    public double cosineSpread() {
        double[][] gram = Vectors.gram(
                IntStream.range(0, components()).mapToObj(components::scores).toArray(double[][]::new));
        DoubleSummaryStatistics cosines = IntStream.range(0, gram.length)
                .boxed()
                .flatMapToDouble(one -> IntStream.range(0, one)
                        .mapToDouble(other -> gram[one][other] == 0
                                ? 0
                                : gram[one][other] / Math.sqrt(gram[one][one] * gram[other][other])))
                .summaryStatistics();
        return cosines.getMax() - cosines.getMin();
    }

    /** Compares the dominant components with labels by id, over the documents that have both. */
    public Agreement agreementWith(Map<String, ?> labels) {
        return Agreement.of(labels, ids(), this::dominant);
    }

    /** How strongly each component goes with some columns of a table, beyond what its column of dialect areas explains. */
    public Confounds confounds(AreaTable table, String dialectColumn, String... otherColumns) {
        return new Confounds(this, table, dialectColumn, List.of(otherColumns));
    }

    public Provenance provenance() {
        return provenance;
    }

    /** Writes each document's id, dominant component and shares. */
    public void exportCsv(Path file) {
        CsvOutput.write(
                file,
                Stream.concat(
                                Stream.of("id", "dominant"),
                                IntStream.range(0, components()).mapToObj(component -> "component_" + component))
                        .toList(),
                ids().stream()
                        .map(id -> Stream.<Object>concat(
                                        Stream.of(id, dominant(id)),
                                        Arrays.stream(mixture(id)).boxed())
                                .toList()));
    }

    @Override
    public String toString() {
        List<Integer> dominants = ids().stream().map(this::dominant).toList();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Component", "Dominant in", "Top terms")));
        for (int component = 0; component < components(); component++) {
            rows.add(List.of(
                    String.valueOf(component),
                    Text.whole(Collections.frequency(dominants, component)),
                    String.join("  ", topTerms(component, TERMS_IN_SUMMARY).names())));
        }
        return Text.count(components(), "component") + " in " + Text.count(dominants.size(), "document") + " and "
                + Text.count(terms().size(), "term") + "; " + components.lossName() + " " + Text.decimal("%.5g", loss)
                + "\n" + Text.table("rrl", rows) + "\n  " + provenance;
    }

    private int requireComponent(int component) {
        return Check.range("component", component, 0, components() - 1);
    }
}
