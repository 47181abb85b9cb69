package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.stats.Rng;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * Times {@code ShareModel}. With a number of areas as its argument, it fits one variable on such a grid. With the posts, boundaries, id
 * property and pairs of the Texas workload and a file for mgcv, it fits four fifths of the authors and scores the rest.
 */
public final class ShareSpeed {
    private static final int POSTS_IN_AREA = 15;
    private static final int WORDS = 5000;
    private static final double SIDE_DEGREES = 9;

    private ShareSpeed() {}

    public static void main(String[] args) {
        if (args.length == 1) {
            Corpus corpus = grid(Integer.parseInt(args[0]));
            Stopwatch.report("areas", corpus.ids().size());
            for (String call : List.of("first", "warm")) {
                Stopwatch.time(call, () -> ShareModel.create().fit(VariantSet.of("w0a", "w0b"), corpus));
            }
            return;
        }
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        Posts posts = Posts.read(Path.of(args[0]));
        Predicate<Post> isHeldOut = post -> new Rng(post.author().orElseThrow().hashCode(), 0).nextInt(5) == 0;
        HeldOut split = new HeldOut(
                areas.collect(posts.filter("training", isHeldOut.negate()::test)),
                areas.collect(posts.filter("held out", isHeldOut::test)),
                Variants.read(Path.of(args[3])));
        Stopwatch.time("single", () -> ShareModel.create().fit(split.variables().get(0), split.training()));
        List<Shares> fits = Stopwatch.time("all", () -> ShareModel.create().fit(split.variables(), split.training()));
        Stopwatch.report("millinats", split.millinats(fits));
        split.exportCsv(Path.of(args[4]));
    }

    /** Five people in each square write Zipf-distributed words, of which each tenth has two forms that follow waves of its own. */
    private static Corpus grid(int size) {
        GeoPoint corner = new GeoPoint(SIDE_DEGREES, SIDE_DEGREES);
        Areas squares = Areas.grid(
                new GeoPoint(0, 0), corner, Math.toRadians(SIDE_DEGREES) * GeoPoint.EARTH_RADIUS_KM / Math.sqrt(size));
        Rng random = new Rng(1, size);
        List<Post> posts = new ArrayList<>();
        for (String id : squares.ids()) {
            GeoPoint point = squares.point(id);
            for (int post = 0; post < POSTS_IN_AREA; post++) {
                String text = IntStream.generate(() -> (int) Math.pow(WORDS, random.nextDouble()) - 1)
                        .limit(10)
                        .mapToObj(word -> {
                            double share = LogitNormal.shareAt(
                                    Math.sin(point.latitude() + word) + Math.sin(2 * point.longitude() + 3 * word));
                            return "w" + word + (word % 10 == 0 && random.nextDouble() < share ? "b" : "a");
                        })
                        .collect(Collectors.joining(" "));
                posts.add(Post.of(text).by(id + "/" + post % 5).inArea(id));
            }
        }
        return squares.collect(Posts.of(posts));
    }
}
