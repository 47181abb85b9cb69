package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.Trials;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.threads.Workers;

/** Scans many forms for a change, by comparing periods within places. No surface is fitted, so it is quick. Immutable. */
public final class Shifts {
    private static final int MOST_CELLS = 1000;

    private final Uses uses;
    private final Design design;
    private final Scan scan;

    /** The uses are those of everything among which a form is chosen. Some area must have people. */
    public Shifts(List<double[]> points, Uses uses, double[] times, Overlap overlap) {
        this.uses = uses;
        double[] people = uses.pooledPeople();
        Cells cells = new Cells(
                points,
                people,
                Math.max(History.PEOPLE_IN_CELL * overlap.periodsOfAPerson, StatUtils.sum(people) / MOST_CELLS));
        design = new Design(cells, uses, History.standardized(times, uses), overlap);
        scan = new Scan(cells, points, people);
    }

    /** For a variant with these uses by period and area. */
    public Shift ofVariant(double[][] chosen) {
        double[][] byCell = design.cells.sums(Withheld.restored(chosen, uses));
        return scan.judge(patch -> {
            Pairs sum = Pairs.NONE;
            for (int cell : scan.patches.get(patch)) {
                sum = sum.plus(Pairs.of(byCell[cell], design.all[cell], design.times, null), design.weight(cell, 1));
            }
            return sum;
        });
    }

    /** For words among all tokens. */
    public List<Shift> ofWords(PeriodWords words) {
        int count = words.size();
        double[] tokens = Withheld.totals(uses.all);
        double repeatsOfTokens = Math.max(1e-9, StatUtils.sum(Withheld.totals(uses.repeated)) / StatUtils.sum(tokens));
        double[] repeats = new double[count];
        double[][] withheld = new double[count][];
        BitSet mayBeWithheld = new BitSet();
        for (int word = 0; word < count; word++) {
            double all = StatUtils.sum(words.weights[word]);
            double each = Math.max(1, all / words.users[word]);
            repeats[word] = Trials.repeatsOf(each, all) / repeatsOfTokens;
            withheld[word] = Withheld.shares(words.weights[word], tokens, each);
            mayBeWithheld.set(word, StatUtils.sum(withheld[word]) > 0);
        }
        Pairs[][] byPatch = new Pairs[scan.patches.size()][count];
        Workers.runAll("Comparing words", byPatch.length, patch -> {
            Pairs[] sums = byPatch[patch];
            Arrays.fill(sums, Pairs.NONE);
            double[][] chosen = new double[count][tokens.length];
            for (int cell : scan.patches.get(patch)) {
                BitSet used = words.add(design.cells.members.get(cell), chosen);
                used.or(mayBeWithheld);
                used.stream().forEach(word -> {
                    Dense.addOne(chosen[word], 0, MathArrays.ebeMultiply(withheld[word], design.all[cell]), 1);
                    sums[word] = sums[word].plus(
                            Pairs.of(chosen[word], design.all[cell], design.times, null),
                            design.weight(cell, repeats[word]));
                    Arrays.fill(chosen[word], 0);
                });
            }
        });
        Shift[] shifts = new Shift[count];
        Workers.runAll(count, word -> shifts[word] = scan.judge(patch -> byPatch[patch][word]));
        return List.of(shifts);
    }
}
