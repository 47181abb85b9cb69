package org.areaembed.embed;

import java.util.LinkedHashMap;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.internal.math.Dense;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.settings.Computation;
import org.jspecify.annotations.Nullable;

/**
 * Makes vectors for all periods or groups in one space, in which an area that did not change stays where it is. An area's vector is
 * that of all the posts together, plus its departure in the period:
 *
 * <ol>
 *   <li>The rates of common words in the area are compared with its own average over the periods, and turned into a step among the
 *       vectors.
 *   <li>The steps are smoothed by kriging, and the median area's is taken out, so a change everywhere moves nothing.
 *   <li>An area takes its steps only if the longest is beyond what a model of chance gives in one area of a thousand.
 * </ol>
 *
 * <p>Only words whose use differs between places over the whole time can move an area. The same corpora give the same bits for any
 * number of threads. Immutable.
 *
 * <pre>{@code
 * PeriodVectors years = PeriodEmbedder.create().fit(areas.collect(posts, Periods.years()));
 * AreaMap.of(areas).colors(years.reduce(Pca.create().dimensions(3))).save(Path.of("years.png"));
 * }</pre>
 */
public final class PeriodEmbedder extends Computation<PeriodEmbedder> {
    private static final String TASK = "Placing periods";

    private Embedder embedder = SpatialLsa.create();

    private PeriodEmbedder() {}

    /** {@return the method in the space of {@link SpatialLsa}} */
    public static PeriodEmbedder create() {
        return new PeriodEmbedder();
    }

    /**
     * Sets what makes the space.
     *
     * @param embedder it gets the whole corpus, and must leave no cell empty; {@link SpatialLsa} by default
     * @return a copy with this setting
     */
    public PeriodEmbedder embedder(Embedder embedder) {
        return with(copy -> copy.embedder = embedder);
    }

    /**
     * Makes the vectors.
     *
     * @param corpora the periods or groups
     * @return vectors for each, of the same areas
     * @throws AreaEmbedException if the embedder fails, or the corpora have no {@linkplain Corpora#whole() whole}
     */
    public PeriodVectors fit(Corpora corpora) {
        return compute(() -> fit(corpora, embedder.fit(wholeOf(corpora))));
    }

    /**
     * Places the periods among vectors that you have already. The corpora may then be loaded ones.
     *
     * @param corpora the periods or groups
     * @param whole vectors of all their posts together
     * @return vectors for each, of the same areas
     * @throws IllegalArgumentException if the vectors are over other areas
     * @throws AreaEmbedException if they have empty cells, or a corpus has no counts by people
     */
    public PeriodVectors fit(Corpora corpora, AreaVectors whole) {
        if (!whole.graph().hasSameAreas(corpora.list().get(0).graph())) {
            throw new IllegalArgumentException(
                    "The vectors (" + whole.graph() + ") are not over the areas of the corpora ("
                            + corpora.list().get(0).graph() + "): their ids or their points differ.");
        }
        return compute(() -> {
            report(TASK, 0, 1);
            double[][] vectors = Check.complete(whole.ids(), whole.toArray());
            int[] areas = whole.ids().stream().mapToInt(whole.graph()::indexOf).toArray();
            PeriodCounts counts = new PeriodCounts(corpora.list());
            PeriodSteps steps = new PeriodSteps(counts, new WordPulls(counts, vectors, areas), whole.graph());
            Provenance made = whole.provenance();
            Provenance provenance = new Provenance(
                    "PeriodEmbedder(" + made.method() + ")",
                    made.libraryVersion(),
                    made.kernel(),
                    corpora.provenance().input());
            Map<String, AreaVectors> periods = new LinkedHashMap<>();
            for (String name : corpora.names()) {
                float[] @Nullable [] rows = new float[counts.areas][];
                for (int row = 0; row < areas.length; row++) {
                    double[] vector = vectors[row].clone();
                    steps.addTo(vector, periods.size(), areas[row]);
                    rows[areas[row]] = Dense.toFloats(vector);
                }
                Evidence evidence = Evidence.of(corpora.get(name), area -> rows[area] != null, null);
                periods.put(
                        name,
                        new AreaVectors(whole.graph(), rows, evidence.smoothed(), provenance.then("in(" + name + ")")));
            }
            report(TASK, 1, 1);
            return new PeriodVectors(whole, periods, provenance);
        });
    }

    @Override
    public String toString() {
        return "PeriodEmbedder(" + embedder.description() + ")";
    }

    private static Corpus wholeOf(Corpora corpora) {
        try {
            return corpora.whole();
        } catch (AreaEmbedException e) {
            throw new AreaEmbedException(
                    "The space is fitted to all the corpora merged, unless you give vectors of your own with fit(corpora, vectors). "
                            + e.getMessage(),
                    e);
        }
    }
}
