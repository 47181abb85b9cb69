package org.areaembed.corpus;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.areaembed.internal.counting.Row;
import org.areaembed.internal.counting.Tally;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.wording.Text;

/**
 * How much of the text comes from a few authors, texts and points. It names none of them.
 *
 * @param authors the different known authors
 * @param postsWithoutAuthor the posts without an author, each of which stands for a person
 * @param heaviestAuthorShare the share of all tokens that the heaviest author wrote, from 0 to 1
 * @param heaviestPercentShare the same for the heaviest hundredth of the authors, rounded up
 * @param wideAuthors the authors who posted from 20 areas or more
 * @param mostAreas the most areas that one author posted from
 * @param copiedTexts the texts of five or more words that were posted more than once
 * @param copies the posts of those texts, less one for each
 * @param mostPostsOfText how often the commonest of them was posted
 * @param retweets the posts with "RT @name", whose words from there on count for nobody
 * @param piles the points with 50 posts or more
 * @param postsInPiles the posts on those points
 * @param largestPile the most posts on one of them
 */
public record Concentration(
        long authors,
        long postsWithoutAuthor,
        double heaviestAuthorShare,
        double heaviestPercentShare,
        long wideAuthors,
        long mostAreas,
        long copiedTexts,
        long copies,
        long mostPostsOfText,
        long retweets,
        long piles,
        long postsInPiles,
        long largestPile)
        implements Serializable {
    private static final int AREAS_OF_WIDE_AUTHOR = 20;

    static Concentration of(Tally tally) {
        List<Row> rows = tally.counts().rows();
        long[] rising = Arrays.stream(tally.tokensOfAuthors()).sorted().toArray();
        double tokens = Math.max(1, rows.stream().mapToLong(Row::tokens).sum());
        LongSummaryStatistics texts = tally.repeatedTexts();
        return new Concentration(
                rising.length,
                rows.stream()
                        .mapToLong(row -> row.posts() - row.posters.postsWithAuthor())
                        .sum(),
                Arrays.stream(rising).max().orElse(0) / tokens,
                Arrays.stream(rising).skip(99L * rising.length / 100).sum() / tokens,
                Arrays.stream(tally.areasOfAuthors())
                        .filter(areas -> areas >= AREAS_OF_WIDE_AUTHOR)
                        .count(),
                Arrays.stream(tally.areasOfAuthors()).max().orElse(0),
                texts.getCount(),
                texts.getSum() - texts.getCount(),
                Math.max(0, texts.getMax()),
                tally.retweets(),
                tally.piles().getCount(),
                tally.piles().getSum(),
                Math.max(0, tally.piles().getMax()));
    }

    static Concentration readFrom(BinaryReader in) {
        return new Concentration(
                in.getLong(),
                in.getLong(),
                in.getDouble(),
                in.getDouble(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong(),
                in.getLong());
    }

    void writeTo(BinaryWriter out) {
        LongStream.of(authors, postsWithoutAuthor).forEach(out::putLong);
        DoubleStream.of(heaviestAuthorShare, heaviestPercentShare).forEach(out::putDouble);
        LongStream.of(wideAuthors, mostAreas, copiedTexts, copies, mostPostsOfText, retweets)
                .forEach(out::putLong);
        LongStream.of(piles, postsInPiles, largestPile).forEach(out::putLong);
    }

    @Override
    public String toString() {
        List<String> lines = new ArrayList<>();
        if (authors == 0) {
            lines.add("Authors are unknown, so each post stands for a person. Name the author column if there is one.");
        } else {
            lines.add(Text.count(authors, "author")
                    + (postsWithoutAuthor == 0
                            ? ""
                            : ", and " + Text.count(postsWithoutAuthor, "post")
                                    + " without one; each such post stands for a person"));
            lines.add("  The heaviest author wrote " + percent(heaviestAuthorShare) + " of the text"
                    + (authors > 100 ? ", and the heaviest 1% wrote " + percent(heaviestPercentShare) : "") + ".");
            lines.add("  " + Text.count(wideAuthors, "author") + " posted from " + AREAS_OF_WIDE_AUTHOR
                    + " areas or more; the most for one is " + Text.whole(mostAreas) + ".");
        }
        lines.add(
                copiedTexts == 0
                        ? "  No text was taken for a copy."
                        : "  Copied texts: " + Text.whole(copiedTexts) + ", in "
                                + Text.count(copiedTexts + copies, "post") + "; the commonest was posted "
                                + Text.whole(mostPostsOfText) + " times. Each counts once;"
                                + " if people were asked to say them, count with areas.place(posts).keepingCopies().");
        if (retweets > 0) {
            lines.add("  " + Text.count(retweets, "retweet") + ", whose quoted words count for nobody.");
        }
        lines.add(
                piles == 0
                        ? "  No point has a pile of " + Tally.POSTS_IN_PILE + " posts."
                        : "  Points with " + Tally.POSTS_IN_PILE + " posts or more: " + Text.whole(piles) + ", holding "
                                + Text.count(postsInPiles, "post") + "; the largest pile has " + Text.whole(largestPile)
                                + ".");
        return String.join("\n", lines);
    }

    private static String percent(double share) {
        return Text.decimal("%.1f%%", 100 * share);
    }
}
