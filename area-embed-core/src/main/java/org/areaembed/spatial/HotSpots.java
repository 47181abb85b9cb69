package org.areaembed.spatial;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.internal.FalseDiscovery;
import org.areaembed.internal.Library;
import org.areaembed.internal.Normal;
import org.areaembed.internal.Text;

/** The result of {@link GetisOrd} for each area. Immutable. */
public final class HotSpots {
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

    /** The values that were tested. For a word's rate or a variant's share, they are those by people. */
    public AreaValues tested() {
        return tested;
    }

    /** The neighborhood's share of the sum of all values. It has a meaning only if none is negative. */
    public AreaValues g() {
        return values(
                "Gi*",
                Arrays.stream(g)
                        .map(share -> Double.isFinite(share) ? share : Double.NaN)
                        .toArray());
    }

    public AreaValues z() {
        return values("Gi* z-score", z);
    }

    /** The one-sided p-value of the z-score, as PySAL gives it. It is too small for skewed values. */
    public AreaValues normalP() {
        return values(
                "Normal p-value",
                Arrays.stream(z).map(score -> Normal.twoSidedP(score) / 2).toArray());
    }

    /** The two-sided p-value from redrawing. */
    public AreaValues p() {
        return values("p-value", p);
    }

    /** The least false discovery rate at which each area passes. */
    public AreaValues falseDiscoveryRate() {
        return values("False discovery rate", rates);
    }

    /** The false discovery rate at which {@link #hot()} and {@link #cold()} are chosen. */
    public double level() {
        return level;
    }

    /** The areas whose neighborhood is significantly high. */
    public List<String> hot() {
        return passing(1);
    }

    public List<String> cold() {
        return passing(-1);
    }

    @Override
    public String toString() {
        return tested.name() + ": " + Text.whole(hot().size()) + " hot and " + Text.whole(cold().size()) + " cold of "
                + Text.count(z().ids().size(), "area") + " with a result"
                + (tested.basis().isEmpty() ? "" : " (" + tested.basis() + ")") + "\n  " + method + "; area-embed "
                + Library.VERSION;
    }

    private List<String> passing(int side) {
        return IntStream.range(0, z.length)
                .filter(area -> rates[area] <= level && side * z[area] > 0)
                .mapToObj(tested.graph().ids()::get)
                .toList();
    }

    private AreaValues values(String name, double[] values) {
        return new AreaValues(name, tested.graph(), values);
    }
}
