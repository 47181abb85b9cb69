package org.areaembed.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.jspecify.annotations.Nullable;

/** Posts that look like real ones, and in which no word depends on place unless dialects are planted on top. */
enum NullWorld {
    /** Everyone has 30 posts around a random home. */
    HABITS((island, random) ->
            Crowd.around(anyArea(island, random), 30, island.areas().graph(), random)),

    /** Most have a few posts and some have thousands, by a Pareto distribution. */
    HEAVY_TAIL((island, random) -> Crowd.around(
            anyArea(island, random),
            (int) Math.min(5000, 5 / (1 - random.nextDouble())),
            island.areas().graph(),
            random)),

    /** Everyone posts around their home, and around one of twelve workplaces. */
    COMMUTERS((island, random) -> IntStream.concat(
                    IntStream.of(Crowd.around(
                            anyArea(island, random),
                            10 + random.nextInt(20),
                            island.areas().graph(),
                            random)),
                    IntStream.of(Crowd.around(
                            island.areas().size() / 12 * random.nextInt(12),
                            random.nextInt(20),
                            island.areas().graph(),
                            random)))
            .toArray()),

    /** Four times as many live in the north, and there they post ten times as much. */
    BUSY_NORTH((island, random) -> {
        IntPredicate isNorth =
                area -> island.dialectOf(island.areas().ids().get(area)).equals("north");
        int home = IntStream.generate(() -> anyArea(island, random))
                .filter(area -> isNorth.test(area) || random.nextInt(4) == 0)
                .findFirst()
                .orElseThrow();
        return Crowd.around(
                home,
                1 + random.nextInt(isNorth.test(home) ? 80 : 8),
                island.areas().graph(),
                random);
    }),

    /** One author adds 300 posts over 40 nearby areas to the sample. */
    TRAVELER(null),

    /** One author adds a post in each of the 100 areas with most students. */
    STUDENT(null),

    /** 200 accounts in 40 nearby areas post one text. */
    COPIED_TEXT(null),

    /** The same, with a name in the text that differs from post to post. */
    ADDRESSED_TEXT(null);

    @SuppressWarnings("ImmutableEnumChecker") // A lambda without state.
    private final Crowd.@Nullable Wandering wandering;

    NullWorld(Crowd.@Nullable Wandering wandering) {
        this.wandering = wandering;
    }

    Study study(long seed, boolean hasDialects) {
        Sample island = island(seed);
        return new Study(island, posts(island, seed, hasDialects), wandering == null ? island.variants() : Crowd.PAIRS);
    }

    PlacedPosts placedPosts(long seed) {
        Sample island = island(seed);
        return island.areas().place(Posts.of(posts(island, seed, false)));
    }

    Atlas atlas(long seed) {
        Sample island = island(seed);
        return Atlas.of(island.areas(), Posts.of(posts(island, seed, false)));
    }

    private static Sample island(long seed) {
        return Sample.create().postCount(30_000).seed(seed);
    }

    private List<Post> posts(Sample island, long seed, boolean hasDialects) {
        if (wandering != null) {
            return Crowd.posts(island, wandering, hasDialects, seed);
        }
        List<Post> posts = new ArrayList<>();
        (hasDialects ? island : island.withoutDialects()).posts().forEach(posts::add);
        posts.addAll(intruders(island, new Rng(seed, -1)));
        return posts;
    }

    /** They use the second form of the first pairs, which others use too. */
    private List<Post> intruders(Sample island, Rng random) {
        Areas areas = island.areas();
        GeoPoint middle = areas.point(areas.ids().get(anyArea(island, random)));
        List<String> ids = areas.ids().stream()
                .sorted(Comparator.comparingDouble(id -> this == STUDENT
                        ? -Double.parseDouble(areas.property(id, "pct_students"))
                        : middle.kilometersTo(areas.point(id))))
                .limit(this == STUDENT ? 100 : 40)
                .toList();
        return IntStream.range(0, this == TRAVELER ? 300 : this == STUDENT ? 100 : 200)
                .mapToObj(post -> Post.of(textOf(island, random))
                        .by(this == COPIED_TEXT || this == ADDRESSED_TEXT ? "account" + post : "intruder")
                        .inArea(ids.get(post % ids.size())))
                .toList();
    }

    private String textOf(Sample island, Rng random) {
        List<String> words = new ArrayList<>();
        for (int word = 0; word < 10; word++) {
            words.add(island.pairs()
                    .get(this == ADDRESSED_TEXT ? word : this == COPIED_TEXT ? word % 3 : random.nextInt(3))
                    .second());
        }
        if (this == ADDRESSED_TEXT) {
            words.add(1, "jo" + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(26)));
        }
        return String.join(" ", words);
    }

    private static int anyArea(Sample island, Rng random) {
        return random.nextInt(island.areas().size());
    }
}
