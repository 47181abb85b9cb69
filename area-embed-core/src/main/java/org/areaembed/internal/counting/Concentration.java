package org.areaembed.internal.counting;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;

/** The figures of how much text comes from a few authors, texts and points, in the order of a saved file. */
public enum Concentration {
    AUTHORS,
    POSTS_WITHOUT_AUTHOR,
    TOP_AUTHOR_SHARE,
    TOP_PERCENT_SHARE,
    AUTHORS_IN_MANY_AREAS,
    MOST_AREAS_OF_AUTHOR,
    COPIED_TEXTS,
    COPIES,
    MOST_POSTS_OF_TEXT,
    RETWEETS,
    CROWDED_POINTS,
    POSTS_AT_CROWDED_POINTS,
    MOST_POSTS_AT_POINT;

    public static final int MANY_AREAS = 20;

    static Map<Concentration, Double> of(Persons persons, RawRows raw) {
        List<Row> rows = List.of(raw.rows);
        long[] rising = Arrays.stream(persons.allTokens).sorted().toArray();
        double tokens = Math.max(1, persons.tokens);
        LongSummaryStatistics texts = persons.copies.repeatedTexts();
        return figures(figure -> switch (figure) {
            case AUTHORS -> rising.length;
            case POSTS_WITHOUT_AUTHOR ->
                rows.stream()
                        .mapToLong(row -> row.posts() - row.posters.postsWithAuthor())
                        .sum();
            case TOP_AUTHOR_SHARE -> Arrays.stream(rising).max().orElse(0) / tokens;
            case TOP_PERCENT_SHARE ->
                Arrays.stream(rising).skip(99L * rising.length / 100).sum() / tokens;
            case AUTHORS_IN_MANY_AREAS ->
                Arrays.stream(persons.areasVisited)
                        .filter(areas -> areas >= MANY_AREAS)
                        .count();
            case MOST_AREAS_OF_AUTHOR ->
                Arrays.stream(persons.areasVisited).max().orElse(0);
            case COPIED_TEXTS -> texts.getCount();
            case COPIES -> texts.getSum() - texts.getCount();
            case MOST_POSTS_OF_TEXT -> Math.max(0, texts.getMax());
            case RETWEETS -> persons.copies.retweets;
            case CROWDED_POINTS -> raw.piles.getCount();
            case POSTS_AT_CROWDED_POINTS -> raw.piles.getSum();
            case MOST_POSTS_AT_POINT -> Math.max(0, raw.piles.getMax());
        });
    }

    public static Map<Concentration, Double> readFrom(BinaryReader in) {
        return figures(figure -> figure.isShare() ? in.getDouble() : (double) in.getLong());
    }

    public void write(BinaryWriter out, double value) {
        if (isShare()) {
            out.putDouble(value);
        } else {
            out.putLong((long) value);
        }
    }

    public boolean isShare() {
        return this == TOP_AUTHOR_SHARE || this == TOP_PERCENT_SHARE;
    }

    private static Map<Concentration, Double> figures(ToDoubleFunction<Concentration> valueOf) {
        Map<Concentration, Double> figures = new EnumMap<>(Concentration.class);
        Stream.of(values()).forEach(figure -> figures.put(figure, valueOf.applyAsDouble(figure)));
        return figures;
    }
}
