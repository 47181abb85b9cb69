package org.areaembed.corpus;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Resampling;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.tokenizers.AnswerTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;
import org.jspecify.annotations.Nullable;

/**
 * A corpus counted by people, which is what every test and ranking rests on. Each person stands once, in the area where they posted
 * most, and a text that was posted many times counts once. Where authors are unknown, a post stands for a person.
 *
 * <p>A person's uses of a word have a weight, which for most is their number. Nobody's text weighs more than twice that of the
 * person at the 90th percentile, and nobody's uses of one word more than three times the mean of its other users. A word of fewer
 * than three people has no weight. Immutable.
 */
public final class People implements Serializable {
    private static final long serialVersionUID = 1;

    private final Corpus corpus;
    private final List<Row> rows;
    private transient volatile @Nullable CharacteristicWords characteristicWords;

    People(Corpus corpus, List<Row> rows) {
        this.corpus = corpus;
        this.rows = rows;
    }

    /** {@return the people at home in all areas} */
    public long count() {
        return rows.stream().mapToLong(Row::posts).sum();
    }

    /** {@return the ids of the areas where someone is at home} */
    public List<String> ids() {
        return corpus.ids().stream().filter(id -> count(id) > 0).toList();
    }

    /**
     * {@return the people at home in an area}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public long count(String id) {
        return row(id).posts();
    }

    /**
     * {@return the words of the people at home in an area} A cell's count is the number of those who use its word.
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public AreaCounts row(String id) {
        return new AreaCounts(rows.get(corpus.graph().indexOf(id)));
    }

    /**
     * {@return the weighted uses of a word in each area, in the order of {@link Corpus#ids()}}
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link Corpus#count(String)} refuses the word
     */
    public double[] weights(String word) {
        return corpus.columnOf(word).weights();
    }

    /**
     * {@return how many people use a word in each area, in the order of {@link Corpus#ids()}} For a wildcard it is an estimate, as
     * in {@link VariantUses#users}.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link Corpus#count(String)} refuses the word
     */
    public double[] users(String word) {
        return corpus.columnOf(word).usersOfVariant();
    }

    /**
     * {@return the fewest people in each area who can have used a word} It is below {@link #users} only for a wildcard, where it is
     * the users of its commonest word there.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link Corpus#count(String)} refuses the word
     */
    public double[] leastUsers(String word) {
        return corpus.columnOf(word).leastUsers();
    }

    /**
     * {@return a word's weighted uses per thousand, in each area where someone is at home} The people are its evidence. In a survey,
     * it is per thousand who answered the item, and has no value where no site or under three respondents did.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or {@linkplain Variant pattern}
     * @throws IllegalArgumentException if {@link Corpus#count(String)} refuses the word
     */
    public AreaValues rate(String word) {
        if (corpus.source.isQuestionnaire()) {
            return rateOfAnswer(word);
        }
        double[] rates = weights(word);
        double[] tokens = rows.stream().mapToDouble(Row::weightedTokens).toArray();
        double overall =
                Arrays.stream(rates).sum() / Math.max(1, Arrays.stream(tokens).sum());
        Arrays.setAll(rates, area -> 1000 * rates[area] / tokens[area]);
        String token = corpus.labelOf(word);
        return values(token + " per 1,000 words", rates, counts(), sizes(counts(), MathArrays.scale(overall, tokens)))
                .withProvenance(corpus.provenanceOf("people().rate(" + token + ")"));
    }

    /**
     * Ranks words as {@link Corpus#characteristicWords(Collection, int)} does, for areas that have a name together.
     *
     * @param place what the title calls the areas, such as "the north"
     * @param ids the areas, which are pooled
     * @param count the most words to list
     * @param isWanted only the tokens that pass it are listed
     * @return the words, the most characteristic first
     * @throws IllegalArgumentException if an area is unknown, or the count is under 1
     */
    public Ranking characteristicWords(String place, Collection<String> ids, int count, Predicate<String> isWanted) {
        if (characteristicWords == null) {
            characteristicWords = new CharacteristicWords(corpus);
        }
        return characteristicWords.of(
                place, ids.stream().distinct().toList(), Check.atLeast("count", count, 1), isWanted);
    }

    /**
     * {@return a corpus in which each person has one post, at home, with each of their words once and at its weight}
     */
    public Corpus asCorpus() {
        return corpus.altered(all -> asCounts(all, requireNonNull(all.people())));
    }

    /**
     * {@return {@link #asCorpus()} without the people who are at home in some areas} Nothing that they wrote anywhere is in it, so they can
     * test what was learned from it.
     *
     * @param ids the areas to leave empty
     * @throws IllegalArgumentException if there is no such area
     */
    public Corpus asCorpusWithout(Collection<String> ids) {
        int[] areas = ids.stream().mapToInt(corpus.graph()::indexOf).toArray();
        return corpus.altered(all -> asCounts(all, Resampling.emptied(requireNonNull(all.people()), areas)));
    }

    /**
     * {@return a bootstrap sample, in the form of {@link #asCorpus()}} Each area gets a new number of people, each word
     * a new number of users among them, and each word a random weight with a mean of one. The sites of a survey stay
     * as they are, and keep a random half of the items.
     *
     * @param seed seeds the draws
     */
    public Corpus resampled(long seed) {
        if (corpus.source == Source.SITES) {
            return corpus.altered(all -> asCounts(all, Resampling.items(all, seed)));
        }
        return corpus.altered(all -> asCounts(
                all,
                Resampling.people(requireNonNull(all.people()), all.vocabulary().size(), seed)));
    }

    /**
     * {@return a random half of the people, in the form of {@link #asCorpus()}} It differs from the whole about as much as a bootstrap
     * sample does, but its counts are no noisier than real counts of that size. Each word's users are drawn apart from those of
     * the others. The sites of a survey stay as they are, and keep a random half of the items.
     *
     * @param seed the same seed gives the same half
     */
    public Corpus halved(long seed) {
        return corpus.source == Source.SITES
                ? resampled(seed)
                : corpus.altered(all -> asCounts(all, Resampling.half(requireNonNull(all.people()), seed)));
    }

    /** {@return what a result says of its evidence, such as "counting 1,500 people"} */
    public String basis() {
        long known = knownAuthors();
        if (corpus.source == Source.SITES) {
            return "counting " + Text.count(count(), "site");
        }
        long withoutAuthor = count() - known;
        if (known == 0) {
            return "authors unknown, so each " + (corpus.source.isCounts() ? "use" : "post") + " stands for a person";
        }
        return "counting " + (known == 1 ? "1 person" : Text.whole(known) + " people")
                + (withoutAuthor == 0
                        ? ""
                        : "; each of " + Text.count(withoutAuthor, "post") + " without an author stands for one more");
    }

    @Override
    public String toString() {
        return "People at home in " + Text.whole(ids().size()) + " of " + Text.count(rows.size(), "area") + ", "
                + basis();
    }

    long knownAuthors() {
        return rows.stream().mapToLong(row -> row.posters.authors()).sum();
    }

    double[] counts() {
        return rows.stream().mapToDouble(Row::posts).toArray();
    }

    /** A survey's values, without those that rest on too few answers, or on none. The answers are weights, so they add up only roughly. */
    double[] whereAnswered(double[] values, double[] answers) {
        double[] shown = values.clone();
        Arrays.setAll(shown, area -> givers(answers[area]) < corpus.source.fewest ? Double.NaN : values[area]);
        return shown;
    }

    /** The sites or respondents whose answers weigh so much. */
    static double givers(double weight) {
        return Math.max(0, Math.ceil(weight - 1e-3));
    }

    private AreaValues rateOfAnswer(String word) {
        Column answer = corpus.columnOf(word);
        Set<String> items = answer.tokens.stream().map(AnswerTokenizer::itemOf).collect(Collectors.toSet());
        List<String> rivals = corpus.vocabulary().stream()
                .filter(token -> items.contains(AnswerTokenizer.itemOf(token)))
                .toList();
        if (rivals.isEmpty()) {
            throw new IllegalArgumentException(VariantWarnings.unused(word, corpus));
        }
        double[] answers = new Column(corpus.counts, rivals).weights();
        double[] rates = MathArrays.ebeDivide(MathArrays.scale(1000, answer.weights()), answers);
        double[] ofAnItem = MathArrays.scale(1.0 / items.size(), answers);
        double[] givers = Arrays.stream(ofAnItem).map(People::givers).toArray();
        String label = corpus.labelOf(word);
        return values(label + " per 1,000 who answered", whereAnswered(rates, ofAnItem), givers, givers)
                .withProvenance(corpus.provenanceOf("people().rate(" + label + ")"));
    }

    private static Counts asCounts(Counts all, List<Row> people) {
        return new Counts(all.vocabulary(), people, people);
    }

    private AreaValues values(String name, double[] values, double[] people, double[] sizes) {
        return new AreaValues(name, corpus.graph(), values)
                .withEvidence(people, corpus.source.person, corpus.source.fewest)
                .withSampleSizes(sizes)
                .withBasis(basis());
    }

    /**
     * Keen users of one variant raise both an area's share and its size, which a test would take for a difference between places. So
     * the sizes follow the residents, as far as a factor of two allows.
     */
    AreaValues shares(String name, double[] shares, double[] users, double[] uses) {
        double[] sizes = sizes(users, uses);
        double[] residents = counts();
        double ofAResident = Arrays.stream(sizes).sum() / Math.max(1, count());
        Arrays.setAll(
                sizes, area -> Math.max(sizes[area] / 2, Math.min(2 * sizes[area], ofAResident * residents[area])));
        return values(name, shares, users, sizes);
    }

    /** A value varies with who was heard and with how much they said, and the two variances add. */
    private static double[] sizes(double[] people, double[] uses) {
        double[] sizes = new double[people.length];
        Arrays.setAll(sizes, area -> 1 / (1 / people[area] + 1 / uses[area]));
        return sizes;
    }
}
