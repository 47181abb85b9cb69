package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.glm.Family;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Text;

/** The targets that have enough data to be scored, and what must be said about the others. */
final class TargetSelection {

    /** One stray use in each of many areas says nothing about a rate. */
    private static final int USES_PER_NEEDED_AREA = 4;

    /** Only a first guess, which the spatial model corrects by how much the counts scatter. */
    private static final double TERMS_OF_A_PERSON = 2;

    /** "pair" or "dialect". */
    final String noun;

    final List<PredictionTarget> targets = new ArrayList<>();
    final List<Comparison.Note> skipped = new ArrayList<>();
    final List<Comparison.Note> flagged = new ArrayList<>();

    private final Corpus corpus;
    private final double[] residents;
    private final int neededAreas;

    private TargetSelection(String noun, Corpus corpus, double areaShare) {
        this.noun = noun;
        this.corpus = corpus;
        this.residents =
                corpus.ids().stream().mapToDouble(corpus.people()::count).toArray();
        this.neededAreas = UsableVariants.neededAreas(corpus, areaShare, UsableVariants.FEWEST_AREAS);
    }

    static TargetSelection ofVariants(Variants variants, Corpus corpus, double areaShare) {
        TargetSelection selection = new TargetSelection("pair", corpus, areaShare);
        BiConsumer<VariantSet, String> skip = (set, reason) -> selection.skip(set.toString(), reason);
        UsableVariants.forRegression(variants, corpus, areaShare, skip).forEach(selection::addSet);
        return selection;
    }

    static TargetSelection ofDialects(DialectTerms terms, Corpus corpus, double areaShare, boolean withExposure) {
        TargetSelection selection = new TargetSelection("dialect", corpus, areaShare);
        double tokensOfPost = (double) corpus.tokenCount() / corpus.postCount();
        double[] exposure = corpus.ids().stream()
                .mapToDouble(id -> corpus.people().row(id).weightedTokens())
                .map(tokens -> withExposure ? tokens / tokensOfPost : Math.signum(tokens))
                .toArray();
        terms.dialects()
                .forEach(dialect -> selection.addDialect(dialect, terms.termsOf(dialect), exposure, withExposure));
        return selection;
    }

    private void addSet(VariantSet set, VariantUses uses) {
        int form = UsableVariants.testedForm(uses);
        uses.warnings().forEach(warning -> flag(set.toString(), warning));
        double[] all = uses.ofAll();
        // Someone who uses two forms counts twice here. The spatial model learns how alike a person's uses are, which
        // makes up for it.
        double[] users = IntStream.range(0, uses.names().size())
                .mapToObj(uses::users)
                .reduce(MathArrays::ebeAdd)
                .orElseThrow();
        double[] usesOfAPerson = new double[all.length];
        Arrays.setAll(usesOfAPerson, area -> all[area] / Math.max(1, Math.min(users[area], residents[area])));
        targets.add(new PredictionTarget(
                set.toString(),
                "share of " + uses.names().get(form),
                uses.words(),
                Math.round(Arrays.stream(uses.matches().numbers("uses")).sum()),
                uses.of(form),
                all,
                1,
                usesOfAPerson,
                Family.BINOMIAL));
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
                uncounted.add(Text.quote(term));
            }
        }
        List<String> removed = corpus.removedWords().stream()
                .filter(tokens::contains)
                .map(Text::quote)
                .toList();
        if (!removed.isEmpty()) {
            flag(name, "Terms were removed from the corpus: " + Text.some(removed) + ".");
        }

        String outcome = withExposure ? "uses per post" : "uses";
        double trialsOfASize = IntStream.range(0, exposure.length)
                .filter(area -> exposure[area] > 0)
                .mapToDouble(area -> corpus.people().row(corpus.ids().get(area)).weightedTokens() / exposure[area])
                .max()
                .orElse(1);
        double[] usesOfAPerson = new double[exposure.length];
        Arrays.fill(usesOfAPerson, TERMS_OF_A_PERSON);
        PredictionTarget target = new PredictionTarget(
                name,
                outcome,
                List.copyOf(tokens),
                rawUses(tokens),
                counts,
                exposure,
                trialsOfASize,
                usesOfAPerson,
                Family.POISSON);
        if (!uncounted.isEmpty()) {
            String advice =
                    "Terms take no wildcards. List phrases with the tokenizer. A saved corpus also lacks the words of under three people.";
            flag(name, "The corpus has no count of " + Text.some(uncounted) + ". " + advice);
        }
        for (String token : tokens) {
            if (target.uses() >= UsableVariants.FEWEST_AREAS && 2 * corpus.count(token) > target.uses()) {
                String share = Text.quote(token) + " has " + Text.whole(corpus.count(token)) + " of "
                        + Text.count(target.uses(), "use");
                flag(name, "One term dominates: " + share + ". Check its meaning in a concordance.");
            }
        }
        long neededUses = (long) USES_PER_NEEDED_AREA * neededAreas;
        long weighted = Math.round(Arrays.stream(counts).sum());
        if (target.areas() < neededAreas || weighted < neededUses) {
            String has = Text.count(weighted, "use") + " in " + Text.count(target.areas(), "area");
            String needs = Text.whole(neededUses) + " in " + neededAreas;
            skip(name, "Too thin: counted by people, its terms have " + has + ", and need " + needs + ".");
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

    private void flag(String name, String reason) {
        flagged.add(new Comparison.Note(name, reason));
    }

    private void skip(String name, String reason) {
        skipped.add(new Comparison.Note(name, reason));
    }
}
