package org.areaembed.shares;

import java.util.BitSet;
import java.util.List;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.result.Interval;

/** One variant's share or one word's rate. Each array has a value for every area of the graph, and NaN far from any data. */
final class Estimate {
    final double[] means;
    final double[] lows;
    final double[] highs;

    /** The log odds are given for the placed areas, and shares are multiplied by the scale. */
    Estimate(Estimator estimator, BitSet covered, List<LogitNormal> logOdds, double[] shares, double scale) {
        PlacedAreas map = estimator.map;
        double reach = estimator.reach();
        means = map.spread(covered, area -> scale * shares[area]);
        // The mean of a very skewed share can lie beyond its percentiles.
        lows = map.spread(
                covered,
                area -> scale * Math.min(shares[area], logOdds.get(area).at(-reach)));
        highs = map.spread(
                covered,
                area -> scale * Math.max(shares[area], logOdds.get(area).at(reach)));
    }

    Interval in(int area) {
        return new Interval(means[area], lows[area], highs[area]);
    }
}
