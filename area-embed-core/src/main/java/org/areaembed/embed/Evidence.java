package org.areaembed.embed;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/** How much data lies behind each area and, where columns differ, behind each cell. Equality looks at the amounts alone. */
final class Evidence implements Serializable {
    private static final long serialVersionUID = 2;

    final double[] areas;
    final double @Nullable [][] cells;

    /** The areas whose posts are known to come from one or two people. */
    final BitSet fewAuthors;

    /** Whether areas have taken anything from each other. */
    final boolean isSmoothed;

    Evidence(double[] areas, double @Nullable [][] cells, BitSet fewAuthors, boolean isSmoothed) {
        this.areas = areas;
        this.cells = cells;
        this.fewAuthors = fewAuthors;
        this.isSmoothed = isSmoothed;
        Stream.concat(Stream.<double[]>of(areas), cells == null ? Stream.empty() : Stream.of(cells))
                .flatMapToDouble(Arrays::stream)
                .forEach(amount -> {
                    if (!(amount >= 0 && Double.isFinite(amount))) {
                        throw new IllegalArgumentException(
                                "Evidence must be finite and not negative, but is " + amount);
                    }
                });
    }

    static Evidence of(Corpus corpus, double[] areas, double @Nullable [][] cells) {
        BitSet fewAuthors = new BitSet();
        IntStream.range(0, areas.length)
                .filter(area -> corpus.hasFewAuthors(corpus.ids().get(area)))
                .forEach(fewAuthors::set);
        return new Evidence(areas, cells, fewAuthors, false);
    }

    static Evidence byCell(Corpus corpus, Map<String, float[]> vectors, Map<String, double[]> cellEvidence) {
        int columns = vectors.values().stream()
                .mapToInt(vector -> vector.length)
                .max()
                .orElse(0);
        double[] areas = new double[corpus.ids().size()];
        double[][] cells = new double[areas.length][columns];
        for (String id : vectors.keySet()) {
            int area = corpus.graph().indexOf(id);
            cells[area] = cellEvidence.getOrDefault(id, new double[0]).clone();
            areas[area] = Arrays.stream(cells[area]).anyMatch(amount -> amount > 0) ? corpus.postCount(id) : 0;
        }
        return of(corpus, areas, cells);
    }

    double ofArea(int area) {
        return areas[area];
    }

    double ofCell(int area, int column) {
        return cells == null ? areas[area] : cells[area][column];
    }

    boolean fits(int area, int columns) {
        return cells == null || cells[area].length == columns;
    }

    Evidence byAreaOnly(double[] amounts) {
        return new Evidence(amounts, null, fewAuthors, isSmoothed);
    }

    Evidence smoothed() {
        return new Evidence(areas, cells, fewAuthors, true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Evidence evidence
                && Arrays.equals(areas, evidence.areas)
                && Arrays.deepEquals(cells, evidence.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(areas);
    }
}
