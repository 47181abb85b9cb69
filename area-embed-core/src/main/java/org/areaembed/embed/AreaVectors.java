package org.areaembed.embed;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.math.Svd;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Reducer;
import org.areaembed.result.Provenance;
import org.areaembed.result.Result;
import org.areaembed.result.Table;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.jspecify.annotations.Nullable;

/**
 * A vector for each area that data reached, and how much data lies behind it. An area either has data of its own, or
 * borrows its vector from others through smoothing, or has no vector. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * AreaVectors smoothed = PvDbow.create().fit(corpus).smooth(Retrofitting.create());
 * Ranking similar = smoothed.mostSimilar(smoothed.ids().get(0), 5);
 * smoothed.exportCsv(Path.of("vectors.csv"));
 * }</pre>
 *
 * <p>Where columns rest on different data, each cell has its own evidence, and a cell that no data reached is NaN.
 */
public final class AreaVectors implements Result, Serializable {
    private static final long serialVersionUID = 2;

    /** By position in the graph, with null for an area without a vector. */
    final float[] @Nullable [] rows;

    /** The data behind the rows. */
    final Evidence evidence;

    /** All areas. */
    private final AreaGraph graph;

    /** What made the rows. */
    private final Provenance provenance;

    /** The areas with a row. */
    private final List<String> ids;

    /** The length of every row. */
    private final int dimensions;

    /** While a smoother sees one column alone: all columns, from whose data its reach is counted. */
    private final @Nullable AreaVectors whole;

    /** Takes over the rows, which nobody may change afterward. */
    AreaVectors(AreaGraph graph, float[] @Nullable [] rows, Evidence evidence, Provenance provenance) {
        this(graph, rows, evidence, provenance, null);
    }

    private AreaVectors(
            AreaGraph graph,
            float[] @Nullable [] rows,
            Evidence evidence,
            Provenance provenance,
            @Nullable AreaVectors whole) {
        this.graph = graph;
        this.rows = rows;
        this.evidence = evidence;
        this.provenance = provenance;
        this.whole = whole;
        this.ids = IntStream.range(0, rows.length)
                .filter(area -> rows[area] != null)
                .mapToObj(graph.ids()::get)
                .toList();
        if (ids.isEmpty()) {
            throw new IllegalArgumentException("At least one area must have a vector");
        }
        this.dimensions = Check.atLeast("The length of a vector", row(ids.get(0)).length, 1);
        ids.forEach(this::validate);
    }

    /**
     * Makes the result of an embedder of your own. Each area's evidence is its number of posts.
     *
     * @param corpus what the vectors were made from
     * @param method the embedder with its settings and seed, for the provenance
     * @param vectors by id, without the areas that no data reached; they are copied
     * @return the vectors
     * @throws IllegalArgumentException if there is no vector, an id is unknown, lengths differ, or a number is not finite
     */
    public static AreaVectors of(Corpus corpus, String method, Map<String, float[]> vectors) {
        float[] @Nullable [] rows = copy(corpus.graph(), vectors);
        Evidence evidence = Evidence.of(corpus, area -> rows[area] != null, null);
        return new AreaVectors(corpus.graph(), rows, evidence, Provenance.of(method, corpus.fingerprint()));
    }

    /**
     * Makes vectors whose columns rest on different data. Smoothers then treat each column alone.
     *
     * @param corpus what the vectors were made from
     * @param method the embedder with its settings and seed, for the provenance
     * @param vectors by id, with NaN in a cell that no data reached; they are copied
     * @param cellEvidence for each area with a vector, the amount of data behind each cell, which is 0 where the cell is NaN
     * @return the vectors
     * @throws IllegalArgumentException if there is no vector, an id is unknown, lengths differ, or a cell with evidence is not finite
     */
    public static AreaVectors of(
            Corpus corpus, String method, Map<String, float[]> vectors, Map<String, double[]> cellEvidence) {
        AreaGraph graph = corpus.graph();
        int columns = vectors.values().stream().findAny().orElse(new float[0]).length;
        double[][] cells = new double[graph.size()][columns];
        vectors.keySet()
                .forEach(id -> cells[graph.indexOf(id)] =
                        cellEvidence.getOrDefault(id, new double[0]).clone());
        Evidence evidence =
                Evidence.of(corpus, area -> Arrays.stream(cells[area]).sum() > 0, cells);
        return new AreaVectors(graph, copy(graph, vectors), evidence, Provenance.of(method, corpus.fingerprint()));
    }

    /**
     * {@return the vectors that {@link #save} wrote, with their areas, evidence and provenance}
     *
     * @param file a file of saved vectors
     * @throws AreaEmbedException if the file is missing, damaged, of another kind or from a newer release
     */
    public static AreaVectors load(Path file) {
        return VectorsFormat.read(file);
    }

    /**
     * Writes the library's own binary format, for {@link #load}.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if the file's extension is that of another format
     * @throws AreaEmbedException if the file cannot be written
     */
    public void save(Path file) {
        VectorsFormat.write(this, file);
    }

    /** {@return a row for each area with a vector, with the columns id, then v1, v2 and so on, then borrowed and thin} */
    @Override
    public Table toTable() {
        return VectorFiles.tableOf(this, dimensions);
    }

    /**
     * Writes {@link #toTable()}.
     *
     * @param file as for {@link Table#exportCsv}
     */
    public void exportCsv(Path file) {
        toTable().exportCsv(file);
    }

    /**
     * {@return the vectors in a table with a column id and one for each dimension}
     *
     * @param file such as one that {@link #exportCsv} wrote
     * @param corpus gives the areas and their evidence
     * @throws AreaEmbedException if the file cannot be read, or has an area that the corpus lacks
     */
    public static AreaVectors readCsv(Path file, Corpus corpus) {
        return VectorFiles.readCsv(file, corpus);
    }

    /**
     * Writes word2vec's text format, in which a space in an id becomes an underscore.
     *
     * @param file such as vectors.txt, beside which vectors.evidence.csv says which areas are borrowed or thin
     * @throws IllegalArgumentException if two ids would become the same
     * @throws AreaEmbedException if a cell has no data, or the file cannot be written
     */
    public void exportWord2vec(Path file) {
        VectorFiles.writeWord2vec(this, file);
    }

    /**
     * {@return the vectors in a file of word2vec's text format}
     *
     * @param file its keys are the ids, with an underscore for a space
     * @param corpus gives the areas and their evidence
     * @throws AreaEmbedException if the file cannot be read, or has an area that the corpus lacks
     */
    public static AreaVectors readWord2vec(Path file, Corpus corpus) {
        return VectorFiles.readWord2vec(file, corpus);
    }

    /**
     * Writes 1 - {@link #similarity} between all areas with posts, as the table that Gabmap takes as difference data. If the
     * vectors are smoothed, a comment on the first line says so.
     *
     * @param file replaced if it exists
     * @throws IllegalArgumentException if an id cannot stand in the table without quotes, or over 20,000 areas have posts
     */
    public void exportDistances(Path file) {
        exportDistances(file, id -> id);
    }

    /**
     * Like {@link #exportDistances(Path)}, under other names.
     *
     * @param file replaced if it exists
     * @param nameOfId gives the name that an area has on Gabmap's map
     * @throws IllegalArgumentException if a name is repeated, or cannot stand in the table without quotes, or over 20,000 areas have posts
     */
    public void exportDistances(Path file, UnaryOperator<String> nameOfId) {
        VectorFiles.writeDistances(this, file, nameOfId);
    }

    /**
     * {@return other vectors with the same areas, evidence and provenance, as a smoother returns them}
     *
     * @param vectors by id; they are copied, and an area that is left out has none
     * @throws IllegalArgumentException if there is no vector, an id is unknown, lengths differ, or a number is not finite
     */
    public AreaVectors with(Map<String, float[]> vectors) {
        return new AreaVectors(graph, copy(graph, vectors), evidence, provenance, whole);
    }

    /**
     * {@return the same vectors with other evidence, for an embedder that read only some of each area's posts}
     *
     * @param postsOfId gives the posts behind the vector of each of {@link #ids()}
     * @throws IllegalArgumentException if an amount is negative or not finite
     */
    public AreaVectors withEvidence(ToDoubleFunction<String> postsOfId) {
        return new AreaVectors(graph, rows, evidence.byAreaOnly(byArea(postsOfId, 0)), provenance);
    }

    /** {@return the areas that have a vector, in the order of the boundary file} */
    public List<String> ids() {
        return ids;
    }

    /**
     * {@return the areas to which a smoother may give a vector: those that have one, and those near an area with data} The distance is
     * counted in real borders, so that no smoothing can creep across the map.
     *
     * @param steps the smoother's {@link Smoother#reach()}
     */
    public List<String> idsWithinReach(int steps) {
        if (whole != null) {
            return whole.idsWithinReach(steps);
        }
        BitSet near = graph.within(steps, area -> rows[area] != null && evidence.areas()[area] > 0);
        return IntStream.range(0, rows.length)
                .filter(area -> rows[area] != null || near.get(area))
                .mapToObj(graph.ids()::get)
                .toList();
    }

    /** {@return all areas, with or without a vector} */
    public AreaGraph graph() {
        return graph;
    }

    /** {@return the length of each vector} */
    public int dimensions() {
        return dimensions;
    }

    /**
     * {@return whether an area has a vector}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public boolean has(String id) {
        return rows[graph.indexOf(id)] != null;
    }

    /**
     * {@return whether an area has a vector although it has no data of its own}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public boolean isBorrowed(String id) {
        return has(id) && evidence(id) == 0;
    }

    /**
     * {@return whether an area has posts of its own, but under ten, or from only one or two authors}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public boolean isThin(String id) {
        return evidence(id) > 0
                && (evidence(id) < evidence.enough() || evidence.fewAuthors().get(graph.indexOf(id)));
    }

    /** {@return whether a smoother had a part in the vectors, so that neighbors are alike by design} */
    public boolean isSmoothed() {
        return evidence.isSmoothed();
    }

    /**
     * {@return a copy of an area's vector}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if the area is unknown or has no vector; ask {@link #has} first
     */
    public float[] vector(String id) {
        return row(id).clone();
    }

    /** {@return a copy of the vectors, with one row for each of {@link #ids()} and NaN in a cell without data} */
    public double[][] toArray() {
        return ids.stream().map(this::row).map(Dense::toDoubles).toArray(double[][]::new);
    }

    /**
     * {@return the number of an area's own posts behind its vector}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if there is no such area
     */
    public double evidence(String id) {
        return evidence.areas()[graph.indexOf(id)];
    }

    /**
     * {@return the amount of data behind one cell, which is the area's posts unless the columns rest on different data}
     *
     * @param id an area's id
     * @param column from 0
     * @throws IllegalArgumentException if there is no such area or column
     */
    public double evidence(String id, int column) {
        return evidence.ofCell(graph.indexOf(id), Check.range("column", column, 0, dimensions - 1));
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    /**
     * {@return the cosine of two areas' vectors, from -1 to 1, after the mean of the areas with data is taken from both}
     *
     * @param id an area's id
     * @param otherId another area's id
     * @throws IllegalArgumentException if an area is unknown or has no vector
     */
    public double similarity(String id, String otherId) {
        return new CenteredCosine(this).between(row(id), row(otherId));
    }

    /**
     * {@return every area's {@link #similarity} to one, for a map}
     *
     * @param id an area's id
     * @throws IllegalArgumentException if the area is unknown or has no vector
     */
    public AreaValues similarityTo(String id) {
        CenteredCosine cosine = new CenteredCosine(this);
        return values("Similarity to " + id, other -> cosine.between(row(id), row(other)))
                .withProvenance(provenance.then("similarityTo(" + id + ")"));
    }

    /**
     * {@return numbers that you derive from the vectors, ready for a map, with each area's posts as their evidence} Tests of spatial
     * pattern refuse them, since smoothing makes such patterns by itself.
     *
     * @param name what the numbers are, for a legend
     * @param valueOfId gives the number of each of {@link #ids()}, or NaN for none
     */
    public AreaValues values(String name, ToDoubleFunction<String> valueOfId) {
        return new AreaValues(name, graph, byArea(valueOfId, Double.NaN))
                .withProvenance(provenance)
                .withEvidence(evidence.areas(), evidence.unit(), evidence.enough())
                .withFewAuthors(id -> evidence.fewAuthors().get(graph.indexOf(id)))
                .asModeled();
    }

    /**
     * {@return the rows of {@link #toArray()}, centered as for {@link #similarity} and scaled to a length of one} Clustering these by
     * distance groups the areas by similarity. A cell without data is zero.
     */
    public double[][] directions() {
        return ids.stream()
                .map(this::row)
                .map(new CenteredCosine(this)::directionOf)
                .toArray(double[][]::new);
    }

    /**
     * {@return the areas with the highest {@link #similarity} to one} A {@linkplain #isThin thin} area's vector is mostly noise or its neighbors', so
     * thin areas only fill the end of a list for which the others are too few. Borrowed vectors are left out. The table shows each area's evidence.
     *
     * @param id an area's id
     * @param count the most areas to list, at least 1
     * @throws IllegalArgumentException if the area is unknown or has no vector, or the count is under 1
     */
    public Ranking mostSimilar(String id, int count) {
        float[] own = row(id);
        CenteredCosine cosine = new CenteredCosine(this);
        return Ranking.ofAreas(
                "Areas most similar to " + id + " (centered cosine"
                        + (isBorrowed(id)
                                ? "; its own vector is borrowed)"
                                : isThin(id) ? "; its own data is thin)" : ")"),
                ids.stream()
                        .filter(other -> !other.equals(id) && !isBorrowed(other))
                        .map(other -> new Ranking.Entry(other, cosine.between(own, row(other)))),
                Check.atLeast("count", count, 1),
                values(evidence.unit() + "s", this::evidence),
                provenance.then("mostSimilar(" + id + ")"));
    }

    /**
     * {@return the words that set an area apart} An area whose residents are under three, or wrote under 2,000 tokens, is pooled with its most
     * similar areas, up to five in all, and the result names them. Among over 10,000 areas, the search for those is approximate.
     * Unless it has no text, only words that it used are listed.
     *
     * @param id an area's id
     * @param corpus the text of the same areas
     * @param count the most words to list, at least 1
     * @throws IllegalArgumentException if the area is unknown or has no vector, or the corpus is over other areas
     */
    public Ranking characteristicWords(String id, Corpus corpus, int count) {
        row(id);
        return new AreaWords(this, corpus).of(id, count);
    }

    /**
     * {@return the characteristic words of each of {@link #ids()}, far faster than one by one}
     *
     * @param corpus the text of the same areas
     * @param count the most words to list for an area, at least 1
     * @throws IllegalArgumentException if the corpus is over other areas
     */
    public Map<String, Ranking> characteristicWords(Corpus corpus, int count) {
        AreaWords words = new AreaWords(this, corpus);
        Ranking[] found = new Ranking[ids.size()];
        Workers.runAll("Characteristic words", found.length, index -> found[index] = words.of(ids.get(index), count));
        Map<String, Ranking> byId = new LinkedHashMap<>();
        IntStream.range(0, found.length).forEach(index -> byId.put(ids.get(index), found[index]));
        return byId;
    }

    /**
     * {@return the numerical rank at float precision, as NumPy defines it} Long retrofitting lowers it.
     *
     * @throws AreaEmbedException if a cell has no data
     */
    public int rank() {
        return Svd.rankOfFloats(Check.complete(ids, toArray()));
    }

    /**
     * {@return these vectors blended with their neighbors', with the same evidence}
     *
     * @param smoother a built-in one or your own; {@link Smoother} says what it can rely on
     * @throws IllegalArgumentException if the smoother returns vectors over other areas
     */
    public AreaVectors smooth(Smoother smoother) {
        Provenance next = provenance.then(smoother.description());
        return new AreaVectors(graph, Smoothing.rows(smoother, this), evidence.smoothed(), next, whole);
    }

    /**
     * {@return shorter vectors for the same areas, each with its posts as the evidence}
     *
     * @param reducer a built-in one or your own, which is given {@link #toArray()}
     * @throws IllegalArgumentException if the reducer does not return one finite row for each area
     * @throws AreaEmbedException if a cell has no data
     */
    public AreaVectors reduce(Reducer reducer) {
        Workers.stopIfInterrupted();
        double[][] reduced = reducer.reduce(Check.complete(ids, toArray()));
        if (reduced.length != ids.size()) {
            throw new IllegalArgumentException("The reducer " + reducer.description() + " returned "
                    + Text.count(reduced.length, "row") + " for " + Text.count(ids.size(), "area"));
        }
        float[] @Nullable [] shorter = new float[rows.length][];
        for (int index = 0; index < reduced.length; index++) {
            shorter[graph.indexOf(ids.get(index))] = Dense.toFloats(reduced[index]);
        }
        return new AreaVectors(
                graph, shorter, evidence.byAreaOnly(evidence.areas()), provenance.then(reducer.description()));
    }

    /** Equal vectors have the same areas, amounts of evidence and bits, whatever their provenance. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaVectors vectors
                && graph.equals(vectors.graph)
                && Arrays.equals(evidence.areas(), vectors.evidence.areas())
                && Arrays.deepEquals(evidence.cells(), vectors.evidence.cells())
                && Arrays.deepEquals(rows, vectors.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        long borrowed = ids.stream().filter(this::isBorrowed).count();
        return "Vectors of " + Text.count(dimensions, "dimension") + " for " + Text.whole(ids.size()) + " of "
                + Text.count(graph.size(), "area")
                + (borrowed == 0 ? "" : " (" + Text.whole(borrowed) + " filled in from neighbors)") + "\n  "
                + provenance;
    }

    AreaVectors describedAs(String method) {
        Provenance renamed =
                new Provenance(method, provenance.libraryVersion(), provenance.kernel(), provenance.input());
        return new AreaVectors(graph, rows, evidence, renamed);
    }

    /** One column's filled cells as vectors, with the cells' evidence; null if there are none. */
    @Nullable
    AreaVectors column(int column) {
        float[] @Nullable [] cells = new float[rows.length][];
        double[] amounts = new double[rows.length];
        for (int area = 0; area < rows.length; area++) {
            if (rows[area] != null && !Float.isNaN(rows[area][column])) {
                cells[area] = new float[] {rows[area][column]};
                amounts[area] = evidence.ofCell(area, column);
            }
        }
        return Arrays.stream(cells).allMatch(Objects::isNull)
                ? null
                : new AreaVectors(graph, cells, evidence.byAreaOnly(amounts), provenance, this);
    }

    float[] row(String id) {
        float[] row = rows[graph.indexOf(id)];
        if (row == null) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " has no vector, because no data reached it. Ask has(id) first.");
        }
        return row;
    }

    private double[] byArea(ToDoubleFunction<String> valueOfId, double withoutVector) {
        return graph.ids().stream()
                .mapToDouble(id -> has(id) ? valueOfId.applyAsDouble(id) : withoutVector)
                .toArray();
    }

    private void validate(String id) {
        int area = graph.indexOf(id);
        float[] row = row(id);
        double[][] cells = evidence.cells();
        if (row.length != dimensions || (cells != null && cells[area].length != dimensions)) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " has a vector of length " + row.length + ", but the first vector has "
                            + dimensions + (cells == null ? "" : " and this one's evidence " + cells[area].length));
        }
        for (int column = 0; column < dimensions; column++) {
            if (!Float.isFinite(row[column])
                    && !(Float.isNaN(row[column]) && cells != null && cells[area][column] == 0)) {
                throw new IllegalArgumentException(
                        "Area " + Text.quote(id) + " has " + row[column] + " in column " + column + " of its vector");
            }
        }
    }

    private static float[] @Nullable [] copy(AreaGraph graph, Map<String, float[]> vectors) {
        float[] @Nullable [] rows = new float[graph.size()][];
        vectors.forEach((id, vector) -> rows[graph.indexOf(id)] = vector.clone());
        return rows;
    }
}
