package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.areaembed.atlas.Contents.Topic;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.CorpusReport;
import org.areaembed.corpus.Coverage;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.counting.Amounts;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.wording.Text;

/** Says how much data there is, how it was counted, and where it is too thin. */
final class DataChapter {
    /** Losing more of the rows than this may mean that the two files do not belong together. */
    private static final double NOTABLE_LOSS = 0.05;

    private final Draft draft;
    private final Corpus corpus;
    private final CorpusReport report;
    private final String rows;

    private DataChapter(Draft draft) {
        this.draft = draft;
        corpus = draft.corpus;
        report = corpus.report();
        rows = draft.source == Source.POSTS ? "post" : draft.source.person;
    }

    static void writeTo(Draft draft) {
        DataChapter chapter = new DataChapter(draft);
        draft.summarize(
                "The data is " + chapter.amount() + "."
                        + (draft.ids().size() < draft.corpus.ids().size()
                                ? " The maps show " + Text.count(draft.ids().size(), "area") + "."
                                : "")
                        + (draft.lacksAuthors()
                                ? " Their authors are unknown, so a few prolific people could look like a local dialect."
                                : ""),
                Topic.POSTS);
        draft.explain("We analyzed " + chapter.amount() + " with area-embed "
                + chapter.report.provenance().libraryVersion() + ".");
        chapter.explainCounting();
        chapter.limitByCoverage();
        chapter.limitByLosses();
    }

    private String amount() {
        double[] authors = report.concentration().numbers("authors");
        int used = corpus.idsWithPosts().size();
        int all = corpus.ids().size();
        return Text.count(corpus.postCount(), rows)
                + (authors.length > 0 && authors[0] > 0 ? " by " + Text.count((long) authors[0], "known author") : "")
                + " in " + (used == all ? "" : Text.whole(used) + " of ") + Text.count(all, "area");
    }

    private void explainCounting() {
        if (draft.source != Source.POSTS) {
            return;
        }
        draft.explain("The text was split into " + Text.count(corpus.tokenCount(), "token") + " (tokenizer: "
                + corpus.tokenizer() + ").");
        if (!corpus.countsPeople()) {
            draft.limit(
                    "The corpus has no counts by people, so no typical words are shown. Count the posts again to get them.",
                    Topic.NONE);
        } else if (!draft.lacksAuthors()) {
            draft.explain(
                    "Evidence was weighed by " + corpus.people().basis()
                            + ". Each person stands once, in the area where they posted most, a copied text counts once, and the weight of prolific authors is capped.");
        } else {
            draft.explain("Authors were unknown, so each post was counted as a person.");
            draft.limit(
                    "Authors are unknown, so each post stands for a person. If people wrote many posts each, their habits can pass for local usage, and the intervals are too narrow.",
                    Topic.NONE);
        }
    }

    private void limitByCoverage() {
        Coverage coverage = report.coverage();
        int empty = coverage.emptyAreas().size();
        int thin = corpus.ids().size() - empty - coverage.wellSupportedAreas().size();
        Amounts amounts = Insides.convert(corpus, Amounts.class);
        List<String> gaps = new ArrayList<>();
        if (empty > 0) {
            gaps.add(Prose.counted(empty, "area", "has", "have") + " no " + rows + "s");
        }
        if (thin > 0) {
            gaps.add(Prose.counted(thin, "area", "has", "have") + " under "
                    + Text.count(amounts.enough(), amounts.unit())
                    + (draft.source == Source.POSTS && !draft.lacksAuthors() ? " or too few different authors" : ""));
        }
        if (!gaps.isEmpty()) {
            draft.limit(
                    String.join(", and ", gaps) + ". What a map shows there is noisy, or borrowed from other areas.",
                    Topic.POSTS);
        }
        if (!coverage.carriesAreas()) {
            OptionalInt grid = coverage.suggestedGridKilometers();
            draft.limit(
                    "There are too few " + amounts.unit() + "s to compare single areas of this size."
                            + (grid.isPresent()
                                    ? " Areas about " + grid.getAsInt() + " km across may suit them better."
                                    : ""),
                    Topic.POSTS);
        }
    }

    private void limitByLosses() {
        long lost = report.rowsRead() - report.kept();
        if (lost > 0) {
            draft.explain("Of the " + Text.count(report.rowsRead(), "row") + " read, " + Text.whole(lost)
                    + (lost == 1 ? " was" : " were") + " left out.");
        }
        if (lost > NOTABLE_LOSS * report.rowsRead()) {
            CorpusReport.Dropped commonest = report.dropped().get(0);
            draft.limit(
                    "Of the rows read, " + Prose.percent((double) lost / report.rowsRead())
                            + " were left out. The commonest reason is " + Prose.quoted(commonest.reason()) + " ("
                            + Text.count(commonest.rows(), "row") + ").",
                    Topic.NONE);
        }
    }
}
