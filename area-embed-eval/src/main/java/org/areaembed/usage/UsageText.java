package org.areaembed.usage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;

/** A result in words. */
final class UsageText {
    private static final int WORDS_SHOWN = 20;
    private static final int UNSCORED_SHOWN = 5;

    private UsageText() {}

    static String percent(double share) {
        return Double.isNaN(share) ? "NA" : Text.decimal("%.1f%%", 100 * share);
    }

    static String summary(UsageResult result, Study study) {
        Writings writings = study.writings;
        return "Word usage by " + writings.grouping() + ": "
                + Text.count(writings.groups().size(), "group") + " (" + Text.some(writings.groups()) + "), "
                + Text.count(writings.posts().size(), "post") + ", " + Text.count(writings.authorCount(), "author")
                + "; " + writings.vocabulary().describe() + "\n"
                + (result.scores().isEmpty()
                        ? "No word was scored. Each needs enough examples in every group."
                        : scores(result, study.settings))
                + unscoredWords(study) + smallGroups(writings) + droppedPosts(writings);
    }

    static String unscoredWords(Study study) {
        return study.shortages.isEmpty()
                ? ""
                : "\nNot scored, " + Text.count(study.shortages.size(), "word") + ":\n"
                        + Text.table(
                                "ll",
                                study.shortages.entrySet().stream()
                                        .limit(UNSCORED_SHOWN)
                                        .map(word -> List.of(word.getKey(), word.getValue()))
                                        .toList())
                        + (study.shortages.size() > UNSCORED_SHOWN
                                ? "\n  ... see unscoredWords(). The smallest group sets the limit; leave small ones out with groups(...) or a higher minimumAuthors(n)."
                                : "");
    }

    static String smallGroups(Writings writings) {
        String named = writings.smallGroups().isEmpty()
                ? ""
                : "\nNot scored, " + Text.count(writings.smallGroups().size(), "group") + " with too few authors ["
                        + Text.some(writings.smallGroups().entrySet().stream()
                                .map(group -> Text.quote(group.getKey()) + " (" + group.getValue() + ")")
                                .toList())
                        + "].";
        return writings.unnamedGroups() == 0
                ? named
                : named + "\nNot scored or named, " + Text.count(writings.unnamedGroups(), "group") + " of under "
                        + Privacy.FEWEST_PEOPLE + " authors.";
    }

    static String droppedPosts(Writings writings) {
        return writings.droppedPosts().isEmpty()
                ? ""
                : writings.droppedPosts().entrySet().stream()
                        .map(drop -> drop.getKey() + ": " + Text.whole(drop.getValue()))
                        .collect(Collectors.joining("; ", "\nPosts left out, ", "."));
    }

    private static String scores(UsageResult result, UsageSettings settings) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("word", "accuracy", "95% interval", "gain", "FDR", "", "examples", "authors"));
        result.scores().stream()
                .limit(WORDS_SHOWN)
                .forEach(score -> rows.add(List.of(
                        score.word(),
                        percent(score.accuracy().value()),
                        interval(score.accuracy()),
                        Text.decimal("%+.1f", 100 * score.gain()),
                        score.falseDiscoveryRate() < 0.001
                                ? "<0.001"
                                : Text.decimal("%.3f", score.falseDiscoveryRate()),
                        score.differs() ? "differs" : "",
                        Text.whole(score.examples()),
                        Text.whole(score.authors()))));
        int hidden = result.scores().size() - WORDS_SHOWN;
        return "By " + UsageSettings.nameOf(settings.classifier) + ", on " + settings.describeFeatures() + "\n"
                + Text.table("lrrrrlrr", rows)
                + (hidden > 0 ? "\n  ... and " + Text.whole(hidden) + " more; see scores() or save(file)" : "")
                + "\nMean accuracy " + result.meanAccuracy() + " against a baseline of " + percent(result.baseline())
                + ". Words that differ, at a false discovery rate of "
                + Text.number(settings.falseDiscoveryRate) + ": "
                + Text.whole(result.differingWords().size()) + " of "
                + Text.whole(result.scores().size()) + ".";
    }

    static String interval(Accuracy accuracy) {
        return Text.decimal("%.1f", 100 * accuracy.low()) + " to " + Text.decimal("%.1f", 100 * accuracy.high());
    }
}
