package org.areaembed.benchmarks;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.stats.Rng;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Periods;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * People with habits on the sample's island, through some periods. They post very unevenly, around their homes. Every pair has a
 * regional pattern that lasts, so a shift in where people write would pass for a change if places were not kept apart.
 */
final class ChangeWorld {
    static final int PAIRS = 12;
    private static final int WORDS_IN_POST = 6;
    private static final double LOYALTY = 0.9;
    private static final double CHANGE_IN_LOG_ODDS = 2.5;

    /** Who writes when. */
    enum Turnout {
        /** Everyone writes in every period. */
        PANEL,
        /** Everyone writes in one period. */
        STRANGERS,
        /** Everyone writes for a while. */
        CHURN,
        /** As in churn, but the east joins late and the west leaves early. */
        EAST_ARRIVES,
        /** Everyone writes in every period, and one in five moves to another part of the island and adapts to it. */
        MOVERS
    }

    /** What happens to the first form of every pair. */
    enum Plant {
        NOTHING,
        EVERYWHERE,
        /** It gains at half time, in the quarter of the areas that are nearest to one. */
        REGION,
        /** It starts rare, and a front moves outward from one area. */
        WAVE
    }

    final Areas areas = Sample.create().areas();
    final Variants pairs = Variants.of(Crowd.PAIRS.subList(0, PAIRS));
    final Corpora corpora;
    private final double middleLongitude = areas.graph().points().stream()
            .mapToDouble(GeoPoint::longitude)
            .average()
            .orElseThrow();
    private final Plant plant;
    private final int periods;
    private final int[] centers;

    /** By pair and area: the kilometers to the center of its change, and its lasting log odds. */
    private final double[][] away;

    private final double[][] levels;
    private final double[] quartiles;

    ChangeWorld(Turnout turnout, Plant plant, int authors, int periods, long seed) {
        this.plant = plant;
        this.periods = periods;
        Rng random = new Rng(seed, -1);
        centers = IntStream.generate(() -> random.nextInt(areas.size()))
                .limit(PAIRS)
                .toArray();
        away = Arrays.stream(centers).mapToObj(this::kilometersFrom).toArray(double[][]::new);
        quartiles = Stream.of(away)
                .mapToDouble(own -> StatUtils.percentile(own, 25))
                .toArray();
        levels = Stream.generate(() -> kilometersFrom(random.nextInt(areas.size())))
                .limit(PAIRS)
                .map(own -> Arrays.stream(own)
                        .map(kilometers -> 0.5 - 3 * kilometers / StatUtils.max(own))
                        .toArray())
                .toArray(double[][]::new);
        List<Post> posts = IntStream.range(0, authors)
                .mapToObj(author -> postsOf(author, turnout, new Rng(seed, author)))
                .flatMap(List::stream)
                .toList();
        corpora = areas.collect(Posts.of(posts), Periods.years());
    }

    String center(int pair) {
        return areas.ids().get(centers[pair]);
    }

    Set<String> region(int pair) {
        return IntStream.range(0, areas.size())
                .filter(area -> away[pair][area] <= quartiles[pair])
                .mapToObj(areas.ids()::get)
                .collect(Collectors.toSet());
    }

    /** The true share of a pair's first form. */
    double share(int pair, int area, int period) {
        return 1 - LOYALTY + (2 * LOYALTY - 1) * favor(pair, area, period);
    }

    private double favor(int pair, int area, int period) {
        double time = period / (periods - 1.0);
        return LogitNormal.shareAt(
                switch (plant) {
                    case NOTHING -> levels[pair][area];
                    case EVERYWHERE -> levels[pair][area] + time;
                    case REGION ->
                        levels[pair][area]
                                + (time > 0.5 && away[pair][area] <= quartiles[pair] ? CHANGE_IN_LOG_ODDS : 0);
                    case WAVE -> 12 * (time - 0.15 - 0.2 * away[pair][area] / quartiles[pair]);
                });
    }

    private List<Post> postsOf(int author, Turnout turnout, Rng random) {
        int home = random.nextInt(areas.size());
        int later = turnout == Turnout.MOVERS && random.nextInt(5) == 0 ? random.nextInt(areas.size()) : home;
        double[] leanings =
                DoubleStream.generate(random::nextDouble).limit(PAIRS).toArray();
        double keenness = Math.min(300, 4 / (1 - random.nextDouble()));
        boolean isEast = areas.graph().points().get(home).longitude() > middleLongitude;
        double when =
                turnout == Turnout.EAST_ARRIVES ? Math.pow(random.nextDouble(), isEast ? 0.3 : 3) : random.nextDouble();
        double stay = switch (turnout) {
            case PANEL, MOVERS -> 1;
            case STRANGERS -> 0;
            case CHURN, EAST_ARRIVES -> 0.3 * random.nextDouble();
        };
        List<Post> posts = new ArrayList<>();
        for (int period = (int) (periods * Math.max(0, when - stay));
                period < periods && period <= periods * (when + stay);
                period++) {
            int now = period;
            int abode = 2 * period < periods ? home : later;
            for (int area :
                    Crowd.around(abode, 1 + (int) (2 * keenness * random.nextDouble()), areas.graph(), random)) {
                String text = IntStream.generate(() -> random.nextInt(PAIRS))
                        .limit(WORDS_IN_POST)
                        .mapToObj(pair -> Crowd.form(
                                pair,
                                (leanings[pair] < favor(pair, abode, now)) == (random.nextDouble() < LOYALTY) ? 0 : 1))
                        .collect(Collectors.joining(" "));
                posts.add(Post.of(text)
                        .by("author" + author)
                        .inArea(areas.ids().get(area))
                        .on(LocalDate.of(2000 + period, 7, 1)));
            }
        }
        return posts;
    }

    private double[] kilometersFrom(int area) {
        List<GeoPoint> points = areas.graph().points();
        return points.stream().mapToDouble(points.get(area)::kilometersTo).toArray();
    }
}
