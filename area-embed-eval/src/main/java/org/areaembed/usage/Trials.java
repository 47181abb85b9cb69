package org.areaembed.usage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;

/** Plans the comparisons that score the same examples in several ways. */
final class Trials {
    private Trials() {}

    static TrialTable ablation(Study study) {
        UsageSettings settings = study.settings;
        List<Feature> kinds = settings.usedFeatures();
        Map<String, List<FeatureMaker.Part>> plans = new LinkedHashMap<>();
        for (Feature kind : kinds) {
            List<FeatureMaker.Part> parts = study.partsOf(List.of(kind));
            plans.put(kind.label(), parts);
            if (parts.size() > 1) {
                parts.forEach(part -> plans.put(
                        kind.label() + ": "
                                + settings.lexicons.get(part.lexicon()).name(),
                        List.of(part)));
            }
        }
        if (kinds.size() > 2) {
            kinds.forEach(out -> plans.put(
                    "all but " + out.label(),
                    study.partsOf(kinds.stream().filter(kind -> kind != out).toList())));
        }
        plans.put("all", study.partsOf(kinds));
        return table(
                study,
                "features",
                List.copyOf(plans.keySet()),
                plans.values().stream()
                        .map(parts -> new Study.Trial(parts, settings.classifier))
                        .toList());
    }

    static TrialTable classifiers(Study study, List<Classifier> classifiers) {
        Check.atLeast("the number of classifiers", classifiers.size(), 1);
        List<String> names = new ArrayList<>();
        classifiers.stream()
                .map(UsageSettings::nameOf)
                .forEach(name -> names.add(names.contains(name) ? name + " (" + (names.size() + 1) + ")" : name));
        List<FeatureMaker.Part> parts = study.partsOf(study.settings.usedFeatures());
        return table(
                study,
                "classifier",
                names,
                classifiers.stream()
                        .map(classifier -> new Study.Trial(parts, classifier))
                        .toList());
    }

    /** Each trial's accuracy, averaged over the words. */
    static List<Accuracy> means(Study study, String task, List<Study.Trial> trials) {
        List<List<HeldOut>> byWord = study.run(task, trials);
        return IntStream.range(0, trials.size())
                .mapToObj(trial -> HeldOut.mean(
                                byWord.stream().map(word -> word.get(trial)).toList())
                        .accuracy())
                .toList();
    }

    static String heading(Study study) {
        return "Mean accuracy over " + Text.count(study.samples.size(), "word") + " by " + study.writings.grouping()
                + "; baseline "
                + UsageText.percent(1.0 / study.writings.groups().size());
    }

    private static TrialTable table(Study study, String varied, List<String> names, List<Study.Trial> trials) {
        return new TrialTable(heading(study), varied, names, means(study, "Comparing", trials));
    }
}
