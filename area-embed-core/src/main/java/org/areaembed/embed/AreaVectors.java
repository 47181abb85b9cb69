package org.areaembed.embed;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Coverage;
import org.areaembed.corpus.Ranking;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.MatrixRank;
import org.areaembed.reduce.Reducer;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.jspecify.annotations.Nullable;

/**
 * A vector for each area that data reached, and how much data lies behind it. An area either has data of its own, or
 * borrows its vector from others through smoothing, or has no vector. Immutable and safe to share between threads.
 *
 * <p>Where columns rest on different data, each cell has its own evidence, and a cell that no data reached is NaN.
 */
public final class AreaVectors implements Serializable {
    private static final long serialVersionUID = 1;

    final float[] @Nullable [] rows;
    final Evidence evidence;

    private final AreaGraph graph;
    private final Provenance provenance;
    private final List<String> ids;
    private final int dimensions;

    /** Takes over the rows, which nobody may change afterward. */
    AreaVectors(AreaGraph graph, float[] @Nullable [] rows, Evidence evidence, Provenance provenance) {
        this.graph = graph;
        this.rows = rows;
        this.evidence = evidence;
        this.provenance = provenance;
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

    /** The result of an embedder of the caller's own. Each area's evidence is its number of posts. */
    public static AreaVectors of(Corpus corpus, String method, Map<String, float[]> vectors) {
        double[] posts = corpus.ids().stream()
                .mapToDouble(id -> vectors.containsKey(id) ? corpus.postCount(id) : 0)
                .toArray();
        return new AreaVectors(
                corpus.graph(),
                copy(corpus.graph(), vectors),
                Evidence.of(corpus, posts, null),
                Provenance.of(method, corpus.fingerprint()));
    }

    /** Vectors whose columns rest on different data. Each area with a vector needs an amount for each cell. */
    public static AreaVectors of(
            Corpus corpus, String method, Map<String, float[]> vectors, Map<String, double[]> cellEvidence) {
        return new AreaVectors(
                corpus.graph(),
                copy(corpus.graph(), vectors),
                Evidence.byCell(corpus, vectors, cellEvidence),
                Provenance.of(method, corpus.fingerprint()));
    }

    public static AreaVectors load(Path file) {
        return VectorsFormat.read(file);
    }

    public void save(Path file) {
        VectorsFormat.write(this, file);
    }

    /** Writes a row for each area with a vector: its id, the columns v1, v2 and so on, and whether it is borrowed or thin. */
    public void exportCsv(Path file) {
        VectorFiles.writeCsv(this, file);
    }

    /** Reads a table with a column id and one for each dimension. The corpus gives the areas and their evidence. */
    public static AreaVectors readCsv(Path file, Corpus corpus) {
        return VectorFiles.readCsv(file, corpus);
    }

    /** Writes word2vec's text format, in which a space in an id becomes an underscore. For vectors.txt, vectors.evidence.csv says
     * which are borrowed or thin. */
    public void exportWord2vec(Path file) {
        VectorFiles.writeWord2vec(this, file);
    }

    public static AreaVectors readWord2vec(Path file, Corpus corpus) {
        return VectorFiles.readWord2vec(file, corpus);
    }

    /** Writes 1 - {@link #similarity} between all areas with posts, as the table that Gabmap takes as difference data. If the
     * vectors are smoothed, a comment on the first line says so. */
    public void exportDistances(Path file) {
        exportDistances(file, id -> id);
    }

    /** The same, under the names that the areas have on Gabmap's map. */
    public void exportDistances(Path file, UnaryOperator<String> nameOfId) {
        VectorFiles.writeDistances(this, file, nameOfId);
    }

    /** Other vectors on the same areas and evidence, as a smoother returns them. An area left out has none. */
    public AreaVectors with(Map<String, float[]> vectors) {
        return new AreaVectors(graph, copy(graph, vectors), evidence, provenance);
    }

    /** The same vectors, for an embedder that read only some of each area's posts. */
    public AreaVectors withEvidence(ToDoubleFunction<String> postsOfId) {
        return new AreaVectors(
                graph,
                rows,
                evidence.byAreaOnly(graph.ids().stream()
                        .mapToDouble(id -> has(id) ? postsOfId.applyAsDouble(id) : 0)
                        .toArray()),
                provenance);
    }

    /** The areas that have a vector, in the order of the boundary file. */
    public List<String> ids() {
        return ids;
    }

    /** All areas, with or without a vector. */
    public AreaGraph graph() {
        return graph;
    }

    public int dimensions() {
        return dimensions;
    }

    public boolean has(String id) {
        return rows[graph.indexOf(id)] != null;
    }

    /** Whether the area has a vector although it has no data of its own. */
    public boolean isBorrowed(String id) {
        return has(id) && evidence(id) == 0;
    }

    /** Whether the area has posts of its own, but under ten, or from only one or two authors. */
    public boolean isThin(String id) {
        return evidence(id) > 0 && (evidence(id) < Coverage.ENOUGH_POSTS || evidence.fewAuthors.get(graph.indexOf(id)));
    }

    /** A copy of an area's vector. An area without one is an error; ask {@link #has} first. */
    public float[] vector(String id) {
        return row(id).clone();
    }

    /** One row for each of {@link #ids()}. */
    public double[][] toArray() {
        return ids.stream()
                .map(this::row)
                .map(row -> IntStream.range(0, dimensions)
                        .mapToDouble(column -> row[column])
                        .toArray())
                .toArray(double[][]::new);
    }

    /** The number of the area's own posts behind its vector. */
    public double evidence(String id) {
        return evidence.ofArea(graph.indexOf(id));
    }

    /** The amount of data behind one cell: the area's posts, unless {@link #hasCellEvidence()}. */
    public double evidence(String id, int column) {
        return evidence.ofCell(graph.indexOf(id), Check.range("column", column, 0, dimensions - 1));
    }

    /** Whether the columns rest on different data. */
    public boolean hasCellEvidence() {
        return evidence.cells != null;
    }

    public Provenance provenance() {
        return provenance;
    }

    /** The cosine of two areas' vectors, after the mean of the areas with data is taken from both. */
    public double similarity(String id, String otherId) {
        return new CenteredCosine(this, row(id)).to(row(otherId));
    }

    /** Every area's {@link #similarity} to one, for a map. */
    public AreaValues similarityTo(String id) {
        CenteredCosine cosine = new CenteredCosine(this, row(id));
        return values("Similarity to " + id, other -> cosine.to(row(other)));
    }

    /** The {@link #evidence(String)} of each area with a vector. */
    public AreaValues posts() {
        return values("Posts", this::evidence);
    }

    /** A value for each area with a vector, with its posts as the evidence. */
    public AreaValues values(String name, ToDoubleFunction<String> valueOfId) {
        double[] values = graph.ids().stream()
                .mapToDouble(id -> has(id) ? valueOfId.applyAsDouble(id) : Double.NaN)
                .toArray();
        return new AreaValues(name, graph, values)
                .withProvenance(provenance)
                .withEvidence(evidence.areas, "post", Coverage.ENOUGH_POSTS)
                .withFewAuthors(id -> evidence.fewAuthors.get(graph.indexOf(id)))
                .asModeled();
    }

    /** The rows of {@link #toArray()}, centered as for {@link #similarity} and scaled to a length of one. A cell without data is zero. */
    public double[][] directions() {
        CenteredCosine cosine = new CenteredCosine(this, row(ids.get(0)));
        return ids.stream().map(id -> cosine.directionOf(row(id))).toArray(double[][]::new);
    }

    /** The areas with the highest {@link #similarity}. Borrowed vectors are left out, as mere echoes of others. */
    public Ranking mostSimilar(String id, int count) {
        CenteredCosine cosine = new CenteredCosine(this, row(id));
        return new Ranking(
                "Areas most similar to " + id + " (centered cosine)",
                ids.stream()
                        .filter(other -> !other.equals(id) && !isBorrowed(other))
                        .map(other -> new Ranking.Entry(other, cosine.to(row(other)))),
                Check.atLeast("count", count, 1),
                provenance.then("mostSimilar(" + id + ")"));
    }

    /**
     * The words that set an area apart. An area whose residents are under three, or wrote under 2,000 tokens, is pooled with its most
     * similar areas, up to five in all, and the result's title names them. Unless it has no text, only words that it used are listed.
     */
    public Ranking characteristicWords(String id, Corpus corpus, int count) {
        row(id);
        return new AreaWords(this, corpus).of(id, count);
    }

    /** The same for every area with a vector, far faster than one by one. */
    public Map<String, Ranking> characteristicWords(Corpus corpus, int count) {
        AreaWords words = new AreaWords(this, corpus);
        Ranking[] found = new Ranking[ids.size()];
        Workers.runAll(found.length, index -> found[index] = words.of(ids.get(index), count));
        Map<String, Ranking> byId = new LinkedHashMap<>();
        IntStream.range(0, found.length).forEach(index -> byId.put(ids.get(index), found[index]));
        return byId;
    }

    /** The numerical rank at float precision. Long retrofitting lowers it. */
    public int rank() {
        return MatrixRank.ofFloats(toCompleteArray());
    }

    public AreaVectors smooth(Smoother smoother) {
        AreaVectors smoothed = smoother.smooth(this, graph);
        if (!smoothed.graph.hasSameAreas(graph)) {
            throw new IllegalArgumentException("The smoother " + smoother.description() + " changed the areas");
        }
        return new AreaVectors(graph, smoothed.rows, evidence.smoothed(), provenance.then(smoother.description()));
    }

    public AreaVectors reduce(Reducer reducer) {
        double[][] reduced = reducer.reduce(toCompleteArray());
        if (reduced.length != ids.size()) {
            throw new IllegalArgumentException("The reducer " + reducer.description() + " returned "
                    + Text.count(reduced.length, "row") + " for " + Text.count(ids.size(), "area"));
        }
        float[] @Nullable [] shorter = new float[rows.length][];
        for (int index = 0; index < reduced.length; index++) {
            shorter[graph.indexOf(ids.get(index))] = toFloats(reduced[index]);
        }
        return new AreaVectors(
                graph, shorter, evidence.byAreaOnly(evidence.areas), provenance.then(reducer.description()));
    }

    /** Equal vectors have the same areas, evidence and bits, whatever their provenance. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AreaVectors vectors
                && graph.equals(vectors.graph)
                && evidence.equals(vectors.evidence)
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
                + Text.count(graph.size(), "area") + " (" + Text.whole(borrowed) + " borrowed)\n  " + provenance;
    }

    /** Refuses a corpus over other areas. */
    public void requireAreasOf(Corpus corpus) {
        if (!graph.hasSameAreas(corpus.graph())) {
            throw new IllegalArgumentException("The corpus is not over the areas of these vectors");
        }
    }

    /** A row at the precision of a vector. */
    public static float[] toFloats(double[] row) {
        float[] floats = new float[row.length];
        for (int column = 0; column < row.length; column++) {
            floats[column] = (float) row[column];
        }
        return floats;
    }

    AreaVectors describedAs(String method) {
        return new AreaVectors(
                graph,
                rows,
                evidence,
                new Provenance(method, provenance.libraryVersion(), provenance.kernel(), provenance.input()));
    }

    float[] row(String id) {
        float[] row = rows[graph.indexOf(id)];
        if (row == null) {
            throw new IllegalArgumentException(
                    "Area " + Text.quote(id) + " has no vector, because no data reached it. Ask has(id) first.");
        }
        return row;
    }

    /** Like {@link #toArray()}, but a cell without data is an error. */
    public double[][] toCompleteArray() {
        double[][] array = toArray();
        for (int index = 0; hasCellEvidence() && index < array.length; index++) {
            if (Arrays.stream(array[index]).anyMatch(Double::isNaN)) {
                throw new AreaEmbedException("Area " + Text.quote(ids.get(index))
                        + " has cells without data. Smooth the vectors first, which fills them.");
            }
        }
        return array;
    }

    private void validate(String id) {
        int area = graph.indexOf(id);
        float[] row = row(id);
        if (row.length != dimensions || !evidence.fits(area, dimensions)) {
            throw new IllegalArgumentException("Area " + Text.quote(id) + " has a vector of length " + row.length
                    + ", which does not fit the other vectors or its evidence");
        }
        for (int column = 0; column < dimensions; column++) {
            if (!Float.isFinite(row[column])
                    && !(Float.isNaN(row[column]) && hasCellEvidence() && evidence.ofCell(area, column) == 0)) {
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
