package org.areaembed.regions;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.AreaCounts;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.clustering.WordRates;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Order;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.stats.Contingency;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaValues;

/** Runs the pipeline again on altered corpora, to see how much of some regions is noise. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record RegionChecks(RegionFinder finder, AreaVectors vectors, Corpus corpus, int[] regions, Embedder embedder) {
    private static final int WORDS_SCORED = 2000;
    private static final int NEIGHBORS_VOTING = 3;
    private static final long CELLS_IN_SAMPLE = 500_000;

    /** Each sample has so many times the people of the last. Work on one that settles nothing is lost, and this keeps it small. */
    private static final int GROWTH = 4;

    private static final int EXACT_IN_SAMPLE = 1000;

    /** The margin, in standard deviations of the shuffles, at which a sample ends the test. */
    private static final double BEYOND_DOUBT = 10;

    /** After so many shuffles, a sample with under half of that margin is given up. */
    private static final int FIRST_LOOK = 3;

    AreaValues stability(String name, LongFunction<Corpus> resample) {
        double[] stays = new double[regions.length];
        BitSet placed = new BitSet();
        requireSamePipeline("Resampling");
        repeat("Resampling", resample, resampled -> {
            int[] found = finder.assign(embedder.fit(resampled));
            int[] partners = partners(found);
            for (int area = 0; area < regions.length; area++) {
                placed.set(area, placed.get(area) || found[area] >= 0);
                stays[area] += regions[area] >= 0 && found[area] >= 0 && partners[regions[area]] == found[area] ? 1 : 0;
            }
            return true;
        });
        Arrays.setAll(
                stays, area -> regions[area] < 0 || !placed.get(area) ? Double.NaN : stays[area] / finder.repeats);
        return vectors.values("Stability", id -> stays[vectors.graph().indexOf(id)])
                .withBasis(corpus.people().basis())
                .withProvenance(provenance(name));
    }

    RegionControl control() {
        return control(CELLS_IN_SAMPLE);
    }

    /**
     * Each person stands at home alone, since a shuffle would part the areas that one person makes alike. A large corpus is first tested
     * on samples of its people. Those settle only what is beyond doubt, so they cost no power, and add next to no false findings.
     */
    RegionControl control(long cellsInSample) {
        requireSamePipeline("Shuffling locations");
        Corpus people = corpus.people().asCorpus();
        String basis = corpus.people().basis();
        Deque<Corpus> samples = new ArrayDeque<>();
        if (cellsOf(people) > GROWTH * cellsInSample && !isQuestionnaire()) {
            Rng seeds = new Rng(finder.seed, 2);
            for (Corpus sample = people; cellsOf(sample) > cellsInSample; samples.push(sample)) {
                sample = sample.people().halved(seeds.nextLong());
            }
        }
        for (; samples.size() > 1; samples.pop(), samples.pop()) {
            String sampled = basis + ", of whom a random one in " + Text.whole(1L << samples.size()) + " sufficed";
            try {
                RegionControl first = control(
                        samples.element(), finder.exactUpTo(EXACT_IN_SAMPLE), sampled, RegionChecks::isPromising);
                if (first.shuffled().size() == finder.repeats && isPromising(first) && first.margin() >= BEYOND_DOUBT) {
                    return first;
                }
            } catch (AreaEmbedException | IllegalArgumentException tooThin) {
                // The embedder may need more than a sample. Any other fault comes back below.
            }
        }
        return control(people, finder, basis, soFar -> true);
    }

    private static boolean isPromising(RegionControl soFar) {
        return soFar.strength() > Collections.max(soFar.shuffled())
                && (soFar.shuffled().size() < FIRST_LOOK || soFar.margin() >= BEYOND_DOUBT / 2);
    }

    private RegionControl control(
            Corpus people, RegionFinder clustering, String basis, Predicate<RegionControl> goesOn) {
        int[][] neighbors = people.graph()
                .nearestAmong(area -> people.postCount(people.ids().get(area)) > 0, NEIGHBORS_VOTING);
        long[] totals = people.vocabulary().stream().mapToLong(people::count).toArray();
        int[] columns = new int[totals.length];
        Arrays.fill(columns, -1);
        int[] commonest = Order.falling(IntStream.range(0, totals.length), word -> totals[word])
                .limit(WORDS_SCORED)
                .toArray();
        IntStream.range(0, commonest.length).forEach(column -> columns[commonest[column]] = column);
        ToDoubleFunction<Corpus> ofNewRegions =
                text -> strength(text, clustering.assign(embedder.fit(text)), neighbors, columns);
        // The given regions saw a person's text next door too, so only new ones are a fair match for the shuffles.
        double strength = Math.min(strength(people, regions, neighbors, columns), ofNewRegions.applyAsDouble(people));
        List<Double> strengths = new ArrayList<>();
        Supplier<RegionControl> soFar = () -> new RegionControl(strength, strengths, basis, provenance("control"));
        repeat("Shuffling locations", people::shuffled, shuffled -> {
            strengths.add(ofNewRegions.applyAsDouble(shuffled));
            return strengths.size() < 2 || goesOn.test(soFar.get());
        });
        return soFar.get();
    }

    /** Its pairs of an area and a word, with which the work of training grows. */
    static long cellsOf(Corpus counted) {
        return counted.ids().stream().mapToLong(id -> counted.row(id).size()).sum();
    }

    private boolean isQuestionnaire() {
        return Insides.convert(corpus, Source.class).isQuestionnaire();
    }

    private Provenance provenance(String check) {
        return vectors.provenance().then(finder.toString()).then(check);
    }

    private void requireSamePipeline(String task) {
        if (!vectors.provenance().input().equals(corpus.fingerprint())) {
            throw new IllegalArgumentException(
                    "The check must repeat the pipeline, but the vectors were made from another corpus than this one.");
        }
        Workers.report(task, 0, finder.repeats);
        // Names prove nothing: two lambdas share one, and one method can have two. The same bits do.
        AreaVectors again = embedder.fit(corpus);
        if (!again.equals(vectors)) {
            throw new IllegalArgumentException(
                    "The check must repeat the pipeline, but this embedder gives other vectors for the same corpus. These were made by "
                            + vectors.provenance().method() + ", and it is "
                            + again.provenance().method() + ".");
        }
    }

    private void repeat(String task, LongFunction<Corpus> alter, Predicate<Corpus> useAndGoOn) {
        Rng seeds = new Rng(finder.seed, 0);
        for (int run = 1; run <= finder.repeats && useAndGoOn.test(alter.apply(seeds.nextLong())); run++) {
            Workers.report(task, run, finder.repeats);
        }
    }

    /** For each region, the found one that stands for it, or -1. The largest overlaps pair off first. */
    private int[] partners(int[] found) {
        int count = finder.count;
        int[] overlaps = new int[count * count];
        for (int area = 0; area < regions.length; area++) {
            if (regions[area] >= 0 && found[area] >= 0) {
                overlaps[regions[area] * count + found[area]]++;
            }
        }
        int[] partners = new int[count];
        Arrays.fill(partners, -1);
        BitSet taken = new BitSet();
        IntStream shared = IntStream.range(0, overlaps.length).filter(pair -> overlaps[pair] > 0);
        Order.falling(shared, pair -> overlaps[pair]).forEachOrdered(pair -> {
            if (partners[pair / count] < 0 && !taken.get(pair % count)) {
                partners[pair / count] = pair % count;
                taken.set(pair % count);
            }
        });
        return partners;
    }

    /**
     * The information, in bits per thousand words, that the regions of an area's neighbors give about its people's words. Its
     * own region would not do, since its own text chose that. No area counts for more than the mean amount of text.
     */
    private double strength(Corpus counted, int[] found, int[][] neighbors, int[] columns) {
        double[][] table = new double[finder.count][WORDS_SCORED];
        // An item that was not asked everywhere must not pass for a difference in language.
        WordRates answers = isQuestionnaire() ? new WordRates(counted, corpus.vocabulary(), WORDS_SCORED) : null;
        double mostTokens = counted.idsWithPosts().stream()
                .map(counted::row)
                .mapToDouble(AreaCounts::weightedTokens)
                .average()
                .orElse(0);
        for (int area = 0; area < found.length; area++) {
            AreaCounts row = counted.row(counted.ids().get(area));
            double weight = Math.min(1, mostTokens / row.weightedTokens());
            double[] uses = new double[WORDS_SCORED];
            if (answers == null) {
                for (int cell = 0; cell < row.size(); cell++) {
                    if (columns[row.word(cell)] >= 0) {
                        uses[columns[row.word(cell)]] = row.weight(cell);
                    }
                }
            } else if (row.size() > 0) {
                uses = Arrays.copyOf(MathArrays.scale(row.weightedTokens(), answers.of(area)), WORDS_SCORED);
            }
            for (int neighbor : neighbors[area]) {
                if (found[neighbor] >= 0 && row.size() > 0) {
                    Dense.addOne(table[found[neighbor]], 0, uses, weight);
                }
            }
        }
        return 1000 * new Contingency(table).mutualInformation() / StrictMath.log(2);
    }
}
