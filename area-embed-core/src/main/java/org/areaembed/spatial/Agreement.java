package org.areaembed.spatial;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.areaembed.internal.stats.Contingency;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/**
 * How well clusters agree with known classes (Rosenberg and Hirschberg, 2007), from 0 to 1. None of the first three is
 * corrected for chance. Chance is a shuffle of the cluster labels or, {@linkplain #inSpace for regions}, random regions.
 *
 * @param homogeneity 1 if no cluster mixes classes
 * @param completeness 1 if no class is split among clusters
 * @param vMeasure their harmonic mean
 * @param chanceCompleteness the completeness expected by chance
 * @param chanceVMeasure the V-measure expected by chance
 * @param adjustedMutualInformation 0 for chance and 1 for the same labeling (Vinh et al., 2010), scaled by the mean entropy
 * @param p how often random regions agree as well; empty for plain labels
 * @param items how many were compared
 */
public record Agreement(
        double homogeneity,
        double completeness,
        double vMeasure,
        double chanceCompleteness,
        double chanceVMeasure,
        double adjustedMutualInformation,
        OptionalDouble p,
        int items) {
    private static final int DRAWS = 999;
    /** Amounts of information that differ by less are equal but for rounding. */
    private static final double ROUNDING = 1e-12;

    /** Compares two labelings of the same items. Only which labels are equal matters. */
    public static Agreement of(List<?> classes, List<?> clusters) {
        Check.range(
                "The number of cluster labels",
                clusters.size(),
                Check.atLeast("The number of class labels", classes.size(), 1),
                classes.size());
        Contingency table = Contingency.of(classes, clusters);
        return against(table.expectedMutualInformation(), table, OptionalDouble.empty(), classes.size());
    }

    /** Compares the clusters of some ids with their labels, over the ids that have one. */
    public static Agreement of(Map<String, ?> labels, List<String> ids, Function<String, ?> clusterOfId) {
        List<String> shared = labelled(ids, labels);
        return of(labelsOf(shared, labels), shared.stream().map(clusterOfId).toList());
    }

    /**
     * Compares regions with the labels of their areas, over the areas that have both. Any two maps of coherent regions
     * agree far better than shuffled labels do, so chance here is 999 random maps whose regions are as large as these, and
     * as coherent.
     */
    public static Agreement inSpace(Map<String, ?> labels, Partition regions, long seed) {
        List<String> shared =
                labelled(regions.graph().ids().stream().filter(regions::has).toList(), labels);
        int[] classes = Contingency.numbered(labelsOf(shared, labels));
        int[] clusters =
                Contingency.numbered(shared.stream().map(regions::regionOf).toList());
        RandomRegions random =
                new RandomRegions(shared.stream().map(regions.graph()::point).toList(), clusters, classes, seed);
        double[] chance = new double[DRAWS];
        Workers.runAll(
                DRAWS,
                draw -> chance[draw] =
                        Contingency.of(classes, random.draw(draw)).mutualInformation());
        Contingency table = Contingency.of(classes, clusters);
        double least = table.mutualInformation() - ROUNDING;
        long asGood = Arrays.stream(chance)
                .filter(information -> information >= least)
                .count();
        return against(
                Arrays.stream(chance).average().orElseThrow(),
                table,
                OptionalDouble.of((1.0 + asGood) / (1 + DRAWS)),
                shared.size());
    }

    @Override
    public String toString() {
        String scores = String.format(
                Locale.ROOT,
                "V-measure %.3f (homogeneity %.3f, completeness %.3f), adjusted mutual information %.3f, on %s",
                vMeasure,
                homogeneity,
                completeness,
                adjustedMutualInformation,
                Text.count(items, p.isPresent() ? "area" : "item"));
        return p.isEmpty()
                ? scores
                : scores
                        + String.format(
                                Locale.ROOT,
                                "\n  Random regions as large and as coherent reach a V-measure of %.3f on average; p = %.3f",
                                chanceVMeasure,
                                p.getAsDouble());
    }

    private static Agreement against(double chance, Contingency table, OptionalDouble p, int items) {
        double shared = table.mutualInformation();
        double homogeneity = share(shared, table.rowEntropy());
        double completeness = share(shared, table.columnEntropy());
        double chanceCompleteness = share(chance, table.columnEntropy());
        double room = (table.rowEntropy() + table.columnEntropy()) / 2 - chance;
        // Where chance cannot but match, scikit-learn gives plain labels a 1. Regions have then shown nothing.
        double withoutRoom = p.isEmpty() ? 1 : 0;
        return new Agreement(
                homogeneity,
                completeness,
                harmonicMean(homogeneity, completeness),
                chanceCompleteness,
                harmonicMean(share(chance, table.rowEntropy()), chanceCompleteness),
                room < ROUNDING ? withoutRoom : (shared - chance) / room,
                p,
                items);
    }

    private static List<String> labelled(List<String> ids, Map<String, ?> labels) {
        List<String> shared = ids.stream().filter(id -> labels.get(id) != null).toList();
        if (shared.isEmpty()) {
            throw new IllegalArgumentException("None of the ids " + Text.some(ids) + " has a label; the labels are for "
                    + Text.some(labels.keySet()));
        }
        return shared;
    }

    private static List<?> labelsOf(List<String> ids, Map<String, ?> labels) {
        return ids.stream().map(id -> requireNonNull(labels.get(id))).toList();
    }

    private static double harmonicMean(double one, double other) {
        return one + other == 0 ? 0 : 2 * one * other / (one + other);
    }

    private static double share(double information, double entropy) {
        return entropy == 0 ? 1 : Math.min(1, information / entropy);
    }
}
