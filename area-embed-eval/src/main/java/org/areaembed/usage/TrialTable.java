package org.areaembed.usage;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Interval;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/** The mean accuracy of several sets of features, or of several classifiers, on the same examples. Immutable and safe to share between threads. */
public final class TrialTable implements Result {
    private final String heading;
    private final String varied;
    private final List<String> names;
    private final List<Interval> accuracies;
    private final Provenance provenance;

    private TrialTable(Study study, String varied, Map<String, Study.Trial> trials) {
        this.heading = study.heading();
        this.varied = varied;
        this.names = List.copyOf(trials.keySet());
        this.accuracies = study.means("Comparing", trials.values());
        this.provenance = study.provenance.then("Trials(" + varied + "=" + names + ")");
    }

    static TrialTable ablation(Study study) {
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
        return new TrialTable(study, "features", trials);
    }

    static TrialTable classifiers(Study study, List<Classifier> classifiers) {
        Check.atLeast("the number of classifiers", classifiers.size(), 1);
        Map<String, Study.Trial> trials = new LinkedHashMap<>();
        for (Classifier classifier : classifiers) {
            String name = Text.describe(classifier);
            trials.put(
                    trials.containsKey(name) ? name + " (" + (trials.size() + 1) + ")" : name,
                    study.trialOf(study.settings.usedFeatures(), classifier));
        }
        return new TrialTable(study, "classifier", trials);
    }

    /** {@return the names of the rows, such as "all but topics" or "naive Bayes"} */
    public List<String> names() {
        return names;
    }

    /**
     * {@return a row's accuracy from 0 to 1, averaged over the words}
     *
     * @param name one of {@link #names()}
     * @throws IllegalArgumentException if there is no such row
     */
    public Interval accuracy(String name) {
        if (!names.contains(name)) {
            throw new IllegalArgumentException(Check.unknown("row", name, names));
        }
        return accuracies.get(names.indexOf(name));
    }

    /** {@return a row for each trial, with the columns features or classifier, accuracy, accuracy_low and accuracy_high} */
    @Override
    public Table toTable() {
        return Table.of(names)
                .text(varied, name -> name)
                .interval("accuracy", "%.3f", this::accuracy)
                .build();
    }

    /**
     * Writes {@link #toTable()} as CSV.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws org.areaembed.AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        toTable().exportCsv(file);
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return heading + "\n" + toTable().toString(names.size());
    }
}
