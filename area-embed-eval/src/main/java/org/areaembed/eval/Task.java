package org.areaembed.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.DialectTerms;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.Text;

/** The targets that have enough data to be scored, and what must be said about the others. */
final class Task {
    /** The paper's 500 of some 8,000 precincts. */
    static final double DEFAULT_AREA_SHARE = 0.0625;
    /** Two for each fold. */
    private static final int FEWEST_AREAS = 10;
    /** One stray use in each of many areas says nothing about a rate. */
    private static final int USES_PER_NEEDED_AREA = 4;

    /** "pair" or "dialect". */
    final String noun;

    final List<Target> targets = new ArrayList<>();
    final List<Comparison.Note> skipped = new ArrayList<>();
    final List<Comparison.Note> flagged = new ArrayList<>();

    private final Corpus corpus;
    private final int neededAreas;

    private Task(String noun, Corpus corpus, double areaShare) {
        this.noun = noun;
        this.corpus = corpus;
        this.neededAreas = Math.max(
                FEWEST_AREAS, (int) Math.ceil(areaShare * corpus.idsWithPosts().size()));
    }

    static Task ofVariants(Variants variants, Corpus corpus, double areaShare) {
        Task task = new Task("pair", corpus, areaShare);
        Map<Set<String>, VariantSet> seen = new HashMap<>();
        for (VariantSet set : variants) {
            try {
                VariantUses uses = VariantUses.of(set, corpus);
                VariantSet twin = seen.putIfAbsent(Set.copyOf(uses.tokens()), set);
                if (twin == null) {
                    task.addPair(set.toString(), uses);
                } else {
                    task.skip(set.toString(), "It has the same tokens as " + twin + ".");
                }
            } catch (IllegalArgumentException e) {
                task.skip(set.toString(), String.valueOf(e.getMessage()));
            }
        }
        return task;
    }

    static Task ofDialects(DialectTerms terms, Corpus corpus, double areaShare, boolean withExposure) {
        Task task = new Task("dialect", corpus, areaShare);
        double[] exposure = corpus.ids().stream()
                .mapToDouble(id -> (double) (withExposure ? corpus.postCount(id) : Math.min(1, corpus.postCount(id))))
                .toArray();
        terms.dialects().forEach(dialect -> task.addDialect(dialect, terms.termsOf(dialect), exposure, withExposure));
        return task;
    }

    static int areasUsing(double[] uses) {
        return (int) Arrays.stream(uses).filter(amount -> amount > 0).count();
    }

    private void addPair(String name, VariantUses uses) {
        // Of three or more forms, the commonest stands against the rest.
        int form = uses.tokens().size() == 2 ? 0 : uses.commonest();
        double[] successes = uses.of(form);
        double[] trials = uses.ofAll();
        double[] failures = IntStream.range(0, trials.length)
                .mapToDouble(area -> trials[area] - successes[area])
                .toArray();
        int rarer = Math.min(areasUsing(successes), areasUsing(failures));
        int neededForEach = (neededAreas + 1) / 2;
        if (!Collections.disjoint(corpus.removedWords(), uses.tokens())) {
            skip(name, "A form was removed from the corpus.");
        } else if (areasUsing(trials) < neededAreas) {
            skip(
                    name,
                    "Too thin: it is used in " + Text.count(areasUsing(trials), "area") + ", and needs " + neededAreas
                            + ".");
        } else if (rarer < neededForEach) {
            skip(
                    name,
                    "Too thin: its rarer form is used in " + Text.count(rarer, "area") + ", and needs " + neededForEach
                            + ".");
        } else {
            targets.add(
                    new Target(name, "share of " + uses.tokens().get(form), uses.tokens(), successes, trials, true));
        }
    }

    private void addDialect(String name, List<String> terms, double[] exposure, boolean withExposure) {
        Set<String> tokens = new TreeSet<>();
        List<String> uncounted = new ArrayList<>();
        for (String term : terms) {
            try {
                tokens.add(corpus.normalize(term));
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
        double[] counts = new double[exposure.length];
        for (String token : tokens) {
            long[] uses = corpus.counts(token);
            Arrays.setAll(counts, area -> counts[area] + uses[area]);
        }
        Target target =
                new Target(name, withExposure ? "uses per post" : "uses", List.copyOf(tokens), counts, exposure, false);
        if (!uncounted.isEmpty()) {
            flagged.add(new Comparison.Note(
                    name,
                    "The corpus never counted "
                            + Text.some(uncounted.stream().map(Text::quote).toList())
                            + ". List phrases with the tokenizer."));
        }
        for (String token : tokens) {
            if (target.uses() >= FEWEST_AREAS && 2 * corpus.count(token) > target.uses()) {
                flagged.add(new Comparison.Note(
                        name,
                        "One term dominates: " + Text.quote(token) + " has " + Text.whole(corpus.count(token)) + " of "
                                + Text.count(target.uses(), "use") + ". Check its meaning in a concordance."));
            }
        }
        long neededUses = (long) USES_PER_NEEDED_AREA * neededAreas;
        if (target.areas() < neededAreas || target.uses() < neededUses) {
            skip(
                    name,
                    "Too thin: its terms have " + Text.count(target.uses(), "use") + " in "
                            + Text.count(target.areas(), "area") + ", and need " + Text.whole(neededUses) + " in "
                            + neededAreas + ".");
        } else {
            targets.add(target);
        }
    }

    private void skip(String name, String reason) {
        skipped.add(new Comparison.Note(name, reason));
    }
}
