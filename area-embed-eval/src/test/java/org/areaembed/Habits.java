package org.areaembed;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Post;

/** People who each favor one form of every pair, post very unevenly, and move about. */
public final class Habits {
    private static final int PAIRS = 12;
    private static final int MOST_POSTS = 300;

    private Habits() {}

    /** A coin picks everyone's favorites, wherever they live. */
    public static List<Post> posts(Areas areas, int people, long seed) {
        AreaGraph graph = areas.graph();
        List<Post> posts = new ArrayList<>();
        for (int person = 0; person < people; person++) {
            Rng random = new Rng(seed, person);
            int home = random.nextInt(graph.size());
            int[] haunts = IntStream.concat(
                            IntStream.of(home, home, random.nextInt(graph.size())), IntStream.of(graph.neighbors(home)))
                    .toArray();
            int[] favorites =
                    IntStream.generate(() -> random.nextInt(2)).limit(PAIRS).toArray();
            for (int left = (int) Math.min(MOST_POSTS, 3 / (1 - random.nextDouble())); left > 0; left--) {
                String text = IntStream.generate(() -> random.nextInt(PAIRS))
                        .limit(4)
                        .mapToObj(pair -> phrase(pair, random.nextInt(10) == 0 ? 1 - favorites[pair] : favorites[pair]))
                        .collect(Collectors.joining(" "));
                posts.add(Post.of(text)
                        .by("person" + person)
                        .inArea(graph.ids().get(haunts[random.nextInt(haunts.length)])));
            }
        }
        return posts;
    }

    /** The two forms are spelled alike and stand in one frame, so that only geography keeps them from being found. */
    private static String phrase(int pair, int form) {
        String stem = String.valueOf((char) ('a' + pair)).repeat(3);
        return "pre" + stem + " " + stem + (form == 0 ? "la" : "lo") + " post" + stem;
    }
}
