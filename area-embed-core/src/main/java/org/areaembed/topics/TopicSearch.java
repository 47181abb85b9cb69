package org.areaembed.topics;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Table;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.Agreement;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;
import org.areaembed.topics.TopicRanking.Candidate;

/**
 * The model search of Kuparinen and Scherrer (2024): words, bigrams, trigrams, fourgrams and morphs, by NMF and LDA, with 3 to
 * 10 components. Models are ranked by completeness against known dialect areas or, without those, by stability. Immutable and
 * safe to share between threads.
 *
 * <pre>{@code
 * TopicSearch search = TopicSearch.create().units(TopicSearch.Units.WORDS).components(3, 4).against("dialect");
 * TopicModel best = search.run("speaker", posts).best();
 * }</pre>
 */
public final class TopicSearch extends Computation<TopicSearch> {
    private static final int RESAMPLES = 3;
    private static final String TASK = "Fitting models";

    /** What the words are cut into. */
    public enum Units {
        /** Whole words. */
        WORDS,
        /** Runs of two characters. */
        BIGRAMS,
        /** Runs of three characters. */
        TRIGRAMS,
        /** Runs of four characters. */
        FOURGRAMS,
        /** The pieces that Morfessor finds in the documents' words. */
        MORPHS;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Skipped(Units units, TopicMethod method, String reason) {}

    private WordTokenizer words = Tokenizer.words();
    private List<Units> units = List.of(Units.values());

    /** Empty for NMF and LDA with the search's seed. */
    private List<TopicMethod> methods = List.of();

    private List<Integer> counts = IntStream.rangeClosed(3, 10).boxed().toList();
    private String dialectField = "";
    private long seed = 1;

    private TopicSearch() {}

    /** {@return the 80 models of Kuparinen and Scherrer, ranked by stability} Each LDA is the best of four starts. */
    public static TopicSearch create() {
        return new TopicSearch();
    }

    /**
     * Sets how words are spelled before they are cut.
     *
     * @param tokenizer such as {@code Tokenizer.words().keepingCase()}; {@link Tokenizer#words()} by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if the tokenizer does not keep words whole
     */
    public TopicSearch words(WordTokenizer tokenizer) {
        if (!tokenizer.keepsWordsWhole()) {
            throw new IllegalArgumentException(
                    "words must give whole words, but is " + tokenizer + ". Choose the pieces with units(...).");
        }
        return with(copy -> copy.words = tokenizer);
    }

    /**
     * Chooses what the words are cut into. By default all five units are tried.
     *
     * @param first a unit
     * @param more any others
     * @return a copy with this setting
     */
    public TopicSearch units(Units first, Units... more) {
        return with(copy -> copy.units = List.copyOf(EnumSet.of(first, more)));
    }

    /**
     * Chooses the methods, which are {@link Nmf} and {@link Lda} by default. The search sets their components, and they keep their
     * other settings and their own seeds.
     *
     * @param first a method, perhaps your own
     * @param more any others
     * @return a copy with this setting
     */
    public TopicSearch methods(TopicMethod first, TopicMethod... more) {
        return with(copy ->
                copy.methods = Stream.concat(Stream.of(first), Stream.of(more)).toList());
    }

    /**
     * Sets the numbers of components to try, which are 3 to 10 by default. Two components have only one cosine, so the cosine
     * filter passes them all, and both scores favor them.
     *
     * @param fewest at least 2
     * @param most from {@code fewest} to 300
     * @return a copy with this setting
     * @throws IllegalArgumentException if a number is out of range
     */
    public TopicSearch components(int fewest, int most) {
        Check.range("most", most, Check.atLeast("fewest", fewest, 2), TopicModel.MOST_COMPONENTS);
        return with(copy ->
                copy.counts = IntStream.rangeClosed(fewest, most).boxed().toList());
    }

    /**
     * Ranks by completeness against known dialect areas. Ranking by stability, the default, takes four times as long.
     *
     * @param dialectField the field that holds each document's dialect area, which no method sees
     * @return a copy with this setting
     */
    public TopicSearch against(String dialectField) {
        return with(copy -> copy.dialectField = dialectField);
    }

    /**
     * Seeds the resampling, Morfessor and the two default methods.
     *
     * @param seed any number; 1 by default
     * @return a copy with this setting
     */
    public TopicSearch seed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Groups the posts into documents, and fits every model.
     *
     * @param field what makes a document, such as the speaker
     * @param posts read once for each unit
     * @return the models, the best first
     * @throws IllegalArgumentException if there are fewer documents than the most components
     * @throws AreaEmbedException if no model can be fitted, or the documents have fewer than two dialect areas
     */
    public TopicRanking run(String field, Posts posts) {
        return compute(() -> search(field, posts));
    }

    @Override
    public String toString() {
        return "TopicSearch(words=" + words.description() + ", units=" + units + ", methods="
                + usedMethods().stream().map(TopicMethod::description).toList() + ", components=" + counts
                + (dialectField.isEmpty() ? "" : ", against=" + dialectField) + ", seed=" + seed + ")";
    }

    private List<TopicMethod> usedMethods() {
        return methods.isEmpty() ? List.of(Nmf.create().seed(seed), Lda.create().seed(seed)) : methods;
    }

    private TopicRanking search(String field, Posts posts) {
        Corpus whole = Corpus.groupedBy(field, posts, words);
        Check.range(
                "The most components",
                counts.get(counts.size() - 1),
                2,
                Math.max(2, whole.idsWithPosts().size()));
        Map<String, String> labels = dialectField.isEmpty()
                ? Map.of()
                : AreaTable.groupedBy(field, posts, dialectField).labels(dialectField, whole.graph());
        if (!dialectField.isEmpty() && Set.copyOf(labels.values()).size() < 2) {
            throw new AreaEmbedException(
                    "The field " + Text.quote(dialectField) + " must give the documents at least two dialect areas.");
        }
        List<TopicMethod> sized = usedMethods().stream()
                .flatMap(each -> counts.stream().map(each::components))
                .toList();
        List<Candidate> candidates = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>();
        // Only the best model is kept, since 80 would fill a small heap.
        TopicModel best = null;
        int total = units.size() * sized.size();
        report(TASK, 0, total);
        for (Units unit : units) {
            Corpus corpus = unit == Units.WORDS ? whole : Corpus.groupedBy(field, posts, tokenizerFor(unit, whole));
            List<Corpus> resampled = LongStream.rangeClosed(1, dialectField.isEmpty() ? RESAMPLES : 0)
                    .mapToObj(draw -> corpus.resampled((seed - 1) * RESAMPLES + draw))
                    .toList();
            for (TopicMethod method : sized) {
                try {
                    TopicModel model = method.fit(corpus);
                    Candidate candidate = score(unit, method, model, labels, resampled);
                    if (candidates.stream().allMatch(other -> TopicRanking.BEST_FIRST.compare(candidate, other) < 0)) {
                        best = model;
                    }
                    candidates.add(candidate);
                } catch (Documents.TooFew e) {
                    skipped.add(new Skipped(unit, method, String.valueOf(e.getMessage())));
                }
                report(TASK, (long) candidates.size() + skipped.size(), total);
            }
        }
        Table unfitted = Table.of(skipped)
                .text("units", each -> each.units.label())
                .text("method", each -> each.method.description())
                .text("reason", Skipped::reason)
                .build();
        if (best == null) {
            throw new AreaEmbedException("No model can be fitted." + TopicRanking.describe(unfitted));
        }
        return new TopicRanking(
                dialectField, candidates, best, unfitted, Provenance.of(this + " by " + field, whole.fingerprint()));
    }

    private Candidate score(
            Units unit, TopicMethod method, TopicModel model, Map<String, String> labels, List<Corpus> resampled) {
        Map<String, Integer> dominants = model.ids().stream().collect(Collectors.toMap(id -> id, model::dominant));
        int used = Set.copyOf(dominants.values()).size();
        Optional<Agreement> agreement =
                dialectField.isEmpty() ? Optional.empty() : Optional.of(model.agreementWith(labels));
        DoubleStream refits = resampled.stream().mapToDouble(other -> agreementOfRefit(method, other, dominants));
        double stability = refits.average().orElse(Double.NaN);
        return new Candidate(unit, method, model.components(), used, model.cosineSpread(), agreement, stability);
    }

    private static double agreementOfRefit(TopicMethod method, Corpus resampled, Map<String, Integer> dominants) {
        try {
            return method.fit(resampled).agreementWith(dominants).adjustedMutualInformation();
        } catch (Documents.TooFew e) {
            // A model that a resample cannot support is not stable.
            return 0;
        }
    }

    private WordTokenizer tokenizerFor(Units unit, Corpus whole) {
        return switch (unit) {
            case WORDS -> words;
            case BIGRAMS -> words.characterNgrams(2);
            case TRIGRAMS -> words.characterNgrams(3);
            case FOURGRAMS -> words.characterNgrams(4);
            case MORPHS -> words.segmentedBy(Morfessor.create().seed(seed).fit(whole.listableWords()));
        };
    }
}
