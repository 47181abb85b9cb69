package org.areaembed.internal.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.areaembed.internal.counting.Residents;

/** Who writes in several periods. Their habits cancel between an early and a late period, and add up between two late ones. Immutable. */
public final class Overlap {
    /** People write unevenly, so so many times fewer of them stand behind an area's uses. */
    private static final double UNEVENNESS = 1.5;

    private record Stay(long author, int period, int area, double part) {}

    /** False if a corpus no longer knows its authors. */
    public final boolean isKnown;

    /** In how many periods a person writes, on average. */
    final double periodsOfAPerson;

    private final List<List<Stay>> returning = new ArrayList<>();

    /** By period and area: the chance that two of its words are by one author. */
    private final double[][] sameAuthor;

    /** The numbers say which of the modeled areas each area of the corpora is, and are negative for the others. */
    public Overlap(List<Residents> periods, int[] numbers, int areas) {
        isKnown = periods.stream().allMatch(Residents::isComplete);
        sameAuthor = new double[periods.size()][areas];
        List<Stay> stays = new ArrayList<>();
        for (int period = 0; isKnown && period < periods.size(); period++) {
            for (Residents.Resident author : periods.get(period).authors()) {
                int area = numbers[author.area()];
                if (area >= 0) {
                    stays.add(new Stay(author.hash(), period, area, author.part()));
                    sameAuthor[period][area] += author.part() * author.part();
                }
            }
        }
        stays.sort(Comparator.comparingLong(Stay::author));
        for (int start = 0, end = 1; start < stays.size(); start = end++) {
            while (end < stays.size() && stays.get(end).author == stays.get(start).author) {
                end++;
            }
            if (end - start > 1) {
                returning.add(List.copyOf(stays.subList(start, end)));
            }
        }
        double returns = returning.stream().mapToInt(own -> own.size() - 1).sum();
        periodsOfAPerson = isKnown ? 1 + returns / Math.max(1, stays.size() - returns) : (1 + periods.size()) / 2.0;
    }

    /** The known authors of more than one period. */
    public int people() {
        return returning.size();
    }

    /**
     * For each area, the sum of the products of two weights, over the pairs of uses that one person made in different periods. If it
     * is unknown who returns, this is the most that it can be.
     *
     * @param groups each area's group
     * @return the sums over pairs within one group, and then over the others
     */
    double[][] products(Uses uses, double[][] weights, int[] groups) {
        return isKnown
                ? knownProducts(uses, weights, groups)
                : new double[][] {largestProducts(uses, weights), new double[groups.length]};
    }

    private double[][] knownProducts(Uses uses, double[][] weights, int[] groups) {
        double[][] products = new double[2][uses.areas()];
        double keenness = keenness(uses);
        double[] amounts = new double[uses.periods()];
        double[] byGroup = new double[groups.length];
        for (List<Stay> stays : returning) {
            double sum = 0;
            for (Stay stay : stays) {
                amounts[stay.period] = weights[stay.period][stay.area] * uses.all[stay.period][stay.area] * stay.part;
                sum += amounts[stay.period];
                byGroup[groups[stay.area]] += amounts[stay.period];
            }
            for (Stay stay : stays) {
                double own = amounts[stay.period];
                products[0][stay.area] += keenness * own * (byGroup[groups[stay.area]] - own);
                products[1][stay.area] += keenness * own * (sum - byGroup[groups[stay.area]]);
            }
            stays.forEach(stay -> byGroup[groups[stay.area]] = 0);
        }
        return products;
    }

    /** How much more often people repeat a variable than the amounts of their text would have them do. */
    private double keenness(Uses uses) {
        double seen = 1;
        double expected = 1;
        for (int period = 0; period < uses.periods(); period++) {
            for (int area = 0; area < uses.areas(); area++) {
                double count = uses.all[period][area];
                seen += sameAuthor[period][area] > 0 ? uses.repeated[period][area] : 0;
                expected += count * Math.max(0, count - 1) * sameAuthor[period][area];
            }
        }
        return Math.max(1, seen / expected);
    }

    /** The same people write in all periods of one sign, and others in the rest. */
    private static double[] largestProducts(Uses uses, double[][] weights) {
        double[] products = new double[uses.areas()];
        for (int area = 0; area < products.length; area++) {
            double[] sums = new double[2];
            for (int period = 0; period < uses.periods(); period++) {
                double weight = weights[period][area];
                double amount = weight
                        * uses.all[period][area]
                        / Math.sqrt(Math.max(1, uses.people[period][area] / UNEVENNESS));
                products[area] += 2 * amount * sums[weight > 0 ? 1 : 0];
                sums[weight > 0 ? 1 : 0] += amount;
            }
        }
        return products;
    }
}
