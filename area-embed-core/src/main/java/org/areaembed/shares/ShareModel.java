package org.areaembed.shares;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;
import org.areaembed.spatial.AreaVariable;

/**
 * Estimates which variant is used where: each variant's share in every area, with an interval. An area with few people borrows from
 * the areas around it, and from areas whose other words are like its own.
 *
 * <pre>{@code
 * Shares drink = ShareModel.create().fit(VariantSet.of("soda", "pop"), corpus);
 * AreaValues pop = drink.share("pop");
 * boolean isRegional = drink.placeMatters();
 * }</pre>
 *
 * <p>The log odds are a latent Gaussian field with a Matérn covariance, in the approximation of Vecchia (1988), fitted by expectation
 * propagation (Minka, 2001). Its range, its smoothness and all variances are learned from the data. Evidence is counted in {@linkplain
 * org.areaembed.corpus.People people}. The cost grows about linearly with the number of areas, and nothing in the fit is random. Immutable.
 */
public final class ShareModel extends Computation<ShareModel> {
    private double level = 0.9;
    private boolean usesOtherWords = true;
    private List<AreaVariable> covariates = List.of();

    private ShareModel() {}

    /** {@return the model with 90% intervals, which borrows from nearby areas and from the other words} */
    public static ShareModel create() {
        return new ShareModel();
    }

    /**
     * Sets how probable it is that an interval holds the true share.
     *
     * @param probability from 0.5 to 0.999; 0.9 by default
     * @return a copy with this setting
     * @throws IllegalArgumentException if it is out of range
     */
    public ShareModel level(double probability) {
        return with(copy -> copy.level = Check.range("level", probability, 0.5, 0.999));
    }

    /**
     * Borrows from nearby areas alone. Use it to show that several variables share a border, since by default each has already seen
     * the others.
     *
     * @return a copy with this setting
     */
    public ShareModel withoutOtherWords() {
        return with(copy -> copy.usesOtherWords = false);
    }

    /**
     * Lets the log odds also follow some variables of the areas, such as income. An area without a value gets the mean.
     *
     * @param variables such as columns of an {@code AreaTable}; they replace any given before
     * @return a copy with this setting
     */
    public ShareModel covariates(AreaVariable... variables) {
        return with(copy -> copy.covariates = List.of(variables));
    }

    /**
     * Estimates the shares of one variable's variants. Their order does not matter.
     *
     * @param variants two or more ways to say one thing
     * @param corpus where they were counted
     * @return each variant's share in every area that is near enough to data
     * @throws IllegalArgumentException if the corpus cannot count a form
     * @throws AreaEmbedException unless two variants have three users each, or if no area has a point or a covariate does not vary
     */
    public Shares fit(VariantSet variants, Corpus corpus) {
        Shares shares = fit(Variants.of(List.of(variants)), corpus).get(0);
        if (shares.ids().isEmpty()) {
            throw new AreaEmbedException(shares.toString());
        }
        return shares;
    }

    /**
     * Estimates many variables, each as {@link #fit(VariantSet, Corpus)} would, but in less time. One that the other call would refuse for
     * lack of users has no value in any area.
     *
     * @param variables the variant sets
     * @param corpus where they were counted
     * @return their shares, in the same order
     * @throws IllegalArgumentException if the corpus cannot count a form
     * @throws AreaEmbedException if no area has a point, or a covariate does not vary
     */
    public List<Shares> fit(Variants variables, Corpus corpus) {
        return compute(() -> {
            // Looked up first, so that a form that cannot be counted is refused at once.
            VariantUses[] uses = new VariantUses[variables.size()];
            Workers.runAll(uses.length, index -> uses[index] = VariantUses.byPeople(variables.get(index), corpus));
            Estimator estimator = new Estimator(corpus, covariates, usesOtherWords, level);
            Shares[] all = new Shares[variables.size()];
            inParallel("Estimating shares", all.length, index -> {
                VariantSet set = variables.get(index);
                all[index] = new Shares(
                        set,
                        uses[index],
                        new VariableFit(uses[index], estimator),
                        estimator,
                        provenance("fit(" + set.variants() + ")", corpus));
            });
            return List.of(all);
        });
    }

    /**
     * Estimates how often one word is used, for a word that has no rival.
     *
     * @param word a word as a user would type it, a wildcard, or a counted phrase or pattern
     * @param corpus where it was counted
     * @return its uses per thousand tokens in every area that is near enough to text
     * @throws IllegalArgumentException if the corpus cannot count the word
     * @throws AreaEmbedException if fewer than three people use it, no area has a point, or a covariate does not vary
     */
    public Rate fitRate(String word, Corpus corpus) {
        return compute(() -> new Rate(
                word,
                new Estimator(corpus, covariates, usesOtherWords, level),
                provenance("fitRate(" + word + ")", corpus)));
    }

    /**
     * Finds where the variants' shares differ between two periods or groups. Only people of one place are compared with each other, so
     * it does not matter where each corpus has its text. The other words are not used.
     *
     * @param variants two or more ways to say one thing
     * @param first the earlier period, or the group to compare with
     * @param second the later period, or the other group, counted in the same areas
     * @return the second corpus's shares minus the first's, and the areas where they differ
     * @throws IllegalArgumentException if the corpora have different areas, or one cannot count a form
     * @throws IllegalStateException if there are covariates
     * @throws AreaEmbedException unless two variants have three users each, and some area is near users in both corpora
     */
    public Contrast contrast(VariantSet variants, Corpus first, Corpus second) {
        return compute(() -> new Contrast(history("contrast", variants, Series.of(first, second, level))));
    }

    /**
     * Contrasts many variables, each as {@link #contrast(VariantSet, Corpus, Corpus)} would, but in less time.
     *
     * @param variables the variant sets
     * @param first the earlier period, or the group to compare with
     * @param second the later period, or the other group
     * @return their contrasts in the same order, without those that the other call would refuse for lack of users
     * @throws IllegalArgumentException if the corpora have different areas, or one cannot count a form
     * @throws IllegalStateException if there are covariates
     */
    public List<Contrast> contrast(Variants variables, Corpus first, Corpus second) {
        return compute(() ->
                each(variables, Series.of(first, second, level), uses -> new Contrast(history("contrast", uses))));
    }

    /**
     * Follows the variants' shares through some periods. As in a {@linkplain #contrast contrast}, only people of one place are compared.
     *
     * @param variants two or more ways to say one thing
     * @param periods two or more corpora in order, such as years or age groups
     * @return the shares in each period, where they rose and fell, and how they spread
     * @throws IllegalArgumentException if fewer than two corpora have posts, their {@linkplain Corpora#names order} is unknown, or a corpus cannot count a form
     * @throws IllegalStateException if there are covariates
     * @throws AreaEmbedException unless two variants have three users each, and some area is near users both early and late
     */
    public Trend trend(VariantSet variants, Corpora periods) {
        return compute(() -> new Trend(history("trend", variants, Series.of(periods, level))));
    }

    /**
     * Follows many variables, each as {@link #trend(VariantSet, Corpora)} would, but in less time.
     *
     * @param variables the variant sets
     * @param periods two or more corpora in order
     * @return their trends in the same order, without those that the other call would refuse for lack of users
     * @throws IllegalArgumentException if fewer than two corpora have posts, their {@linkplain Corpora#names order} is unknown, or a corpus cannot count a form
     * @throws IllegalStateException if there are covariates
     */
    public List<Trend> trend(Variants variables, Corpora periods) {
        return compute(() -> each(variables, Series.of(periods, level), uses -> new Trend(history("trend", uses))));
    }

    @Override
    public String toString() {
        return "ShareModel.create().level(" + Text.number(level) + ")" + (usesOtherWords ? "" : ".withoutOtherWords()")
                + (covariates.isEmpty()
                        ? ""
                        : covariates.stream()
                                .map(AreaVariable::name)
                                .collect(Collectors.joining(", ", ".covariates(", ")")));
    }

    private static <T> List<T> each(Variants variables, Series series, Function<SeriesUses, T> fit) {
        List<Optional<T>> all = new ArrayList<>(Collections.nCopies(variables.size(), Optional.empty()));
        inParallel(
                "Comparing shares",
                all.size(),
                index -> all.set(
                        index,
                        Optional.of(new SeriesUses(variables.get(index), series))
                                .filter(uses -> uses.lack().isEmpty())
                                .map(fit)));
        return all.stream().flatMap(Optional::stream).toList();
    }

    private VariableHistory history(String call, VariantSet variants, Series series) {
        SeriesUses uses = new SeriesUses(variants, series);
        uses.lack().ifPresent(lack -> {
            throw new AreaEmbedException(lack);
        });
        return history(call, uses);
    }

    private VariableHistory history(String call, SeriesUses uses) {
        if (!covariates.isEmpty()) {
            throw new IllegalStateException(
                    "A " + call
                            + " compares people within each area, where a covariate of the areas does not vary. Leave out covariates(...).");
        }
        return new VariableHistory(
                uses, uses.series.provenance(withoutOtherWords() + "." + call + "(" + uses.set.variants() + ")"));
    }

    private Provenance provenance(String call, Corpus corpus) {
        return Provenance.of(this + "." + call, corpus.fingerprint());
    }
}
