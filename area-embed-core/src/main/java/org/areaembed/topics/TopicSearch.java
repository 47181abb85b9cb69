package org.areaembed.topics;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;

/**
 * The model search of Kuparinen and Scherrer (2024): words, bigrams, trigrams, fourgrams and morphs, by NMF and LDA, with 3 to
 * 10 components. Models are ranked by completeness against known dialect areas or, without those, by stability. Immutable.
 */
public final class TopicSearch {
    private static final int RESAMPLES = 3;

    /** What the words are cut into. */
    public enum Units {
        WORDS,
        BIGRAMS,
        TRIGRAMS,
        FOURGRAMS,
        MORPHS
    }

    private final WordTokenizer words;
    private final List<Units> units;
    private final List<TopicMethod> methods;
    private final List<Integer> counts;
    private final String gold;
    private final Progress progress;

    private TopicSearch(
            WordTokenizer words,
            List<Units> units,
            List<TopicMethod> methods,
            List<Integer> counts,
            String gold,
            Progress progress) {
        this.words = words;
        this.units = units;
        this.methods = methods;
        this.counts = counts;
        this.gold = gold;
        this.progress = progress;
    }

    /** The paper's 80 models. Each LDA is the best of four starts, as it is outside a search. */
    public static TopicSearch create() {
        return new TopicSearch(
                        Tokenizer.words(),
                        List.of(Units.values()),
                        List.of(Nmf.create(), Lda.create()),
                        List.of(),
                        "",
                        Progress.silent())
                .components(3, 10);
    }

    /** How words are spelled before they are cut, such as {@code Tokenizer.words().keepingCase()}. */
    public TopicSearch words(WordTokenizer tokenizer) {
        if (!tokenizer.keepsWordsWhole()) {
            throw new IllegalArgumentException(
                    "words must give whole words, but is " + tokenizer + ". Choose the pieces with units(...).");
        }
        return new TopicSearch(tokenizer, units, methods, counts, gold, progress);
    }

    public TopicSearch units(Units first, Units... more) {
        return new TopicSearch(words, List.copyOf(EnumSet.of(first, more)), methods, counts, gold, progress);
    }

    /** The methods with their settings and seeds. The search sets their components. */
    public TopicSearch methods(TopicMethod first, TopicMethod... more) {
        return new TopicSearch(
                words, units, Stream.concat(Stream.of(first), Stream.of(more)).toList(), counts, gold, progress);
    }

    /** Two components have one cosine, so the cosine filter passes them all, and both scores favor them. */
    public TopicSearch components(int fewest, int most) {
        Check.range("most", most, Check.atLeast("fewest", fewest, 2), TopicModel.MOST_COMPONENTS);
        return new TopicSearch(
                words,
                units,
                methods,
                IntStream.rangeClosed(fewest, most).boxed().toList(),
                gold,
                progress);
    }

    /** The field that holds each document's known dialect area. It is used only to score. */
    public TopicSearch against(String dialectField) {
        return new TopicSearch(words, units, methods, counts, dialectField, progress);
    }

    public TopicSearch progress(Progress listener) {
        return new TopicSearch(words, units, methods, counts, gold, listener);
    }

    /** Groups the posts into documents by a field, such as the speaker, and fits every model. */
    public TopicRanking run(String field, Posts posts) {
        Corpus whole = Corpus.groupedBy(field, posts, words);
        Check.range(
                "The most components",
                counts.get(counts.size() - 1),
                2,
                Math.max(2, whole.idsWithPosts().size()));
        Map<String, String> labels = gold.isEmpty()
                ? Map.of()
                : AreaTable.groupedBy(field, posts, gold).labels(gold, whole.graph());
        if (!gold.isEmpty() && Set.copyOf(labels.values()).size() < 2) {
            throw new AreaEmbedException(
                    "The field " + Text.quote(gold) + " must give the documents at least two dialect areas.");
        }
        TopicRanking.Builder ranking = new TopicRanking.Builder(gold);
        int done = 0;
        int total = units.size() * methods.size() * counts.size();
        progress.update("Fitting models", done, total);
        for (Units unit : units) {
            WordTokenizer tokenizer = tokenizerFor(unit, whole);
            Corpus corpus = unit == Units.WORDS ? whole : Corpus.groupedBy(field, posts, tokenizer);
            List<Corpus> resampled = LongStream.rangeClosed(1, gold.isEmpty() ? RESAMPLES : 0)
                    .mapToObj(corpus::resampled)
                    .toList();
            for (TopicMethod method : methods.stream()
                    .flatMap(each -> counts.stream().map(each::components))
                    .toList()) {
                try {
                    TopicModel model = method.fit(corpus);
                    ranking.add(score(unit, method, model, labels, resampled), model, tokenizer);
                } catch (Documents.TooFew e) {
                    ranking.skip(unit, String.valueOf(e.getMessage()));
                }
                progress.update("Fitting models", ++done, total);
            }
        }
        return ranking.build();
    }

    @Override
    public String toString() {
        return "A search of " + Text.count((long) units.size() * methods.size() * counts.size(), "model")
                + "; run it with run(field, posts)";
    }

    private TopicRanking.Candidate score(
            Units unit, TopicMethod method, TopicModel model, Map<String, String> labels, List<Corpus> resampled) {
        Map<String, Integer> dominants = model.ids().stream().collect(Collectors.toMap(id -> id, model::dominant));
        return new TopicRanking.Candidate(
                unit,
                method,
                model.components(),
                Set.copyOf(dominants.values()).size(),
                model.cosineSpread(),
                gold.isEmpty() ? Optional.empty() : Optional.of(model.agreementWith(labels)),
                resampled.stream()
                        .mapToDouble(other -> agreementOfRefit(method, other, dominants))
                        .average()
                        .orElse(Double.NaN));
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
            case MORPHS -> words.segmentedBy(Morfessor.create().fit(whole.listableWords()));
        };
    }
}
