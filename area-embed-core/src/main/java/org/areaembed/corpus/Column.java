package org.areaembed.corpus;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.counting.Counts;
import org.areaembed.internal.counting.Row;

/** Some tokens of a corpus that are counted together, as those of a wildcard or a variant are. */
final class Column {
    final List<String> tokens;

    private final Counts counts;

    /** Rising, and only of the tokens that the corpus has. */
    private final int[] positions;

    Column(Counts counts, List<String> tokens) {
        this.counts = counts;
        this.tokens = tokens;
        positions = tokens.stream()
                .mapToInt(counts::find)
                .filter(position -> position >= 0)
                .sorted()
                .toArray();
    }

    double[] uses() {
        return counts.rows().stream()
                .mapToDouble(row -> row.sumOf(positions, Row::count))
                .toArray();
    }

    long uses(int area) {
        return (long) counts.rows().get(area).sumOf(positions, Row::count);
    }

    double[] weights() {
        return people().stream()
                .mapToDouble(row -> row.sumOf(positions, Row::weight))
                .toArray();
    }

    /** The people in each area who use any token. Who uses two is not kept, so the tokens are taken to be independent. */
    double[] users() {
        return people().stream()
                .mapToDouble(row -> {
                    double[] any = {0};
                    row.forEachCell(
                            positions,
                            cell -> any[0] += row.count(cell) * Math.max(0, 1 - any[0] / Math.max(1, row.posts())));
                    return any[0];
                })
                .toArray();
    }

    /**
     * The same for the words of one variant, which a person uses together only as often as they repeat any one of them. So the
     * answers to a questionnaire, which nobody repeats, come from as many people.
     */
    double[] usersOfVariant() {
        double[] users = people().stream()
                .mapToDouble(row -> row.sumOf(positions, Row::count))
                .toArray();
        if (positions.length < 2 || StatUtils.sum(users) == 0) {
            return users;
        }
        double[] uses = new double[positions.length];
        people().forEach(row -> row.forEachCell(
                positions, cell -> uses[Arrays.binarySearch(positions, row.word(cell))] += row.weight(cell)));
        double all = StatUtils.sum(uses);
        double usesOfAWord = Math.max(1, all / StatUtils.sum(users));
        double sameWord = StatUtils.sumSq(uses) / (all * all);
        double wordsOfAPerson = (1 + (usesOfAWord - 1) / sameWord) / usesOfAWord;
        double[] least = leastUsers();
        Arrays.setAll(
                users,
                area -> Math.max(
                        least[area], Math.min((double) people().get(area).posts(), users[area] / wordsOfAPerson)));
        return users;
    }

    /** The people in each area who use the token that most of them use. */
    double[] leastUsers() {
        return people().stream()
                .mapToDouble(row -> {
                    double[] most = {0};
                    row.forEachCell(positions, cell -> most[0] = Math.max(most[0], row.count(cell)));
                    return most[0];
                })
                .toArray();
    }

    /** The known authors in an area of the token that has most, up to three. */
    int leastAuthors(int area) {
        Row row = counts.rows().get(area);
        return (int) Arrays.stream(positions)
                .mapToDouble(position -> row.valueOf(position, Row::authors))
                .max()
                .orElse(0);
    }

    /** Whether enough people wrote one of the tokens for it to be saved or shown. */
    boolean isShareable() {
        return counts.people() == null
                ? Arrays.stream(positions).anyMatch(counts.shareableWords()::get)
                : people().stream().anyMatch(row -> row.sumOf(positions, Row::count) > 0);
    }

    private List<Row> people() {
        if (counts.people() == null) {
            throw new AreaEmbedException(Corpus.LACKS_PEOPLE);
        }
        return counts.people();
    }
}
