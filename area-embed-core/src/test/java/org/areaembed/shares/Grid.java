package org.areaembed.shares;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.stats.Rng;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** A square grid of areas, whose people each write one post. */
final class Grid {
    static final int SIDE = 14;
    static final AreaGraph GRID = AreaGraph.of(
            IntStream.range(0, SIDE * SIDE).mapToObj(String::valueOf).toList(),
            IntStream.range(0, SIDE * SIDE)
                    .mapToObj(area -> new GeoPoint(0.1 * Math.floorDiv(area, SIDE), 0.1 * (area % SIDE)))
                    .toList());
    static final VariantSet DRINK = VariantSet.of("soda", "pop");

    private Grid() {}

    /** Each area has so many people, who are in no other corpus. */
    static Corpus strangers(long seed, IntUnaryOperator people, IntToDoubleFunction shareOfPop) {
        return corpus(
                seed + "-",
                seed,
                people,
                (area, random) -> random.nextDouble() < shareOfPop.applyAsDouble(area) ? "pop" : "soda");
    }

    static Corpus corpus(
            String prefixOfAuthors, long seed, IntUnaryOperator people, BiFunction<Integer, Rng, String> text) {
        Rng random = new Rng(seed, 0);
        List<Post> posts = new ArrayList<>();
        for (int area = 0; area < GRID.size(); area++) {
            for (int person = 0; person < people.applyAsInt(area); person++) {
                posts.add(Post.of(text.apply(area, random))
                        .by(prefixOfAuthors + area + "/" + person)
                        .inArea(String.valueOf(area)));
            }
        }
        return Fixtures.place(GRID, Posts.of(posts)).keepingCopies().collect();
    }

    static Corpora periods(int count, IntFunction<Corpus> corpus) {
        Map<String, Corpus> all = new LinkedHashMap<>();
        IntStream.range(0, count).forEach(period -> all.put("p" + period, corpus.apply(period)));
        return Corpora.of(all);
    }

    static boolean isEast(int area) {
        return area % SIDE >= 9;
    }

    static List<String> ids(IntPredicate areas) {
        return IntStream.range(0, GRID.size())
                .filter(areas)
                .mapToObj(String::valueOf)
                .toList();
    }
}
