package org.areaembed.benchmarks.speed;

import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.stats.Rng;
import org.areaembed.result.Table;
import org.areaembed.spatial.GeoPoint;

/** Five people in each square of a grid write Zipf-distributed words, of which each tenth has two forms that follow waves of its own. */
final class GridPosts {
    static final Variants PAIRS = Variants.of("w0a/w0b", "w10a/w10b", "w20a/w20b", "w30a/w30b", "w40a/w40b");

    private static final int PEOPLE_IN_AREA = 5;
    private static final int POSTS_IN_AREA = 15;
    private static final int WORDS_IN_POST = 10;
    private static final int WORDS = 5000;
    private static final double SIDE_DEGREES = 9;

    private GridPosts() {}

    static void write(int size, Path postsFile, Path areasFile) {
        Areas squares = Areas.grid(
                new GeoPoint(0, 0),
                new GeoPoint(SIDE_DEGREES, SIDE_DEGREES),
                Math.toRadians(SIDE_DEGREES) * GeoPoint.EARTH_RADIUS_KM / Math.sqrt(size));
        squares.save(areasFile);
        Rng random = new Rng(1, size);
        IntFunction<GeoPoint> pointOf = post -> squares.graph().points().get(post / POSTS_IN_AREA);
        Table.ofRows(squares.size() * POSTS_IN_AREA)
                .text("author", post -> "u" + post / POSTS_IN_AREA + "_" + post % PEOPLE_IN_AREA)
                .number("lat", "%.6f", post -> pointOf.apply(post).latitude())
                .number("lon", "%.6f", post -> pointOf.apply(post).longitude())
                .text("text", post -> text(pointOf.apply(post), random))
                .build()
                .exportCsv(postsFile);
    }

    private static String text(GeoPoint point, Rng random) {
        return IntStream.generate(() -> (int) Math.pow(WORDS, random.nextDouble()) - 1)
                .limit(WORDS_IN_POST)
                .mapToObj(word -> {
                    double share = LogitNormal.shareAt(
                            Math.sin(point.latitude() + word) + Math.sin(2 * point.longitude() + 3 * word));
                    return "w" + word + (word % 10 == 0 && random.nextDouble() < share ? "b" : "a");
                })
                .collect(Collectors.joining(" "));
    }
}
