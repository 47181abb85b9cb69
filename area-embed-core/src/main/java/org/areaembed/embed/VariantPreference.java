package org.areaembed.embed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.VariantUses;
import org.areaembed.corpus.Variants;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.variants.UsableVariants;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Moran;
import org.areaembed.spatial.MoranI;
import org.jspecify.annotations.Nullable;

/**
 * Mean variant preference (MVP), after Huang et al. (2016). Each variant set gives one column: the share of its most
 * frequent form among the {@linkplain Corpus#people() people} at home in an area. A cell is NaN where an area used no form of the set, so a smoother should follow.
 *
 * <p>A set is kept if an eighth of the areas with residents use it, and if Moran's I finds it regional with p under 0.001. A
 * set with a word that was removed from the corpus is left out. Immutable.
 */
public final class VariantPreference implements Embedder {
    /** The sets that become columns, in order, and why each of the others does not. */
    public record Selection(List<VariantSet> kept, Map<VariantSet, String> dropped, String basis) {
        @Override
        public String toString() {
            return Text.count(kept.size(), "set") + " kept (" + basis + "): " + Text.some(kept) + "\n"
                    + Text.whole(dropped.size())
                    + " dropped"
                    + dropped.entrySet().stream()
                            .limit(5)
                            .map(drop -> "\n  " + drop.getKey() + ": " + drop.getValue())
                            .collect(Collectors.joining());
        }
    }

    private record Column(VariantSet set, VariantUses uses, AreaValues shares) {}

    private final Variants variants;
    private final double leastAreaShare;
    private final double mostP;
    private final @Nullable PlacedPosts posts;

    private VariantPreference(Variants variants, double leastAreaShare, double mostP, @Nullable PlacedPosts posts) {
        this.variants = variants;
        this.leastAreaShare = leastAreaShare;
        this.mostP = mostP;
        this.posts = posts;
    }

    /** Pools the weighted uses of an area's people. */
    public static VariantPreference of(Variants variants) {
        return new VariantPreference(variants, 0.125, 0.001, null);
    }

    /** Gives every author's own share the same weight, however little they wrote. It reads the corpus's posts once more. */
    public VariantPreference averagedOverAuthors(PlacedPosts postsOfCorpus) {
        return new VariantPreference(variants, leastAreaShare, mostP, postsOfCorpus);
    }

    /** The share of the areas with residents that must use a set. The default, 0.125, is the paper's 1,000 of some 8,000. */
    public VariantPreference minAreaShare(double share) {
        return new VariantPreference(variants, Check.range("minAreaShare", share, 0, 1), mostP, posts);
    }

    /** The p-value under which Moran's I must lie; 0.001 by default, and 1 turns this filter off. */
    public VariantPreference maxMoranP(double p) {
        return new VariantPreference(variants, leastAreaShare, Check.range("maxMoranP", p, 0, 1), posts);
    }

    public Selection select(Corpus corpus) {
        Map<VariantSet, String> dropped = new LinkedHashMap<>();
        return new Selection(
                columns(corpus, dropped).stream().map(Column::set).toList(),
                Collections.unmodifiableMap(dropped),
                corpus.people().basis());
    }

    @Override
    public AreaVectors fit(Corpus corpus) {
        Map<VariantSet, String> dropped = new LinkedHashMap<>();
        List<Column> columns = columns(corpus, dropped);
        if (columns.isEmpty()) {
            throw new AreaEmbedException(
                    "No variant set passes the filters of VariantPreference; select(corpus) says why."
                            + " For example, "
                            + dropped.entrySet().stream()
                                    .min(Comparator.comparing(
                                            drop -> drop.getValue().equals(UsableVariants.REMOVED)))
                                    .map(drop -> drop.getKey() + ": " + drop.getValue())
                                    .orElse(""));
        }
        double[][] shares =
                columns.stream().map(column -> column.shares.toArray()).toArray(double[][]::new);
        double[][] uses = columns.stream().map(column -> column.uses.ofAll()).toArray(double[][]::new);
        Map<String, float[]> vectors = new HashMap<>();
        Map<String, double[]> evidence = new HashMap<>();
        for (int area = 0; area < corpus.ids().size(); area++) {
            float[] vector = new float[shares.length];
            double[] amounts = new double[shares.length];
            for (int column = 0; column < vector.length; column++) {
                vector[column] = (float) shares[column][area];
                amounts[column] = uses[column][area];
            }
            if (Arrays.stream(amounts).sum() > 0) {
                vectors.put(corpus.ids().get(area), vector);
                evidence.put(corpus.ids().get(area), amounts);
            }
        }
        return AreaVectors.of(corpus, description(), vectors, evidence);
    }

    @Override
    public List<String> listedWords() {
        return variants.words();
    }

    @Override
    public String description() {
        return "VariantPreference(" + Text.count(variants.size(), "set") + " "
                + Hashes.fingerprint(out -> variants.forEach(set -> out.putStrings(set.forms()))) + ", "
                + (posts == null ? "pooled" : "averaged over authors") + ", minAreaShare=" + Text.number(leastAreaShare)
                + ", maxMoranP=" + Text.number(mostP) + ")";
    }

    @Override
    public String toString() {
        return description();
    }

    private List<Column> columns(Corpus corpus, Map<VariantSet, String> dropped) {
        List<Column> common = new ArrayList<>();
        UsableVariants.forVectors(variants, corpus, leastAreaShare, dropped::put)
                .forEach((set, uses) -> common.add(new Column(set, uses, uses.share(uses.commonest()))));
        if (posts != null) {
            Iterator<AreaValues> averaged = VariantUses.averagedOverAuthors(
                            common.stream().map(Column::uses).toList(), posts, corpus)
                    .iterator();
            common.replaceAll(column -> new Column(column.set, column.uses, averaged.next()));
        }
        List<Column> regional = new ArrayList<>();
        for (Column column : common) {
            Optional<MoranI> test = Moran.create().test(column.shares);
            if (mostP == 1
                    || test.filter(result -> result.z() > 0 && result.p() < mostP)
                            .isPresent()) {
                regional.add(column);
            } else {
                dropped.put(
                        column.set,
                        test.map(result -> (result.z() > 0
                                                ? "Its p is not under maxMoranP, " + Text.number(mostP)
                                                : "Neighbors are no more alike than by chance")
                                        + ": " + result + ".")
                                .orElse("Moran's I has no result for it."));
            }
        }
        return regional;
    }
}
