package org.areaembed.eval;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Drawing;
import org.areaembed.internal.charts.BoxPlots;
import org.areaembed.internal.charts.LineCharts;
import org.areaembed.internal.wording.Text;
import org.areaembed.map.Picture;

/** A comparison as pictures. */
final class ComparisonCharts {
    private ComparisonCharts() {}

    static Picture boxPlots(Comparison comparison, String noun) {
        Map<String, double[]> scores = new LinkedHashMap<>();
        for (MethodScore method : comparison.scores()) {
            double[] own = comparison.targetScores(method.method()).stream()
                    .filter(score -> comparison.targets().contains(score.target()))
                    .mapToDouble(TargetScore::heldOutR2)
                    .toArray();
            scores.put(method.method(), own);
        }
        String title = "Scores of " + Text.count(comparison.targets().size(), noun);
        return picture(BoxPlots.draw(title, "Held-out R²", scores), comparison);
    }

    static Picture sweep(Comparison comparison, List<Integer> passes) {
        if (passes.isEmpty() || comparison.scores().isEmpty()) {
            throw new IllegalStateException(
                    "This comparison has no scored sweep. Plan it withSmoothingSweep(pvDbow, 1, 5, 20).");
        }
        Map<String, Map<String, double[]>> plots = new LinkedHashMap<>();
        plots.put("Held-out R²", lines(comparison, passes, MethodScore::heldOutR2));
        plots.put("Rank of the vectors", lines(comparison, passes, MethodScore::rank));
        String title = "Score and rank against smoothing";
        return picture(LineCharts.draw(title, "Smoothing passes (evenly spaced)", passes, plots), comparison);
    }

    /** A method that failed leaves a gap. */
    private static Map<String, double[]> lines(
            Comparison comparison, List<Integer> passes, ToDoubleFunction<MethodScore> measure) {
        Map<String, Double> byMethod = new HashMap<>();
        comparison.scores().forEach(score -> byMethod.put(score.method(), measure.applyAsDouble(score)));
        Map<String, double[]> lines = new LinkedHashMap<>();
        for (MethodLists.Series series : MethodLists.Series.values()) {
            double[] values = passes.stream()
                    .mapToDouble(count -> byMethod.getOrDefault(series.method(count), Double.NaN))
                    .toArray();
            lines.put(series.label(), values);
        }
        return lines;
    }

    private static Picture picture(Canvas chart, Comparison comparison) {
        return Insides.convert(new Drawing(chart, comparison.provenance().toString()), Picture.class);
    }
}
