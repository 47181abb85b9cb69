package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.stats.Intervals;
import org.areaembed.result.Interval;
import org.areaembed.result.Table;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;

/** Two corpora of different people, and some variables of two variants. One corpus is fitted, and the other scores the fit. */
public record HeldOut(Corpus training, Corpus test, Variants variables) {
    private static final int ENOUGH_ANSWERS = 100;

    /** The mean over the variables of 1 − deviance / null deviance. */
    double r2(List<Shares> fits) {
        return fits.stream()
                .mapToDouble(fit -> {
                    double[] observed =
                            VariantUses.of(fit.variants(), test).share(0).toArray();
                    return gain(fit.variants(), firstShare(fit)) / gain(fit.variants(), observed);
                })
                .average()
                .orElseThrow();
    }

    /** The mean over the variables of the log-likelihood gained over the overall share, in thousandths for each use. */
    double millinats(List<Shares> fits) {
        return fits.stream()
                .mapToDouble(fit -> 1000
                        * gain(fit.variants(), firstShare(fit))
                        / StatUtils.sum(VariantUses.of(fit.variants(), test).ofAll()))
                .average()
                .orElseThrow();
    }

    /** How often a 90% interval, widened by the binomial noise of the held-out people, holds the share of those areas that have many. */
    double coverage(List<Shares> fits) {
        double reach = Intervals.reach(0.9, Double.POSITIVE_INFINITY);
        DoubleSummaryStatistics held = new DoubleSummaryStatistics();
        for (Shares fit : fits) {
            AreaValues observed = VariantUses.of(fit.variants(), test).share(0);
            for (String id : fit.ids()) {
                double answers = observed.evidence(id).orElseThrow();
                if (answers >= ENOUGH_ANSWERS) {
                    Interval interval = fit.interval(id, fit.names().get(0));
                    double share = interval.estimate();
                    double miss = observed.get(id) - share;
                    double side = miss < 0 ? share - interval.low() : interval.high() - share;
                    held.accept(miss * miss <= side * side + reach * reach * share * (1 - share) / answers ? 1 : 0);
                }
            }
        }
        return held.getAverage();
    }

    /** Writes a row for each variable and area with uses: its place in kilometers, and the raw counts of both corpora. */
    public void exportCsv(Path file) {
        List<GeoPoint> points = training.graph().points();
        double middle =
                points.stream().mapToDouble(GeoPoint::latitude).average().orElseThrow();
        double degree = Math.toRadians(GeoPoint.EARTH_RADIUS_KM);
        List<double[]> rows = new ArrayList<>();
        for (int variable = 0; variable < variables.size(); variable++) {
            VariantUses seen = VariantUses.of(variables.get(variable), training);
            VariantUses unseen = VariantUses.of(variables.get(variable), test);
            double[][] counts = Dense.transposed(new double[][] {seen.of(0), seen.of(1), unseen.of(0), unseen.of(1)});
            for (int area = 0; area < counts.length; area++) {
                if (StatUtils.sum(counts[area]) > 0) {
                    GeoPoint point = points.get(area);
                    double[] place = {
                        variable,
                        degree * Math.cos(Math.toRadians(middle)) * point.longitude(),
                        degree * point.latitude()
                    };
                    rows.add(MathArrays.concatenate(place, counts[area]));
                }
            }
        }
        List<String> names = List.of("variable", "x", "y", "first", "second", "test_first", "test_second");
        Table.Builder<double[]> table = Table.of(rows);
        names.forEach(name -> table.number(name, "%g", row -> row[names.indexOf(name)]));
        table.build().exportCsv(file);
    }

    private static double[] firstShare(Shares fit) {
        return fit.share(fit.names().get(0)).toArray();
    }

    /** An area without a value gains nothing. */
    private double gain(VariantSet set, double[] shares) {
        VariantUses seen = VariantUses.of(set, training);
        double overall = StatUtils.sum(seen.of(0)) / StatUtils.sum(seen.ofAll());
        double[] first = VariantUses.of(set, test).of(0);
        double[] second = VariantUses.of(set, test).of(1);
        return IntStream.range(0, shares.length)
                .filter(area -> !Double.isNaN(shares[area]))
                .mapToDouble(area -> (first[area] == 0 ? 0 : first[area] * Math.log(shares[area] / overall))
                        + (second[area] == 0 ? 0 : second[area] * Math.log((1 - shares[area]) / (1 - overall))))
                .sum();
    }
}
