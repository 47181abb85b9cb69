package org.areaembed.distances;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.clustering.Grown;
import org.areaembed.internal.clustering.Sites;
import org.areaembed.internal.clustering.Support;
import org.areaembed.internal.clustering.Tree;
import org.areaembed.internal.clustering.Triangle;
import org.areaembed.internal.stats.Rng;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;

/**
 * A tree of sites. Its nodes are numbered as in SciPy: first the sites, in the order of {@link #ids()}, and then the branches, in the
 * order in which they were made. Immutable and safe to share between threads.
 */
public final class Dendrogram implements Result {
    static {
        Insides.declare(Grown.class, Dendrogram.class, Dendrogram::new);
        Insides.declare(Dendrogram.class, Sites.class, dendrogram -> dendrogram.sites);
    }

    private static final int SPLITS_IN_SUMMARY = 5;

    /**
     * The merge of two nodes.
     *
     * @param node its own number
     * @param left the number of one part
     * @param right that of the other, which is higher
     * @param height how far apart the two parts are
     * @param size the sites under it
     * @param support the share of the resamples whose tree has a branch with just these sites, or NaN if there were none
     * @param overlap the share of sites that it has in common with the most similar branch of a resample, on average (Hennig, 2007), or NaN;
     *     one wavering site costs a large branch its support, but little of its overlap
     */
    public record Branch(int node, int left, int right, double height, int size, double support, double overlap) {}

    private final Grown grown;
    private final Sites sites;
    private final Tree tree;
    private final Support support;

    Dendrogram(Grown grown) {
        this.grown = grown;
        sites = grown.sites();
        tree = grown.tree();
        support = grown.support();
    }

    /** {@return the sites, in the order of their numbers} */
    public List<String> ids() {
        return sites.ids();
    }

    /** {@return the sites in an order in which no lines of the tree cross} */
    public List<String> leafOrder() {
        return members(tree.root());
    }

    /** {@return the branches in the order in which they were made, so that the root is the last} Their heights can fall only in a tree of contiguous regions. */
    public List<Branch> branches() {
        return IntStream.rangeClosed(tree.leaves(), tree.root())
                .mapToObj(node -> new Branch(
                        node,
                        tree.left(node),
                        tree.right(node),
                        tree.height(node),
                        tree.size(node),
                        support.exact(node),
                        support.overlap(node)))
                .toList();
    }

    /**
     * {@return the sites under a node, in the order of the leaves}
     *
     * @param node the number of a site or a branch
     * @throws IllegalArgumentException if there is no such node
     */
    public List<String> members(int node) {
        return Arrays.stream(tree.leavesOf(Check.range("node", node, 0, tree.root())))
                .mapToObj(sites.ids()::get)
                .toList();
    }

    /** {@return whether the items were resampled, so that the branches have a support} */
    public boolean hasSupport() {
        return support.isKnown();
    }

    /** {@return whether the tree is of smoothed values, whose clusters are in one piece by design} */
    public boolean isSmoothed() {
        return sites.isSmoothed();
    }

    /**
     * Undoes the last merges. With each further cluster, the larger part of the one that splits keeps its number and so its color, and
     * the other part gets the next number. Only the tree of a {@code RegionFinder} numbers its clusters by size, as its regions are.
     *
     * @param count the number of clusters, from 1 to that of the sites
     * @return the clusters
     * @throws IllegalArgumentException if the number is out of range
     */
    public Clusters cut(int count) {
        Check.range("The number of clusters", count, 1, tree.leaves());
        return new Clusters(grown, sites.then("cut(" + count + ")"), grown.cut(count), List.of());
    }

    /**
     * {@return the height at which two sites join, which is their cophenetic distance}
     *
     * @param id one site's id
     * @param otherId the other's
     * @throws IllegalArgumentException if either is not in the tree
     */
    public double heightBetween(String id, String otherId) {
        return tree.height(tree.joining(sites.numberOf(id), sites.numberOf(otherId)));
    }

    /** {@return Pearson's correlation between the pairs' distances and the heights at which they join, or NaN if either are all the same} It visits every pair of up to 10,000 sites, which in a larger tree are a fixed random sample. */
    public double copheneticCorrelation() {
        return Workers.within(this::distancesAgainstHeights).getR();
    }

    private SimpleRegression distancesAgainstHeights() {
        SimpleRegression pairs = new SimpleRegression();
        BitSet isDrawn = new BitSet();
        Arrays.stream(new Rng(1, 0).permutation(tree.leaves()))
                .limit(Triangle.MOST_SITES)
                .forEach(isDrawn::set);
        IntFunction<int[]> drawnOf =
                node -> Arrays.stream(tree.leavesOf(node)).filter(isDrawn::get).toArray();
        for (int node = tree.leaves(); node <= tree.root(); node++) {
            int[] others = drawnOf.apply(tree.right(node));
            int[] some = drawnOf.apply(tree.left(node));
            double height = tree.height(node);
            SimpleRegression[] ofSite = new SimpleRegression[some.length];
            Workers.runAll(some.length, site -> {
                ofSite[site] = new SimpleRegression();
                for (int other : others) {
                    ofSite[site].addData(grown.space().between(some[site], other), height);
                }
            });
            Stream.of(ofSite).forEach(pairs::append);
        }
        return pairs;
    }

    /**
     * {@return a row for each branch, with the columns node, left, right, height, size, support and overlap} Those from left to size are SciPy's
     * linkage matrix.
     */
    @Override
    public Table toTable() {
        return Table.of(branches())
                .whole("node", Branch::node)
                .whole("left", Branch::left)
                .whole("right", Branch::right)
                .number("height", "%.4g", Branch::height)
                .whole("size", Branch::size)
                .number("support", "%.2f", Branch::support)
                .number("overlap", "%.2f", Branch::overlap)
                .build();
    }

    @Override
    public Provenance provenance() {
        return sites.provenance();
    }

    @Override
    public String toString() {
        int splits = Math.min(SPLITS_IN_SUMMARY, tree.leaves() - 1);
        Table.Builder<Integer> top = Table.ofRows(splits)
                .whole("clusters", split -> split + 2)
                .number("height", "%.4g", split -> tree.height(tree.root() - split))
                .text(
                        "parts",
                        split -> describe(tree.left(tree.root() - split)) + " and "
                                + describe(tree.right(tree.root() - split)));
        return "A tree of " + Text.count(tree.leaves(), "site") + (isSmoothed() ? ", from smoothed values" : "")
                + ". Its first splits" + (hasSupport() ? ", with the support of each part" : "") + ":\n" + top.build();
    }

    private String describe(int node) {
        return node < tree.leaves()
                ? Text.quote(ids().get(node))
                : Text.count(tree.size(node), "site")
                        + (hasSupport() ? Text.decimal(" (%.2f)", support.exact(node)) : "");
    }
}
