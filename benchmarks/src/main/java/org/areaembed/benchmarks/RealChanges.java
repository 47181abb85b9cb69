package org.areaembed.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Trend;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/**
 * What {@code ShareModel.contrast} reports for real posts that are split at random, and for a change planted in one half. Arguments: the
 * data folder, and the number of seeds.
 */
public final class RealChanges {
    private static final double SHARE_OF_DENSE_HALF = 0.85;
    private static final int PLANTED_PAIRS = 10;
    private static final Variants ENGLISH_PAIRS = Variants.of(Stream.of(
                    "you u",
                    "your ur",
                    "are r",
                    "with wit",
                    "that dat",
                    "the da",
                    "just jus",
                    "what wat",
                    "and n",
                    "to 2",
                    "for 4",
                    "tonight tonite",
                    "something sumthin",
                    "people ppl",
                    "know kno",
                    "about bout",
                    "cause cuz",
                    "yeah yea",
                    "really rly",
                    "lol haha",
                    "lmao lmfao",
                    "going goin",
                    "though tho",
                    "night nite",
                    "this dis",
                    "cool koo",
                    "very hella",
                    "okay ok",
                    "because bc",
                    "gonna finna")
            .map(pair -> VariantSet.of(pair.split(" ", -1)))
            .toList());

    private final Areas areas;
    private final Variants pairs;

    /** The posts of each author, or each conversation alone. */
    private final List<List<Post>> people;

    private final double middleLongitude;

    private RealChanges(Areas areas, Path file, Variants pairs) {
        this.areas = areas;
        this.pairs = pairs;
        Map<String, List<Post>> byAuthor = new LinkedHashMap<>();
        Posts.read(file)
                .forEach(post -> byAuthor.computeIfAbsent(
                                post.author().orElse("post " + byAuthor.size()), unused -> new ArrayList<>())
                        .add(post));
        people = List.copyOf(byAuthor.values());
        middleLongitude = StatUtils.percentile(
                people.stream().mapToDouble(posts -> homeOf(posts).longitude()).toArray(), 50);
    }

    static RealChanges jodel(Path data) {
        return new RealChanges(
                Areas.read(data.resolve("swiss-areas/municipalities.geojson"), "id"),
                data.resolve("swiss-jodel/posts.csv.gz"),
                Variants.read(data.resolve("word-lists/swiss-german-pairs.tsv")));
    }

    static RealChanges geoText(Path data) {
        return new RealChanges(
                Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID"),
                data.resolve("geotext/posts.csv.gz"),
                ENGLISH_PAIRS);
    }

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        int seeds = Integer.parseInt(args[1]);
        for (String name : List.of("jodel", "geotext")) {
            RealChanges real = name.equals("jodel") ? jodel(data) : geoText(data);
            for (boolean isLopsided : new boolean[] {false, true}) {
                String split = name + (isLopsided ? " dense east" : " random");
                Stopwatch.report(split + " share of variables with any area", real.falseAlarms(isLopsided, seeds));
                Stopwatch.report(split + " share of searches with any word", real.falseSearches(isLopsided, seeds));
            }
        }
        RealChanges jodel = jodel(data);
        for (double[] shares : new double[][] {{0, 0.5}, {0.2, 0.85}, {0.2, 0.6}, {0.2, 0.4}}) {
            Recovery recovery = jodel.recovery(shares[0], shares[1], seeds);
            String planted = "jodel planted from " + shares[0] + " to " + shares[1];
            Stopwatch.report(planted + " found", recovery.found());
            Stopwatch.report(planted + " outside", recovery.outside());
        }
    }

    double falseAlarms(boolean isLopsided, int seeds) {
        return LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> ShareModel.create().trend(pairs, halves(isLopsided, seed, post -> post)))
                .flatMap(List::stream)
                .mapToDouble(trend -> trend.names().stream()
                                .allMatch(name -> trend.rising(name).isEmpty())
                        ? 0
                        : 1)
                .average()
                .orElseThrow();
    }

    double falseSearches(boolean isLopsided, int seeds) {
        return LongStream.rangeClosed(1, seeds)
                .mapToDouble(seed -> ChangeFinder.create()
                                .find(halves(isLopsided, seed, post -> post))
                                .list()
                                .isEmpty()
                        ? 0
                        : 1)
                .average()
                .orElseThrow();
    }

    /**
     * How well a region was found.
     *
     * @param found the mean share of its areas that were reported, of those with a value
     * @param outside the mean share of the reported areas that lie outside it
     */
    record Recovery(double found, double outside) {}

    /**
     * Each of the commonest words gets a made-up rival, which a share of the people use. In the second half another share use it, in the
     * quarter of the areas with people that are nearest to one of them.
     */
    Recovery recovery(double usualShare, double laterShare, int seeds) {
        SummaryStatistics found = new SummaryStatistics();
        SummaryStatistics outside = new SummaryStatistics();
        Corpus whole =
                areas.collect(Posts.of(people.stream().flatMap(List::stream).toList()));
        List<String> words = pairs.stream()
                .map(VariantSet::first)
                .distinct()
                .sorted(Comparator.comparingLong(word -> -whole.count(word)))
                .limit(PLANTED_PAIRS)
                .toList();
        List<GeoPoint> inhabited =
                whole.idsWithPosts().stream().map(areas::point).toList();
        for (int seed = 1; seed <= seeds; seed++) {
            Rng random = new Rng(seed, -1);
            List<Predicate<GeoPoint>> regions = new ArrayList<>();
            while (regions.size() < words.size()) {
                GeoPoint center = inhabited.get(random.nextInt(inhabited.size()));
                double radius = StatUtils.percentile(
                        inhabited.stream().mapToDouble(center::kilometersTo).toArray(), 25);
                regions.add(point -> center.kilometersTo(point) <= radius);
            }
            Corpora halves = halves(false, seed, post -> {
                boolean isLater = post.field("half").equals("second");
                Map<String, String> rivals = new HashMap<>();
                for (int word = 0; word < words.size(); word++) {
                    if (random.nextDouble()
                            < (isLater && regions.get(word).test(post.location().orElseThrow())
                                    ? laterShare
                                    : usualShare)) {
                        rivals.put(words.get(word), words.get(word) + "qq");
                    }
                }
                return post.withText(whole.tokenize(post.text()).stream()
                        .map(token -> rivals.getOrDefault(token, token))
                        .collect(Collectors.joining(" ")));
            });
            List<Trend> trends = ShareModel.create()
                    .trend(
                            Variants.of(words.stream()
                                    .map(word -> VariantSet.of(word, word + "qq"))
                                    .toList()),
                            halves);
            for (int word = 0; word < words.size(); word++) {
                Predicate<GeoPoint> region = regions.get(word);
                Contrast change = trends.get(word).change();
                String rival = change.names().get(1);
                double hits = (double) change.higher(rival).stream()
                        .map(areas::point)
                        .filter(region)
                        .count();
                int reported = change.higher(rival).size() + change.lower(rival).size();
                found.addValue(hits
                        / change.ids().stream().map(areas::point).filter(region).count());
                outside.addValue((reported - hits) / Math.max(1, reported));
            }
        }
        return new Recovery(found.getMean(), outside.getMean());
    }

    private Corpora halves(boolean isLopsided, long seed, UnaryOperator<Post> edit) {
        Rng random = new Rng(seed, 0);
        Map<String, List<Post>> halves = new TreeMap<>();
        for (List<Post> posts : people) {
            boolean isEast = homeOf(posts).longitude() > middleLongitude;
            double chance = !isLopsided ? 0.5 : isEast ? SHARE_OF_DENSE_HALF : 1 - SHARE_OF_DENSE_HALF;
            String half = random.nextDouble() < chance ? "second" : "first";
            posts.forEach(post ->
                    halves.computeIfAbsent(half, unused -> new ArrayList<>()).add(edit.apply(post.with("half", half))));
        }
        return areas.collectBy(
                Posts.of(halves.values().stream().flatMap(List::stream).toList()), post -> post.field("half"));
    }

    private static GeoPoint homeOf(List<Post> posts) {
        return posts.get(0).location().orElseThrow();
    }
}
