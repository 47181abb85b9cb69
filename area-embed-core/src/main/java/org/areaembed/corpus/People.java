package org.areaembed.corpus;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;

/**
 * A corpus counted by people, which is what every test and ranking rests on. Each person stands once, in the area where they posted
 * most, and a text that was posted many times counts once. Where authors are unknown, a post stands for a person.
 *
 * <p>A person's uses of a word have a weight, which for most is their number. Nobody's text weighs more than twice that of the
 * person at the 90th percentile, and nobody's uses of one word more than three times the mean of its other users. A word of fewer
 * than three people has no weight. Immutable.
 */
public final class People {
    private final Corpus corpus;
    private final List<AreaCounts> rows;

    People(Corpus corpus, List<AreaCounts> rows) {
        this.corpus = corpus;
        this.rows = rows;
    }

    public long count() {
        return rows.stream().mapToLong(AreaCounts::posts).sum();
    }

    /** The areas where someone is at home. */
    public List<String> ids() {
        return corpus.ids().stream().filter(id -> count(id) > 0).toList();
    }

    /** The people at home in an area. */
    public long count(String id) {
        return row(id).posts();
    }

    /** The words of the people at home in an area. A cell's count is the number of those who use its word. */
    public AreaCounts row(String id) {
        return rows.get(corpus.graph().indexOf(id));
    }

    /** The weighted uses of a word or a listed phrase in each area, in the order of {@link Corpus#ids()}. */
    public double[] weights(String word) {
        return Counts.column(rows, corpus.positionOf(word), AreaCounts::weight);
    }

    /** A word's weighted uses per thousand, in each area where someone is at home. The people are its evidence. */
    public AreaValues rate(String word) {
        double[] rates = weights(word);
        double[] tokens = rows.stream().mapToDouble(AreaCounts::weightedTokens).toArray();
        double overall =
                Arrays.stream(rates).sum() / Math.max(1, Arrays.stream(tokens).sum());
        Arrays.setAll(rates, area -> 1000 * rates[area] / tokens[area]);
        return values(corpus.normalize(word) + " per 1,000 words", rates, counts(), MathArrays.scale(overall, tokens));
    }

    /** A corpus in which each person has one post, at home, with each of their words once and at its weight. */
    public Corpus asCorpus() {
        return corpus.with(new Counts(corpus.vocabulary(), rows, rows));
    }

    /**
     * A bootstrap sample, in the form of {@link #asCorpus()}. Each area gets a new number of people, each word a new number of users
     * among them, and each word a random weight with a mean of one.
     */
    public Corpus resampled(long seed) {
        List<AreaCounts> drawn = Resampling.people(rows, corpus.vocabulary().size(), seed);
        return corpus.with(new Counts(corpus.vocabulary(), drawn, drawn));
    }

    /** What a result says of its evidence, such as "counting 1,500 people". */
    public String basis() {
        long known = rows.stream().mapToLong(row -> row.posters.authors()).sum();
        long unsigned = count() - known;
        if (known == 0) {
            return "authors unknown, so each post stands for a person";
        }
        return "counting " + (known == 1 ? "1 person" : Text.whole(known) + " people")
                + (unsigned == 0
                        ? ""
                        : "; each of " + Text.count(unsigned, "post") + " without an author stands for one more");
    }

    @Override
    public String toString() {
        return "People at home in " + Text.whole(ids().size()) + " of " + Text.count(rows.size(), "area") + ", "
                + basis();
    }

    double[] counts() {
        return rows.stream().mapToDouble(AreaCounts::posts).toArray();
    }

    double[] weightsOfToken(String token) {
        return Counts.column(rows, corpus.counts.find(token), AreaCounts::weight);
    }

    double[] usersOfToken(String token) {
        return Counts.column(rows, corpus.counts.find(token), AreaCounts::count);
    }

    /** A value varies with who was heard and with how much they said, and the two variances add. */
    AreaValues values(String name, double[] values, double[] people, double[] uses) {
        double[] sizes = new double[people.length];
        Arrays.setAll(sizes, area -> 1 / (1 / people[area] + 1 / uses[area]));
        return new AreaValues(name, corpus.graph(), values)
                .withEvidence(people, "resident", Privacy.FEWEST_PEOPLE)
                .withSampleSizes(sizes)
                .withBasis(basis());
    }
}
