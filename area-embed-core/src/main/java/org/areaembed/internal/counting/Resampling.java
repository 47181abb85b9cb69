package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.stats.SizeClasses;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.tokenizers.AnswerTokenizer;

/** Corpora that chance might have given in place of the real one. */
public final class Resampling {
    /** From this variance on, a normal draw stands in for picking people one by one. */
    private static final double NEARLY_NORMAL = 25;

    private Resampling() {}

    public static Counts shuffled(Counts counts, long seed) {
        double[] sizes = counts.rows().stream()
                .mapToDouble(row -> row.posts() == 0 ? 0 : 1.0 + row.tokens())
                .toArray();
        int[] sources = SizeClasses.shuffle(SizeClasses.of(sizes), sizes.length, new Rng(seed, -1));
        UnaryOperator<List<Row>> move =
                rows -> Arrays.stream(sources).mapToObj(rows::get).toList();
        List<Row> people = counts.people();
        return new Counts(counts.vocabulary(), move.apply(counts.rows()), people == null ? null : move.apply(people));
    }

    public static Counts tokens(Counts counts, long seed) {
        return new Counts(
                counts.vocabulary(),
                redrawn(counts.rows(), counts.vocabulary().size(), seed, (posters, random) -> posters),
                counts.people());
    }

    public static List<Row> people(List<Row> rows, int words, long seed) {
        return redrawn(rows, words, seed, (posters, random) -> {
            int people = random.nextPoisson((double) posters.posts());
            return Posters.people(people, posters.knowsAuthors() ? people : 0);
        });
    }

    /** The people's rows after a coin was tossed for each person. */
    public static List<Row> half(List<Row> rows, long seed) {
        Row[] kept = new Row[rows.size()];
        Workers.runAll(kept.length, area -> {
            Rng random = new Rng(seed, area);
            Row row = rows.get(area);
            long all = row.posts();
            // Picking from a vast crowd of which half is marked tosses a coin for each.
            int people = markedAmong(Math.toIntExact(all), Integer.MAX_VALUE / 2, Integer.MAX_VALUE, random);
            int[] users = new int[row.size()];
            Arrays.setAll(
                    users,
                    cell -> row.count(cell) <= all
                            ? markedAmong(row.count(cell), people, all, random)
                            : random.nextPoisson((double) row.count(cell) * people / Math.max(1, all)));
            kept[area] = withCounts(row, Posters.people(people, row.posters.knowsAuthors() ? people : 0), users);
        });
        return List.of(kept);
    }

    /** The people's rows with nobody left in some areas. */
    public static List<Row> emptied(List<Row> rows, int[] areas) {
        Row[] left = rows.toArray(Row[]::new);
        for (int area : areas) {
            left[area] = new Row(Posters.people(0, 0), new int[0], new int[0], new byte[0], new float[0], 0);
        }
        return List.of(left);
    }

    /** The people's rows with half of a survey's items, which vary from the whole as much as a bootstrap sample does. */
    public static List<Row> items(Counts counts, long seed) {
        List<String> items =
                counts.vocabulary().stream().map(AnswerTokenizer::itemOf).toList();
        Set<String> kept = items.stream()
                .distinct()
                .sorted(Comparator.comparingLong(item -> Hashes.mix(Hashes.of(item) + Hashes.mix(seed))))
                .limit((items.stream().distinct().count() + 1) / 2)
                .collect(Collectors.toSet());
        int[] positions = IntStream.range(0, items.size())
                .map(word -> kept.contains(items.get(word)) ? word : -1)
                .toArray();
        return Objects.requireNonNull(counts.people()).stream()
                .map(row -> row.renumbered(positions, false))
                .toList();
    }

    private static List<Row> redrawn(
            List<Row> rows, int words, long seed, BiFunction<Posters, Rng, Posters> drawPosters) {
        Rng random = new Rng(seed, -2);
        double[] favor = new double[words];
        Arrays.setAll(favor, word -> -StrictMath.log(1 - random.nextDouble()));
        Row[] drawn = new Row[rows.size()];
        Workers.runAll(drawn.length, area -> {
            Rng own = new Rng(seed, area);
            drawn[area] = redrawn(rows.get(area), drawPosters.apply(rows.get(area).posters, own), favor, own);
        });
        return List.of(drawn);
    }

    private static Row redrawn(Row row, Posters posters, double[] favor, Rng random) {
        double growth = (double) posters.posts() / Math.max(1, row.posts());
        int[] drawn = new int[row.size()];
        Arrays.setAll(drawn, cell -> random.nextPoisson(growth * row.count(cell) * favor[row.word(cell)]));
        return withCounts(row, posters, drawn);
    }

    /** How many are marked among some who are picked without replacement: a hypergeometric draw. */
    private static int markedAmong(int picked, long marked, long all, Rng random) {
        double share = (double) marked / all;
        double variance = picked * share * (1 - share) * (all - picked) / all;
        if (variance > NEARLY_NORMAL) {
            long drawn = Math.round(picked * share + Math.sqrt(variance) * random.nextGaussian());
            return (int) Math.max(0, Math.min(Math.min(picked, marked), drawn));
        }
        int found = 0;
        for (int taken = 0; taken < picked; taken++) {
            found += random.nextDouble() * (all - taken) < marked - found ? 1 : 0;
        }
        return found;
    }

    private static Row withCounts(Row row, Posters posters, int[] drawn) {
        int[] cells =
                IntStream.range(0, drawn.length).filter(cell -> drawn[cell] > 0).toArray();
        byte[] authors = new byte[cells.length];
        float[] weights = new float[cells.length];
        for (int index = 0; index < cells.length; index++) {
            int cell = cells[index];
            authors[index] = (byte) Math.min(row.authors(cell), drawn[cell]);
            weights[index] = (float) (row.weight(cell) * drawn[cell] / row.count(cell));
        }
        return new Row(posters, Row.pick(row.words, cells), Row.pick(drawn, cells), authors, weights, row.withheld);
    }
}
