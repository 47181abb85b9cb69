package org.areaembed.regions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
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
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaValues;

/** Runs the pipeline again on altered corpora, to see how much of some regions is noise. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record RegionChecks(RegionFinder finder, AreaVectors vectors, Corpus corpus, int[] regions, Embedder embedder) {
    private static final int WORDS_SCORED = 2000;
    private static final int NEIGHBORS_VOTING = 3;

    AreaValues stability(String name, LongFunction<Corpus> resample) {
        double[] stays = new double[regions.length];
        BitSet placed = new BitSet();
        repeat("Resampling", resample, (resampled, found) -> {
            int[] partners = partners(found);
            for (int area = 0; area < regions.length; area++) {
                placed.set(area, placed.get(area) || found[area] >= 0);
                stays[area] += regions[area] >= 0 && found[area] >= 0 && partners[regions[area]] == found[area] ? 1 : 0;
            }
        });
        Arrays.setAll(
                stays, area -> regions[area] < 0 || !placed.get(area) ? Double.NaN : stays[area] / finder.repeats);
        return vectors.values("Stability", id -> stays[vectors.graph().indexOf(id)])
                .withBasis(corpus.people().basis())
                .withProvenance(provenance(name));
    }

    /** Each person stands at home alone, since a shuffle would part the areas that one person makes alike. */
    RegionControl control() {
        Corpus people = corpus.people().asCorpus();
        int[][] neighbors = people.graph()
                .nearestAmong(area -> people.postCount(people.ids().get(area)) > 0, NEIGHBORS_VOTING);
        long[] totals = people.vocabulary().stream().mapToLong(people::count).toArray();
        int[] columns = new int[totals.length];
        Arrays.fill(columns, -1);
        int[] commonest = Order.falling(IntStream.range(0, totals.length), word -> totals[word])
                .limit(WORDS_SCORED)
                .toArray();
        IntStream.range(0, commonest.length).forEach(column -> columns[commonest[column]] = column);
        List<Double> strengths = new ArrayList<>();
        BiConsumer<Corpus, int[]> measure = (text, found) -> strengths.add(strength(text, found, neighbors, columns));
        repeat("Shuffling locations", people::shuffled, measure);
        // The given regions saw a person's text next door too, so only new ones are a fair match for the shuffles.
        double strength = Math.min(
                strength(people, regions, neighbors, columns),
                strength(people, finder.assign(embedder.fit(people)), neighbors, columns));
        return new RegionControl(strength, strengths, corpus.people().basis(), provenance("control"));
    }

    private Provenance provenance(String check) {
        return vectors.provenance().then(finder.toString()).then(check);
    }

    private void repeat(String task, LongFunction<Corpus> alter, BiConsumer<Corpus, int[]> use) {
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
        Rng seeds = new Rng(finder.seed, 0);
        for (int run = 0; run < finder.repeats; run++) {
            Corpus altered = alter.apply(seeds.nextLong());
            use.accept(altered, finder.assign(embedder.fit(altered)));
            Workers.report(task, run + 1, finder.repeats);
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
        WordRates answers = Insides.convert(counted, Source.class).isQuestionnaire()
                ? new WordRates(counted, corpus.vocabulary(), WORDS_SCORED)
                : null;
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
