package org.areaembed.corpus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.counting.AuthorShares;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;

/**
 * How often each form of a variant set was used in each area of a corpus. Immutable.
 *
 * <pre>{@code
 * VariantUses drink = VariantUses.of(VariantSet.of("soda", "pop"), corpus);
 * AreaValues pop = drink.share(1);
 * }</pre>
 */
public final class VariantUses {
    /** A share of fewer uses than this is marked as thin. */
    public static final int ENOUGH_USES = 10;

    private final VariantSet set;
    private final Corpus corpus;
    private final List<String> tokens;
    private final double[][] uses;
    private final boolean isByPeople;

    private VariantUses(VariantSet set, Corpus corpus, boolean isByPeople) {
        this.set = set;
        this.corpus = corpus;
        this.isByPeople = isByPeople;
        tokens = set.forms().stream().map(corpus::normalize).distinct().toList();
        if (tokens.size() < 2) {
            throw new IllegalArgumentException(
                    "The tokenizer counts all its forms as " + Text.quote(tokens.get(0)) + ".");
        }
        uses = tokens.stream()
                .map(token -> isByPeople
                        ? corpus.people().column(token, Row::weight)
                        : Counts.column(corpus.counts.rows(), corpus.positionOf(token), Row::count))
                .toArray(double[][]::new);
    }

    /**
     * Looks up the raw counts.
     *
     * @param set the forms
     * @param corpus where they were counted
     * @return their uses
     * @throws IllegalArgumentException if {@link Corpus#count(String)} refuses a form, or the tokenizer cannot tell any
     *     two apart
     */
    public static VariantUses of(VariantSet set, Corpus corpus) {
        return new VariantUses(set, corpus, false);
    }

    /**
     * Looks up the weighted uses of the {@linkplain People people} at home in each area, for a test or a regression. A
     * form of fewer than three people weighs nothing, so a loaded corpus that left it out gives the same.
     *
     * @param set the forms
     * @param corpus where they were counted
     * @return their weighted uses
     * @throws IllegalArgumentException if a form is a phrase that was never counted, or the tokenizer cannot tell any
     *     two apart
     * @throws AreaEmbedException unless the corpus {@link Corpus#countsPeople()}
     */
    public static VariantUses byPeople(VariantSet set, Corpus corpus) {
        return new VariantUses(set, corpus, true);
    }

    /**
     * Averages shares over the people at home in each area, each of whom counts the same however much they wrote. It
     * reads the posts once.
     *
     * @param sets the uses of some sets in the corpus
     * @param posts those from which the corpus was counted
     * @param corpus the corpus of the sets
     * @return for each set, the mean share of its {@link #commonest} form
     * @throws AreaEmbedException if no post has an author, or the posts are not those of the corpus
     */
    public static List<AreaValues> averagedOverAuthors(List<VariantUses> sets, PlacedPosts posts, Corpus corpus) {
        if (!corpus.knowsAuthors) {
            throw new AreaEmbedException("Variants cannot be averaged over authors, because no post has an author.");
        }
        if (corpus.origin.isAltered()) {
            // No posts stand behind a shuffle or a resample, so its people's uses are pooled.
            return sets.stream().map(set -> set.share(set.commonest())).toList();
        }
        AuthorShares shares = new AuthorShares(
                posts.record(corpus.tokenization.requireTokenizer()).ledger(),
                posts.graph().size(),
                sets.stream().map(VariantUses::tokens).toList(),
                sets.stream().mapToInt(VariantUses::commonest).toArray());
        long[] counted = corpus.ids().stream().mapToLong(corpus::postCount).toArray();
        if (!posts.graph().hasSameAreas(corpus.graph()) || !Arrays.equals(shares.posts, counted)) {
            throw new AreaEmbedException("The posts given to averagedOverAuthors are not those of the corpus.");
        }
        List<AreaValues> means = new ArrayList<>();
        for (VariantUses uses : sets) {
            int set = means.size();
            means.add(corpus.people()
                    .values("The authors' mean share", shares.means(set), shares.voters[set], uses.ofAll())
                    .withProvenance(corpus.provenanceOf("averagedOverAuthors(" + uses.set + ")")));
        }
        return means;
    }

    /** {@return the different tokens of the forms, in their order} */
    public List<String> tokens() {
        return tokens;
    }

    /** {@return the position in {@link #tokens()} of the most frequent one} */
    public int commonest() {
        return Order.falling(IntStream.range(0, uses.length), this::total)
                .findFirst()
                .orElseThrow();
    }

    /**
     * {@return the uses of one form in each area, in the order of {@link Corpus#ids()}}
     *
     * @param form a position in {@link #tokens()}, from 0
     * @throws IllegalArgumentException if there is no such position
     */
    public double[] of(int form) {
        return uses[Check.range("The position of a form in " + tokens, form, 0, uses.length - 1)].clone();
    }

    /** {@return the uses of all forms in each area, in the order of {@link Corpus#ids()}} */
    public double[] ofAll() {
        return Stream.of(uses).reduce(MathArrays::ebeAdd).orElseThrow();
    }

    /**
     * {@return a form's share of all uses, from 0 to 1} An area that used no form has no value. Spatial tests take the
     * share {@link #byPeople} in its place.
     *
     * @param form a position in {@link #tokens()}, from 0
     * @throws IllegalArgumentException if there is no such position
     */
    public AreaValues share(int form) {
        double[] all = ofAll();
        double[] shares = MathArrays.ebeDivide(of(form), all);
        String name = "The share of " + tokens.get(form) + " in " + set;
        AreaValues values = isByPeople
                ? corpus.people().values(name, shares, users(), all)
                : new AreaValues(name, corpus.graph(), shares)
                        .withEvidence(all, "use", ENOUGH_USES)
                        .withFewAuthors(id -> corpus.hasFewAuthors(id) || hasFewUsers(id))
                        .testedAs(() -> byPeople(set, corpus).share(form));
        String method = (isByPeople ? "VariantUses.byPeople(" : "VariantUses.of(") + set + ").share(" + form + ")";
        return values.withProvenance(corpus.provenanceOf(method));
    }

    @Override
    public String toString() {
        return IntStream.range(0, uses.length)
                .mapToObj(form -> tokens.get(form) + " " + Text.whole(Math.round(total(form))))
                .collect(Collectors.joining(", "));
    }

    private double total(int form) {
        return Arrays.stream(uses[form]).sum();
    }

    /** The people in each area who use any form. Who uses two is not kept, so the forms are taken to be independent. */
    private double[] users() {
        double[] residents = corpus.people().counts();
        double[] any = new double[residents.length];
        for (String token : tokens) {
            double[] users = corpus.people().column(token, Row::count);
            Arrays.setAll(
                    any, area -> any[area] + users[area] * Math.max(0, 1 - any[area] / Math.max(1, residents[area])));
        }
        return any;
    }

    private boolean hasFewUsers(String id) {
        return !Privacy.isEnough(tokens.stream()
                .mapToInt(token -> corpus.authorCount(id, token).orElse(Privacy.FEWEST_PEOPLE))
                .sum());
    }
}
