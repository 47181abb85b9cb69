package org.areaembed.eval;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.charts.BoxPlots;
import org.areaembed.internal.charts.LineCharts;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;

/** A comparison as pictures. */
final class ComparisonCharts {
    private static final Pattern SWEPT = Pattern.compile("(retrofitted|alternating|geography) (\\d{1,9})");

    private ComparisonCharts() {}

    static Picture boxPlots(Comparison comparison) {
        comparison.score(Comparison.GEOGRAPHY_ONLY);
        Map<String, double[]> scores = new LinkedHashMap<>();
        for (MethodScore method : comparison.scores()) {
            scores.put(
                    method.method(),
                    comparison.targetScores(method.method()).stream()
                            .filter(score -> comparison.targets().contains(score.target()))
                            .mapToDouble(TargetScore::heldOutR2)
                            .toArray());
        }
        return Insides.convert(
                new Drawing(
                        BoxPlots.draw(
                                "Scores of " + Text.count(comparison.targets().size(), comparison.task.noun),
                                "Held-out R²",
                                scores),
                        comparison.provenance()),
                Picture.class);
    }

    static Picture sweep(Comparison comparison) {
        Map<String, Map<Integer, MethodScore>> series = new TreeMap<>();
        for (MethodScore method : comparison.scores()) {
            Matcher name = SWEPT.matcher(method.method());
            if (name.matches()) {
                series.computeIfAbsent(name.group(1), key -> new HashMap<>())
                        .put(Integer.valueOf(name.group(2)), method);
            }
        }
        if (series.isEmpty()) {
            throw new IllegalStateException(
                    "This comparison has no scored sweep. Plan it withSmoothingSweep(pvDbow, 1, 5, 20).");
        }
        List<Integer> passes = series.values().stream()
                .flatMap(byPasses -> byPasses.keySet().stream())
                .distinct()
                .sorted()
                .toList();
        Map<String, Map<String, double[]>> plots = new LinkedHashMap<>();
        plots.put("Held-out R²", measured(series, passes, MethodScore::heldOutR2));
        plots.put("Rank of the vectors", measured(series, passes, MethodScore::rank));
        return Insides.convert(
                new Drawing(
                        LineCharts.draw(
                                "Score and rank against smoothing", "Smoothing passes (evenly spaced)", passes, plots),
                        comparison.provenance()),
                Picture.class);
    }

    private static Map<String, double[]> measured(
            Map<String, Map<Integer, MethodScore>> series,
            List<Integer> passes,
            ToDoubleFunction<MethodScore> measure) {
        Map<String, double[]> values = new LinkedHashMap<>();
        series.forEach((name, byPasses) -> values.put(
                name,
                passes.stream()
                        .map(byPasses::get)
                        .mapToDouble(score -> score == null ? Double.NaN : measure.applyAsDouble(score))
                        .toArray()));
        return values;
    }
}
