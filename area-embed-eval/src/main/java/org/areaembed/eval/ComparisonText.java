package org.areaembed.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.areaembed.internal.wording.Text;

/** A comparison as it is printed. */
final class ComparisonText {
    private static final int NOTES_SHOWN = 4;

    private ComparisonText() {}

    static String of(Comparison comparison) {
        String noun = comparison.task.noun;
        int offered = comparison.task.targets.size() + comparison.skipped().size();
        StringJoiner text = new StringJoiner("\n");
        text.add("Mean R2 over " + Text.whole(comparison.targets().size()) + " of " + Text.count(offered, noun) + " ("
                + comparison.basis + ")");
        if (comparison.isTooThin()) {
            text.add("The data is too thin for this task"
                    + (comparison.scores().isEmpty()
                            ? ": no " + noun + " could be scored."
                            : ": most " + noun + "s were skipped. Do not rank methods by it."));
        }
        if (!comparison.scores().isEmpty()) {
            text.add(table(comparison));
            addCaveats(text, comparison);
        }
        addNotes(text, "Methods that failed", comparison.failedMethods(), "failedMethods()");
        addNotes(text, "Fits that failed", comparison.failures(), "failures()");
        addNotes(text, "Flagged", comparison.flagged(), "flagged()");
        addNotes(text, "Skipped", comparison.skipped(), "skipped()");
        return text.toString();
    }

    private static void addCaveats(StringJoiner text, Comparison comparison) {
        String noun = comparison.task.noun;
        int all = comparison.targets().size();
        if (comparison.scoredInBlocks.size() < all) {
            text.add("Means in blocks are over " + Text.count(comparison.scoredInBlocks.size(), noun)
                    + "; the others are too local to score there.");
        }
        if (!comparison.settings.inSample()) {
            return;
        }
        if (comparison.fittedByAll.size() < all) {
            text.add("In-sample means are over the " + Text.count(comparison.fittedByAll.size(), noun)
                    + " that every method fitted.");
        }
        if (comparison.done.stream()
                .flatMap(run -> run.inSample.values().stream())
                .anyMatch(MethodRun.InSample::nearlySaturated)) {
            text.add(
                    "Some in-sample fits have under two areas for each coefficient, where even random vectors fit well.");
        }
        if (comparison.done.stream().anyMatch(run -> run.trainedInGroups)) {
            text.add("Unlike the others, a method built from these " + noun
                    + "s (MVP) does not see the target words in sample.");
        }
    }

    private static String table(Comparison comparison) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(
                "method", "held out", "gain over geography [95%]", "in blocks", "rank", "in sample", "AIC", "fitted"));
        for (MethodScore score : comparison.scores()) {
            rows.add(List.of(
                    score.method(),
                    Text.decimal("%.3f", score.heldOutR2()),
                    score.method().equals(Comparison.GEOGRAPHY_ONLY)
                            ? ""
                            : score.gain().toString(),
                    Text.decimal("%.3f", score.blockR2()),
                    score.rank() + "/" + score.dimensions(),
                    Text.decimal("%.3f", score.inSampleR2()),
                    Text.decimal("%.0f", score.aic()),
                    String.valueOf(score.fitted())));
        }
        return Text.table(comparison.settings.inSample() ? "lrrrrrrr" : "lrrrr", rows);
    }

    private static void addNotes(StringJoiner text, String title, List<Comparison.Note> notes, String accessor) {
        if (!notes.isEmpty()) {
            text.add(title + " (" + Text.whole(notes.size()) + (notes.size() > NOTES_SHOWN ? "; see " + accessor : "")
                    + ")");
            notes.stream().limit(NOTES_SHOWN).forEach(note -> text.add("  " + note));
        }
    }
}
