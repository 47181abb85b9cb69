package org.areaembed.spatial;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.stats.Contingency;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * How well clusters agree with known classes, by the measures of Rosenberg and Hirschberg (2007), from 0 to 1.
 * Even random clusters score above zero, so read each measure beside its expected value. That comes from
 * shuffling the cluster labels or, {@linkplain #inSpace for regions}, from random regions.
 *
 * @param homogeneity 1 if no cluster mixes classes
 * @param completeness 1 if no class is split among clusters
 * @param vMeasure their harmonic mean
 * @param expectedCompleteness the completeness of random clusters
 * @param expectedVMeasure the V-measure of random clusters
 * @param adjustedMutualInformation 0 for random clusters and 1 for the same labeling (Vinh et al., 2010),
 *     scaled by the mean entropy
 * @param p the probability that random regions agree as well; empty for plain labels
 * @param items how many were compared
 * @param provenance what was compared
 */
public record Agreement(
        double homogeneity,
        double completeness,
        double vMeasure,
        double expectedCompleteness,
        double expectedVMeasure,
        double adjustedMutualInformation,
        OptionalDouble p,
        int items,
        Provenance provenance)
        implements Result {
    private static final int DRAWS = 999;
    /** Amounts of information that differ by less are equal but for rounding. */
    private static final double ROUNDING = 1e-12;

    /**
     * Compares two labelings of the same items. Only which labels are equal matters.
     *
     * @param classes each item's known class
     * @param clusters each item's cluster
     * @return their agreement
     * @throws IllegalArgumentException if the lists are empty or differ in length
     */
    public static Agreement of(List<?> classes, List<?> clusters) {
        int items = Check.atLeast("The number of class labels", classes.size(), 1);
        Check.range("The number of cluster labels", clusters.size(), items, items);
        return shuffling(classes, clusters, Provenance.of("Clusters", fingerprint(clusters)));
    }

    /**
     * Compares the clusters of some ids with their labels, over the ids that have one.
     *
     * @param labels the known class of each id
     * @param ids the ids that have a cluster
     * @param clusterOfId gives an id's cluster
     * @param provenance what made the clusters
     * @return their agreement
     * @throws IllegalArgumentException if none of the ids has a label
     */
    public static Agreement of(
            Map<String, ?> labels, List<String> ids, Function<String, ?> clusterOfId, Provenance provenance) {
        List<String> shared = labelled(ids, labels);
        return shuffling(
                labelsOf(shared, labels), shared.stream().map(clusterOfId).toList(), provenance);
    }

    /**
     * Compares regions with the labels of their areas, over the areas that have both. Any two maps of coherent
     * regions agree far better than shuffled labels do, so the expected values come from 999 random maps whose
     * regions are as large as these, and as coherent.
     *
     * @param labels the known class of each area's id
     * @param regions the regions
     * @param seed seeds the random maps
     * @return their agreement, with a p-value
     * @throws IllegalArgumentException if no area in a region has a label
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
                "Random regions",
                DRAWS,
                draw -> chance[draw] =
                        Contingency.of(classes, random.draw(draw)).mutualInformation());
        Contingency table = Contingency.of(classes, clusters);
        double least = table.mutualInformation() - ROUNDING;
        long asGood = Arrays.stream(chance)
                .filter(information -> information >= least)
                .count();
        double expected = Arrays.stream(chance).average().orElseThrow();
        OptionalDouble p = OptionalDouble.of((1.0 + asGood) / (1 + DRAWS));
        String step = "Agreement(labels " + fingerprint(labelsOf(shared, labels)) + ", seed=" + seed + ")";
        return against(expected, table, p, shared.size(), regions.provenance().then(step));
    }

    /** {@return one row, with a column for each figure} */
    @Override
    public Table toTable() {
        return Table.of(List.of(this))
                .number("v_measure", "%.3f", Agreement::vMeasure)
                .number("expected_v_measure", "%.3f", Agreement::expectedVMeasure)
                .number("homogeneity", "%.3f", Agreement::homogeneity)
                .number("completeness", "%.3f", Agreement::completeness)
                .number("expected_completeness", "%.3f", Agreement::expectedCompleteness)
                .number("adjusted_mutual_information", "%.3f", Agreement::adjustedMutualInformation)
                .number("p", "%.3f", row -> p.orElse(Double.NaN))
                .whole("items", Agreement::items)
                .build();
    }

    @Override
    public String toString() {
        Table shown = toTable()
                .select(
                        "v_measure",
                        "expected_v_measure",
                        "homogeneity",
                        "completeness",
                        "adjusted_mutual_information",
                        "p");
        return "Agreement on " + Text.count(items, p.isPresent() ? "area" : "item") + ", against "
                + (p.isPresent() ? "random regions as large and as coherent" : "shuffled labels") + "\n" + shown;
    }

    private static Agreement against(
            double chance, Contingency table, OptionalDouble p, int items, Provenance provenance) {
        double shared = table.mutualInformation();
        double homogeneity = share(shared, table.rowEntropy());
        double completeness = share(shared, table.columnEntropy());
        double expectedCompleteness = share(chance, table.columnEntropy());
        double room = (table.rowEntropy() + table.columnEntropy()) / 2 - chance;
        // Where chance cannot but match, scikit-learn gives plain labels a 1. Regions have then shown nothing.
        double withoutRoom = p.isEmpty() ? 1 : 0;
        return new Agreement(
                homogeneity,
                completeness,
                harmonicMean(homogeneity, completeness),
                expectedCompleteness,
                harmonicMean(share(chance, table.rowEntropy()), expectedCompleteness),
                room < ROUNDING ? withoutRoom : (shared - chance) / room,
                p,
                items,
                provenance);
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

    private static Agreement shuffling(List<?> classes, List<?> clusters, Provenance ofClusters) {
        Contingency table = Contingency.of(classes, clusters);
        Provenance provenance = ofClusters.then("Agreement(labels " + fingerprint(classes) + ")");
        return against(table.expectedMutualInformation(), table, OptionalDouble.empty(), classes.size(), provenance);
    }

    private static String fingerprint(List<?> labels) {
        return Hashes.fingerprint(out -> out.putInts(Contingency.numbered(labels)));
    }

    private static double harmonicMean(double one, double other) {
        return one + other == 0 ? 0 : 2 * one * other / (one + other);
    }

    private static double share(double information, double entropy) {
        return entropy == 0 ? 1 : Math.min(1, information / entropy);
    }
}
