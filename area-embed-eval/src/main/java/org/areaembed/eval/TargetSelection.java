package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Text;

/** The targets that have enough data to be scored, and what must be said about the others. */
final class TargetSelection {

    /** One stray use in each of many areas says nothing about a rate. */
    private static final int USES_PER_NEEDED_AREA = 4;

    /** "pair" or "dialect". */
    final String noun;

    final List<PredictionTarget> targets = new ArrayList<>();
    final List<Comparison.Note> skipped = new ArrayList<>();
    final List<Comparison.Note> flagged = new ArrayList<>();

    private final Corpus corpus;
    private final int neededAreas;

    private TargetSelection(String noun, Corpus corpus, double areaShare) {
        this.noun = noun;
        this.corpus = corpus;
        this.neededAreas = UsableVariants.neededAreas(corpus, areaShare, UsableVariants.FEWEST_AREAS);
    }

    static TargetSelection ofVariants(Variants variants, Corpus corpus, double areaShare) {
        TargetSelection selection = new TargetSelection("pair", corpus, areaShare);
        UsableVariants.forRegression(
                        variants, corpus, areaShare, (set, reason) -> selection.skip(set.toString(), reason))
                .forEach((set, uses) -> {
                    int form = UsableVariants.testedForm(uses);
                    selection.targets.add(new PredictionTarget(
                            set.toString(),
                            "share of " + uses.tokens().get(form),
                            uses.tokens(),
                            selection.rawUses(uses.tokens()),
                            uses.of(form),
                            uses.ofAll(),
                            true));
                });
        return selection;
    }

    static TargetSelection ofDialects(DialectTerms terms, Corpus corpus, double areaShare, boolean withExposure) {
        TargetSelection selection = new TargetSelection("dialect", corpus, areaShare);
        double[] text = corpus.ids().stream()
                .map(corpus.people()::row)
                .mapToDouble(AreaCounts::weightedTokens)
                .toArray();
        double tokensOfPost = (double) corpus.tokenCount() / corpus.postCount();
        double[] exposure = Arrays.stream(text)
                .map(tokens -> withExposure ? tokens / tokensOfPost : Math.signum(tokens))
                .toArray();
        terms.dialects()
                .forEach(dialect -> selection.addDialect(dialect, terms.termsOf(dialect), exposure, withExposure));
        return selection;
    }

    private void addDialect(String name, List<String> terms, double[] exposure, boolean withExposure) {
        Set<String> tokens = new TreeSet<>();
        List<String> uncounted = new ArrayList<>();
        double[] counts = new double[exposure.length];
        for (String term : terms) {
            try {
                double[] weights = corpus.people().weights(term);
                if (tokens.add(corpus.normalize(term))) {
                    Arrays.setAll(counts, area -> counts[area] + weights[area]);
                }
            } catch (IllegalArgumentException e) {
                uncounted.add(term);
            }
        }
        List<String> removed = corpus.removedWords().stream()
                .filter(tokens::contains)
                .map(Text::quote)
                .toList();
        if (!removed.isEmpty()) {
            flagged.add(new Comparison.Note(name, "Terms were removed from the corpus: " + Text.some(removed) + "."));
        }

        PredictionTarget target = new PredictionTarget(
                name,
                withExposure ? "uses per post" : "uses",
                List.copyOf(tokens),
                rawUses(tokens),
                counts,
                exposure,
                false);
        if (!uncounted.isEmpty()) {
            flagged.add(
                    new Comparison.Note(
                            name,
                            "The corpus has no count of "
                                    + Text.some(
                                            uncounted.stream().map(Text::quote).toList())
                                    + ". List phrases with the tokenizer. A saved corpus also lacks the words of under three people."));
        }
        for (String token : tokens) {
            if (target.uses() >= UsableVariants.FEWEST_AREAS && 2 * corpus.count(token) > target.uses()) {
                flagged.add(new Comparison.Note(
                        name,
                        "One term dominates: " + Text.quote(token) + " has " + Text.whole(corpus.count(token)) + " of "
                                + Text.count(target.uses(), "use") + ". Check its meaning in a concordance."));
            }
        }
        long neededUses = (long) USES_PER_NEEDED_AREA * neededAreas;
        long weighted = Math.round(Arrays.stream(counts).sum());
        if (target.areas() < neededAreas || weighted < neededUses) {
            skip(
                    name,
                    "Too thin: counted by people, its terms have " + Text.count(weighted, "use") + " in "
                            + Text.count(target.areas(), "area") + ", and need " + Text.whole(neededUses) + " in "
                            + neededAreas + ".");
        } else {
            targets.add(target);
        }
    }

    /** A loaded corpus refuses to count a form that it left out, and such a form has no part in the fit. */
    private long rawUses(Collection<String> tokens) {
        return tokens.stream()
                .filter(token -> Collections.binarySearch(corpus.vocabulary(), token) >= 0)
                .mapToLong(corpus::count)
                .sum();
    }

    private void skip(String name, String reason) {
        skipped.add(new Comparison.Note(name, reason));
    }
}
