package org.areaembed.spatial;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.stats.FalseDiscovery;
import org.areaembed.internal.stats.Normal;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The result of {@link GetisOrd} for each area. Immutable. */
public final class HotSpots implements Result {
    private final AreaValues tested;
    private final double[] g;
    private final double[] z;
    private final double[] p;
    private final double[] rates;
    private final double level;
    private final String method;

    HotSpots(AreaValues tested, double[] g, double[] z, double[] p, double level, String method) {
        this.tested = tested;
        this.g = g;
        this.z = z;
        this.p = p;
        this.rates = FalseDiscovery.rates(p);
        this.level = level;
        this.method = method;
    }

    /** {@return the values that were tested; for a word's rate or a variant's share, they are those by people} */
    public AreaValues tested() {
        return tested;
    }

    /** {@return each neighborhood's share of the sum of all values, which has a meaning only if none is negative} */
    public AreaValues g() {
        return values(
                "Gi*",
                Arrays.stream(g)
                        .map(share -> Double.isFinite(share) ? share : Double.NaN)
                        .toArray());
    }

    /** {@return how far each neighborhood lies above or below the mean, in standard deviations} */
    public AreaValues z() {
        return values("Gi* z-score", z);
    }

    /** {@return the one-sided p-value of each z-score, as PySAL gives it; it is too small for skewed values} */
    public AreaValues normalP() {
        return values(
                "Normal p-value",
                Arrays.stream(z).map(score -> Normal.twoSidedP(score) / 2).toArray());
    }

    /** {@return the two-sided p-values of the permutation test} */
    public AreaValues p() {
        return values("p-value", p);
    }

    /** {@return the least false discovery rate at which each area passes} */
    public AreaValues falseDiscoveryRate() {
        return values("False discovery rate", rates);
    }

    /** {@return the false discovery rate at which {@link #hot()} and {@link #cold()} are chosen} */
    public double level() {
        return level;
    }

    /** {@return the ids of the areas whose neighborhood is significantly high} */
    public List<String> hot() {
        return passing(1);
    }

    /** {@return the ids of the areas whose neighborhood is significantly low} */
    public List<String> cold() {
        return passing(-1);
    }

    /** {@return whether the tested values differ at all, which those of a word of fewer than three people do not} */
    public boolean isTestable() {
        return tested.varies();
    }

    /** {@return a row for each area, with the columns id, value, g, z, normal_p, p, false_discovery_rate, hot, cold and thin} */
    @Override
    public Table toTable() {
        List<String> ids = tested.graph().ids();
        double[] values = tested.toArray();
        double[] shares = g().toArray();
        double[] normal = normalP().toArray();
        return Table.ofRows(ids.size())
                .text("id", ids::get)
                .number("value", "%.4g", area -> values[area])
                .number("g", "%.4f", area -> shares[area])
                .number("z", "%.2f", area -> z[area])
                .number("normal_p", "%.2g", area -> normal[area])
                .number("p", "%.2g", area -> p[area])
                .number("false_discovery_rate", "%.2g", area -> rates[area])
                .flag("hot", area -> passes(area, 1))
                .flag("cold", area -> passes(area, -1))
                .flag("thin", area -> tested.has(ids.get(area)) && tested.isThin(ids.get(area)))
                .build();
    }

    @Override
    public Provenance provenance() {
        return tested.provenance().then(method);
    }

    @Override
    public String toString() {
        return tested.name() + ": " + Text.whole(hot().size()) + " hot and " + Text.whole(cold().size()) + " cold of "
                + Text.count(z().ids().size(), "area") + " with a result"
                + (tested.basis().isEmpty() ? "" : " (" + tested.basis() + ")")
                + (isTestable() ? "" : ". Too few people wrote it for a test.");
    }

    private List<String> passing(int side) {
        return IntStream.range(0, z.length)
                .filter(area -> passes(area, side))
                .mapToObj(tested.graph().ids()::get)
                .toList();
    }

    private boolean passes(int area, int side) {
        return rates[area] <= level && side * z[area] > 0;
    }

    private AreaValues values(String name, double[] values) {
        return new AreaValues(name, tested.graph(), values).withProvenance(provenance());
    }
}
