package org.areaembed.usage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.charts.BoxPlots;
import org.areaembed.internal.charts.LineCharts;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Table;

/** Scores a study's examples again, with other features, windows or classifiers. */
final class Trials {
    private Trials() {}

    static UsageTable ablation(Study study) {
        Classifier classifier = study.settings.classifier;
        List<Feature> kinds = study.settings.usedFeatures();
        Map<String, Study.Trial> trials = new LinkedHashMap<>();
        for (Feature kind : kinds) {
            Study.Trial alone = study.trialOf(List.of(kind), classifier);
            trials.put(kind.label(), alone);
            if (alone.parts().size() > 1) {
                for (FeatureMaker.Part part : alone.parts()) {
                    String lexicon = study.settings.lexicons.get(part.lexicon()).name();
                    trials.put(kind.label() + ": " + lexicon, new Study.Trial(List.of(part), classifier));
                }
            }
        }
        if (kinds.size() > 2) {
            for (Feature out : kinds) {
                List<Feature> others =
                        kinds.stream().filter(kind -> kind != out).toList();
                trials.put("all but " + out.label(), study.trialOf(others, classifier));
            }
        }
        trials.put("all", study.trialOf(kinds, classifier));
        return compare(study, "features", trials);
    }

    static UsageTable classifiers(Study study, List<Classifier> classifiers) {
        Check.atLeast("the number of classifiers", classifiers.size(), 1);
        Map<String, Study.Trial> trials = new LinkedHashMap<>();
        for (Classifier classifier : classifiers) {
            String name = Text.describe(classifier);
            trials.put(
                    trials.containsKey(name) ? name + " (" + (trials.size() + 1) + ")" : name,
                    study.trialOf(study.settings.usedFeatures(), classifier));
        }
        return compare(study, "classifier", trials);
    }

    static UsageTable sweep(Study study, List<Integer> windows) {
        List<Feature> kinds = study.settings.usedFeatures();
        List<Study.Trial> trials = kinds.stream()
                .flatMap(kind -> windows.stream()
                        .map(window -> new Study.Trial(study.partsOf(kind, window), study.settings.classifier)))
                .toList();
        List<Interval> means = means(study.run("Sweeping", trials));
        int steps = windows.size();
        Table table = Table.ofRows(trials.size())
                .text("features", row -> kinds.get(row / steps).label())
                .whole("window", row -> windows.get(row % steps))
                .interval("accuracy", "%.3f", means::get)
                .build();
        Map<String, double[]> lines = new LinkedHashMap<>();
        for (int row = 0; row < means.size(); row++) {
            lines.computeIfAbsent(kinds.get(row / steps).label(), kind -> new double[steps])[row % steps] =
                    100 * means.get(row).estimate();
        }
        lines.put(
                "baseline",
                windows.stream().mapToDouble(window -> 100 * study.baseline()).toArray());
        String heading = heading(study);
        Supplier<Canvas> chart = () -> LineCharts.draw(
                heading, "Words to each side (evenly spaced)", windows, Map.of("Accuracy, in percent", lines));
        return result(study, table, chart, "Sweep(windows=" + windows + ")");
    }

    private static UsageTable compare(Study study, String varied, Map<String, Study.Trial> trials) {
        List<String> names = List.copyOf(trials.keySet());
        List<List<ClassifierScore>> scores = study.run("Comparing", List.copyOf(trials.values()));
        Table table = Table.ofRows(names.size())
                .text(varied, names::get)
                .interval("accuracy", "%.3f", means(scores)::get)
                .build();
        Map<String, double[]> boxes = new LinkedHashMap<>();
        for (int row = 0; row < names.size(); row++) {
            boxes.put(
                    names.get(row),
                    scores.get(row).stream().mapToDouble(ClassifierScore::value).toArray());
        }
        String heading = heading(study);
        Supplier<Canvas> chart = () -> BoxPlots.draw(heading, "Accuracy of each word", boxes);
        return result(study, table, chart, "Trials(" + varied + "=" + names + ")");
    }

    private static List<Interval> means(List<List<ClassifierScore>> byTrial) {
        return byTrial.stream()
                .map(words -> ClassifierScore.mean(words).accuracy())
                .toList();
    }

    private static UsageTable result(Study study, Table table, Supplier<Canvas> chart, String step) {
        String printout = heading(study) + "\n" + table.toString(table.rowCount());
        return new UsageTable(table, "accuracy", printout, chart, study.provenance.then(step));
    }

    private static String heading(Study study) {
        return "Mean accuracy over " + Text.count(study.samples.size(), "word") + " by " + study.writings.grouping()
                + "; baseline " + Text.decimal("%.3f", study.baseline());
    }
}
