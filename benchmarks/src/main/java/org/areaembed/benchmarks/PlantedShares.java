package org.areaembed.benchmarks;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.fields.LogitNormal;
import org.areaembed.internal.stats.Rng;
import org.areaembed.result.Interval;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * People on the sample's island whose choice in each of 20 pairs follows a known map. They live unevenly, write very different
 * amounts, post from neighboring areas too, and tend to repeat their own choices.
 */
final class PlantedShares {
    static final int PAIRS = 20;
    private static final int WORDS_IN_POST = 6;

    /** The true share of a pair's first form. Points are given from -1 to 1 across the island. */
    enum Pattern {
        /** A sum of waves of several lengths and directions. */
        SMOOTH {
            @Override
            DoubleBinaryOperator draw(Rng random) {
                double[][] waves = Stream.generate(() -> new double[] {
                            3 * random.nextGaussian(), 3 * random.nextGaussian(), 7 * random.nextDouble()
                        })
                        .limit(8)
                        .toArray(double[][]::new);
                double mean = random.nextGaussian() / 2;
                return (x, y) -> LogitNormal.shareAt(mean
                        + Stream.of(waves)
                                .mapToDouble(wave -> 0.5 * Math.cos(wave[0] * x + wave[1] * y + wave[2]))
                                .sum());
            }
        },

        /** A steady change from one side to the other. */
        GRADIENT {
            @Override
            DoubleBinaryOperator draw(Rng random) {
                double angle = 7 * random.nextDouble();
                return (x, y) -> LogitNormal.shareAt(2 * (Math.cos(angle) * x + Math.sin(angle) * y));
            }
        },

        /** 85% on one side of a winding line, and 10% on the other. */
        BORDER {
            @Override
            DoubleBinaryOperator draw(Rng random) {
                double angle = 7 * random.nextDouble();
                double shift = 0.6 * random.nextDouble() - 0.3;
                return (x, y) -> Math.cos(angle) * x
                                        + Math.sin(angle) * y
                                        + 0.15 * Math.sin(4 * (Math.cos(angle) * y - Math.sin(angle) * x))
                                > shift
                        ? 0.85
                        : 0.1;
            }
        };

        abstract DoubleBinaryOperator draw(Rng random);
    }

    final Corpus corpus;
    final Variants pairs = Variants.of(Crowd.PAIRS.subList(0, PAIRS));

    /** For each pair and area. */
    private final double[][] truth = new double[PAIRS][];

    /**
     * So many people, of whose choices any two in one pair have the correlation {@code habit}.
     *
     * @param haveLects whether all pairs have the same map, and a person's first choices in them mostly go together
     */
    record Speakers(int count, double habit, boolean haveLects) {}

    PlantedShares(Areas areas, Pattern pattern, Speakers speakers, long seed) {
        AreaGraph graph = areas.graph();
        Rng random = new Rng(seed, 0);
        double[] x = across(graph, GeoPoint::longitude);
        double[] y = across(graph, GeoPoint::latitude);
        for (int pair = 0; pair < PAIRS; pair++) {
            DoubleBinaryOperator share = pattern.draw(random);
            truth[pair] = pair > 0 && speakers.haveLects
                    ? truth[0]
                    : IntStream.range(0, x.length)
                            .mapToDouble(area -> share.applyAsDouble(x[area], y[area]))
                            .toArray();
        }
        int[] homes = IntStream.range(0, graph.size())
                .flatMap(area -> IntStream.generate(() -> area).limit(1 + (int) (3 * Math.exp(random.nextGaussian()))))
                .toArray();
        List<Post> posts = new ArrayList<>();
        for (int person = 0; person < speakers.count; person++) {
            int home = homes[random.nextInt(homes.length)];
            int count = (int) Math.min(500, 3 / Math.pow(1 - random.nextDouble(), 0.8));
            int[] areasOfPosts = Crowd.around(home, count, graph, random);
            int[][] earlier = new int[PAIRS][2];
            double lect = random.nextDouble();
            DoubleSupplier firstDraw =
                    () -> speakers.haveLects && random.nextDouble() < 0.8 ? lect : random.nextDouble();
            for (int post = 0; post < count; post++) {
                String text = Stream.generate(
                                () -> choose(random.nextInt(PAIRS), home, earlier, speakers.habit, firstDraw, random))
                        .limit(WORDS_IN_POST)
                        .collect(Collectors.joining(" "));
                posts.add(Post.of(text)
                        .by("author" + person)
                        .inArea(graph.ids().get(post % 3 == 2 ? areasOfPosts[post] : home)));
            }
        }
        corpus = areas.place(Posts.of(posts)).keepingCopies().collect();
    }

    /** The share of all pairs' and areas' intervals that hold the truth. */
    double coverage(List<Shares> fits) {
        return meanOver(fits, (estimate, share) -> estimate.low() <= share && share <= estimate.high() ? 1 : 0);
    }

    double meanError(List<Shares> fits) {
        return meanOver(fits, (estimate, share) -> Math.abs(estimate.estimate() - share));
    }

    private double meanOver(List<Shares> fits, ToDoubleBiFunction<Interval, Double> measure) {
        return IntStream.range(0, PAIRS)
                .boxed()
                .flatMapToDouble(pair -> fits.get(pair).ids().stream()
                        .mapToDouble(id -> measure.applyAsDouble(
                                fits.get(pair).interval(id, pairs.get(pair).first()),
                                truth[pair][corpus.graph().indexOf(id)])))
                .average()
                .orElseThrow();
    }

    /** By Pólya's urn, so that each person has a share of their own whose mean is that of their home. */
    private String choose(int pair, int home, int[][] earlier, double habit, DoubleSupplier firstDraw, Rng random) {
        int[] own = earlier[pair];
        int uses = own[0] + own[1];
        boolean isFirstForm = uses == 0
                ? firstDraw.getAsDouble() < truth[pair][home]
                : random.nextDouble() < ((1 - habit) * truth[pair][home] + habit * own[0]) / (1 - habit + habit * uses);
        int form = isFirstForm ? 0 : 1;
        own[form]++;
        return pairs.get(pair).names().get(form);
    }

    private static double[] across(AreaGraph graph, ToDoubleFunction<GeoPoint> axis) {
        DoubleSummaryStatistics all = graph.points().stream().mapToDouble(axis).summaryStatistics();
        return graph.points().stream()
                .mapToDouble(
                        point -> 2 * (axis.applyAsDouble(point) - all.getMin()) / (all.getMax() - all.getMin()) - 1)
                .toArray();
    }
}
