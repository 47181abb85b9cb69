package org.areaembed.examples.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.VariantPreference;
import org.areaembed.geo.Areas;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * Two dialects on a grid whose eastern third has no posts. One pair of words is missing from every third area with posts, so that variant
 * preference leaves cells empty.
 */
public final class SmallMap {
    private static final Areas AREAS = Areas.grid(new GeoPoint(0, 0), new GeoPoint(3, 9), 100);

    public static final PlacedPosts POSTS = AREAS.place(posts());
    public static final Corpus CORPUS = POSTS.collect();

    static final Variants PAIRS = Variants.of("pop/soda", "wee/little");
    static final Embedder PREFERENCE = VariantPreference.of(PAIRS).maxMoranP(1);

    private SmallMap() {}

    static boolean hasPosts(String id) {
        return CORPUS.postCount(id) > 0;
    }

    static void assertStopsWhenInterrupted(Runnable work) {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(work::run).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).as("the flag stays set").isTrue();
        }
    }

    private static Posts posts() {
        Random random = new Random(1);
        List<Post> posts = new ArrayList<>();
        for (String id : AREAS.ids()) {
            double east = AREAS.graph().point(id).longitude();
            boolean lacksPair = AREAS.graph().indexOf(id) % 3 == 0;
            for (int author = 0; east < 6 && author < 10; author++) {
                boolean isWestern = (east < 3) == (random.nextInt(10) > 0);
                String text = (isWestern ? "pop" : "soda")
                        + (lacksPair ? "" : isWestern ? " wee" : " little")
                        + " the".repeat(random.nextInt(3))
                        + " day".repeat(random.nextInt(3));
                posts.add(Post.of(text).inArea(id).by(id + " " + author));
            }
        }
        return Posts.of(posts);
    }
}
