package org.areaembed.internal.change;

import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.internal.fields.Trials;

/** The weighted uses of a variable, by period and area, and the people behind them. Immutable. */
public final class Uses {
    final double[][] all;
    final double[][] people;

    /** The pairs of two uses by one person, counted both ways. */
    final double[][] repeated;

    public Uses(double[][] all, double[][] people) {
        this.all = all;
        this.people = people;
        repeated = new double[all.length][all[0].length];
        for (int period = 0; period < all.length; period++) {
            double[] uses = all[period];
            double[] users = people[period];
            Arrays.setAll(
                    repeated[period],
                    area -> users[area] > 0 && uses[area] > 0
                            ? uses[area] * Trials.repeatsOf(uses[area] / users[area], uses[area])
                            : 0);
        }
    }

    int periods() {
        return all.length;
    }

    int areas() {
        return all[0].length;
    }

    /** Each area's people, who count once for each of their periods. */
    public double[] pooledPeople() {
        return pooled(people);
    }

    static double[] pooled(double[][] byPeriod) {
        return Stream.of(byPeriod).reduce(MathArrays::ebeAdd).orElseThrow();
    }
}
