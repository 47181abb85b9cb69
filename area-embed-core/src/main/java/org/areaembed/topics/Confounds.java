package org.areaembed.topics;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaTable;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.WeightedBasis;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.stats.SizeClasses;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * For each component and field, how much of the component's share the field explains beyond the dialect area, the strongest
 * first. Fields are taken as categories. The p-value comes from 4,999 permutations of the documents within their dialect areas.
 * Immutable and safe to share between threads.
 */
public final class Confounds implements Result {
    private static final int SHUFFLES = 4999;
    private static final double RATE = 0.05;
    private static final double NOTABLE = 0.1;
    private static final int ROWS_PRINTED = 10;

    /** One row of the table. */
    private record Link(
            int component, String field, double explained, String highest, double p, double falseDiscoveryRate) {

        boolean isFlagged() {
            return explained >= NOTABLE && falseDiscoveryRate <= RATE;
        }
    }

    private final List<Link> links;
    private final String dialectColumn;
    private final Provenance provenance;

    Confounds(TopicModel model, AreaTable table, String dialectColumn, List<String> fields, long seed) {
        Check.atLeast("The number of other columns", fields.size(), 1);
        this.dialectColumn = dialectColumn;
        provenance = model.provenance()
                .then("Confounds(within=" + dialectColumn + ", fields=" + fields + ", seed=" + seed + ")");
        Map<String, String> dialects = table.labels(dialectColumn, model.graph());
        List<Link> found = fields.stream()
                .flatMap(field -> test(model, dialects, field, table.labels(field, model.graph()), seed))
                .toList();
        double[] rates =
                FalseDiscovery.rates(found.stream().mapToDouble(Link::p).toArray());
        links = IntStream.range(0, rates.length)
                .mapToObj(index -> {
                    Link link = found.get(index);
                    return new Link(link.component, link.field, link.explained, link.highest, link.p, rates[index]);
                })
                .sorted(Comparator.comparingDouble(link -> -link.explained))
                .toList();
    }

    /** {@return the rows whose field explains a tenth or more, at a false discovery rate of 5%} */
    public Table flagged() {
        return tableOf(links.stream().filter(Link::isFlagged).toList());
    }

    /**
     * {@return a row for each component and field} The columns are:
     *
     * <ul>
     *   <li>component, from 0, and field;
     *   <li>highest, the field's value whose documents have most of the component, beyond their dialect area;
     *   <li>explained, the adjusted share of the variance within dialect areas, or NaN if the field does not vary within them;
     *   <li>p, and false_discovery_rate, which adjusts it for all rows by Benjamini and Hochberg's rule;
     *   <li>flagged, as in {@link #flagged()}.
     * </ul>
     */
    @Override
    public Table toTable() {
        return tableOf(links);
    }

    private static Table tableOf(List<Link> links) {
        return Table.of(links)
                .whole("component", Link::component)
                .text("field", Link::field)
                .text("highest", Link::highest)
                .number("explained", "%.2f", Link::explained)
                .number("p", "%.2g", Link::p)
                .number("false_discovery_rate", "%.2g", Link::falseDiscoveryRate)
                .flag("flagged", Link::isFlagged)
                .build();
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        long notable = links.stream().filter(link -> link.explained >= NOTABLE).count();
        return "What else goes with the components, beyond " + dialectColumn + "\n"
                + toTable().toString((int) Math.max(ROWS_PRINTED, notable));
    }

    private static Stream<Link> test(
            TopicModel model, Map<String, String> dialects, String field, Map<String, String> values, long seed) {
        List<String> ids = model.ids().stream()
                .filter(id -> dialects.containsKey(id) && values.containsKey(id))
                .toList();
        if (ids.isEmpty()) {
            throw new AreaEmbedException(
                    "No document has both a dialect area and a value for " + Text.quote(field) + ".");
        }
        double[][] ofDialects = indicators(ids, dialects).values().toArray(double[][]::new);
        List<int[]> strata = Stream.of(ofDialects)
                .map(isIn -> IntStream.range(0, isIn.length)
                        .filter(row -> isIn[row] > 0)
                        .toArray())
                .toList();
        double[] ones = ids.stream().mapToDouble(id -> 1).toArray();
        WeightedBasis basis = new WeightedBasis(ones, ofDialects);
        List<double[]> shares = IntStream.range(0, model.components())
                .mapToObj(component -> basis.residual(ids.stream()
                        .mapToDouble(id -> model.mixture(id)[component])
                        .toArray()))
                .toList();
        int given = basis.directions().size();
        Map<String, double[]> levels = indicators(ids, values);
        levels.values().forEach(basis::add);
        List<double[]> own =
                basis.directions().subList(given, basis.directions().size());
        int freedom = ids.size() - basis.directions().size();
        return IntStream.range(0, shares.size()).mapToObj(component -> {
            double[] share = shares.get(component);
            if (own.isEmpty() || freedom == 0 || Dense.dot(share, share) < 1e-18) {
                return new Link(component, field, Double.NaN, "", Double.NaN, Double.NaN);
            }
            Workers.stopIfInterrupted();
            double fitted = squaresAlong(own, share);
            Rng random = new Rng(seed, component);
            int reached = 1;
            for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
                double[] shuffled = Arrays.stream(SizeClasses.shuffle(strata, share.length, random))
                        .mapToDouble(row -> share[row])
                        .toArray();
                reached += squaresAlong(own, shuffled) >= fitted - 1e-12 ? 1 : 0;
            }
            ToDoubleFunction<double[]> excess = level -> Dense.dot(level, share) / Math.sqrt(Dense.dot(level, ones));
            String highest = Collections.max(
                            levels.entrySet(), Map.Entry.comparingByValue(Comparator.comparingDouble(excess)))
                    .getKey();
            double explained = 1 - (1 - fitted / Dense.dot(share, share)) * (ids.size() - given) / freedom;
            return new Link(component, field, explained, highest, reached / (SHUFFLES + 1.0), Double.NaN);
        });
    }

    private static Map<String, double[]> indicators(List<String> ids, Map<String, String> labels) {
        Map<String, double[]> columns = new TreeMap<>();
        IntStream.range(0, ids.size())
                .forEach(row -> columns.computeIfAbsent(
                                requireNonNull(labels.get(ids.get(row))), label -> new double[ids.size()])[row] = 1);
        return columns;
    }

    private static double squaresAlong(List<double[]> directions, double[] values) {
        return directions.stream()
                .mapToDouble(direction -> Math.pow(Dense.dot(direction, values), 2))
                .sum();
    }
}
