package org.areaembed.corpus;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;

/** How often each form of a variant set was used in each area of a corpus. Immutable. */
public final class VariantUses {
    /** A share of fewer uses than this is marked as thin. */
    public static final int ENOUGH_USES = 10;

    private final VariantSet set;
    private final Corpus corpus;
    private final List<String> tokens;
    private final double[][] uses;
    private final boolean isByPeople;

    private VariantUses(VariantSet set, Corpus corpus, List<String> tokens, double[][] uses, boolean isByPeople) {
        this.set = set;
        this.corpus = corpus;
        this.tokens = tokens;
        this.uses = uses;
        this.isByPeople = isByPeople;
    }

    /** Looks up the raw counts. It is an error if the corpus never counted a form, or cannot tell the forms apart. */
    public static VariantUses of(VariantSet set, Corpus corpus) {
        List<String> tokens = tokensOf(set, corpus);
        double[][] uses = tokens.stream()
                .map(token ->
                        Arrays.stream(corpus.counts(token)).asDoubleStream().toArray())
                .toArray(double[][]::new);
        return new VariantUses(set, corpus, tokens, uses, false);
    }

    /**
     * A set for a test or a regression: the weighted uses of the {@linkplain People people} at home in each area. A form of fewer than three
     * people weighs nothing, so a loaded corpus that left it out gives the same.
     */
    public static VariantUses byPeople(VariantSet set, Corpus corpus) {
        List<String> tokens = tokensOf(set, corpus);
        return new VariantUses(
                set,
                corpus,
                tokens,
                tokens.stream().map(corpus.people()::weightsOfToken).toArray(double[][]::new),
                true);
    }

    /** For each set of one corpus, its {@link #commonest} form's mean share over the people at home in each area. It reads the posts. */
    public static List<AreaValues> averagedOverAuthors(List<VariantUses> sets, PlacedPosts posts, Corpus corpus) {
        return AuthorShares.of(sets, posts, corpus);
    }

    /** The different tokens of the forms, in their order. */
    public List<String> tokens() {
        return tokens;
    }

    /** The position in {@link #tokens()} of the most frequent one. */
    public int commonest() {
        return IntStream.range(0, uses.length)
                .boxed()
                .max(Comparator.comparingDouble(this::total))
                .orElseThrow();
    }

    /** The uses of one of {@link #tokens()} in each area. */
    public double[] of(int form) {
        return uses[form].clone();
    }

    /** The uses of all forms in each area. */
    public double[] ofAll() {
        return Stream.of(uses).reduce(MathArrays::ebeAdd).orElseThrow();
    }

    /** A form's share of all uses. An area that used no form has no value. Tests take the share {@link #byPeople} in its place. */
    public AreaValues share(int form) {
        double[] all = ofAll();
        double[] shares = MathArrays.ebeDivide(uses[form], all);
        String name = "The share of " + tokens.get(form) + " in " + set;
        return isByPeople
                ? corpus.people().values(name, shares, users(), all)
                : new AreaValues(name, corpus.graph(), shares)
                        .withEvidence(all, "use", ENOUGH_USES)
                        .withFewAuthors(id -> corpus.hasFewAuthors(id) || hasFewUsers(id))
                        .testedAs(() -> byPeople(set, corpus).share(form));
    }

    @Override
    public String toString() {
        return IntStream.range(0, uses.length)
                .mapToObj(form -> tokens.get(form) + " " + Text.whole(Math.round(total(form))))
                .collect(Collectors.joining(", "));
    }

    private static List<String> tokensOf(VariantSet set, Corpus corpus) {
        List<String> tokens =
                set.forms().stream().map(corpus::normalize).distinct().toList();
        if (tokens.size() < 2) {
            throw new IllegalArgumentException(
                    "The tokenizer counts all its forms as " + Text.quote(tokens.get(0)) + ".");
        }
        return tokens;
    }

    private double total(int form) {
        return Arrays.stream(uses[form]).sum();
    }

    /** The people in each area who use any form. Who uses two is not kept, so the overlap is taken to be that of chance. */
    private double[] users() {
        double[] residents = corpus.people().counts();
        double[] any = new double[residents.length];
        for (String token : tokens) {
            double[] users = corpus.people().usersOfToken(token);
            Arrays.setAll(
                    any, area -> any[area] + users[area] * Math.max(0, 1 - any[area] / Math.max(1, residents[area])));
        }
        return any;
    }

    private boolean hasFewUsers(String id) {
        return !Privacy.isEnough(tokens.stream()
                .mapToInt(token -> corpus.authorCount(id, token).orElse(Corpus.AUTHOR_CAP))
                .sum());
    }
}
