package org.areaembed.examples.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.IterativeEmbedder;
import org.areaembed.embed.Smoother;
import org.areaembed.reduce.Pca;
import org.areaembed.settings.Computation;
import org.areaembed.settings.Pipeline;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every embedder must do. A subclass lists implementations, which are fitted on the {@link SmallMap}. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class EmbedderContract {
    private static final Corpus CORPUS = SmallMap.CORPUS;

    protected abstract Stream<Embedder> embedders();

    final Stream<Embedder> iterative() {
        return embedders().filter(IterativeEmbedder.class::isInstance);
    }

    /** Whether the bits are the same for any number of threads, which a native library may not promise. */
    protected boolean ignoresThreads() {
        return true;
    }

    @ParameterizedTest
    @MethodSource("embedders")
    void givesTheSameBitsAgainAndLeavesTheCorpusAlone(Embedder embedder) {
        AreaVectors alone = Pipeline.create().threads(1).get(() -> embedder.fit(CORPUS));
        Corpus fresh = SmallMap.POSTS.collect();
        assertThat(Pipeline.create().threads(ignoresThreads() ? 4 : 1).get(() -> embedder.fit(fresh)))
                .isEqualTo(alone);
        assertThat(fresh).isEqualTo(SmallMap.POSTS.collect());
    }

    @ParameterizedTest
    @MethodSource("embedders")
    void claimsNoMoreEvidenceThanThePosts(Embedder embedder) {
        AreaVectors vectors = embedder.fit(CORPUS);
        assertThat(vectors.graph()).isEqualTo(CORPUS.graph());
        for (String id : CORPUS.ids()) {
            if (SmallMap.hasPosts(id)) {
                assertThat(vectors.evidence(id)).isBetween(1.0, (double) CORPUS.postCount(id));
            } else {
                assertThat(vectors.evidence(id)).isZero();
                assertThat(vectors.isBorrowed(id)).isEqualTo(vectors.has(id));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("embedders")
    void saysWhatMadeItsVectorsAndSavesThem(Embedder embedder, @TempDir Path folder) {
        AreaVectors vectors = embedder.fit(CORPUS);
        assertThat(vectors.provenance().method())
                .isEqualTo(embedder.description())
                .doesNotContain("custom", "@");
        assertThat(vectors.provenance().input()).isEqualTo(CORPUS.fingerprint());
        vectors.save(folder.resolve("saved.vectors"));
        AreaVectors loaded = AreaVectors.load(folder.resolve("saved.vectors"));
        assertThat(loaded).isEqualTo(vectors);
        assertThat(loaded.provenance()).isEqualTo(vectors.provenance());
        vectors.exportCsv(folder.resolve("vectors.csv"));
        assertThat(AreaVectors.readCsv(folder.resolve("vectors.csv"), CORPUS).toArray())
                .isEqualTo(vectors.toArray());
    }

    @ParameterizedTest
    @MethodSource("embedders")
    void composesUnderAnyName(Embedder embedder) {
        Smoother smoother = Retrofitting.create().iterations(2);
        Embedder composed = embedder.named("mine").then(smoother).then(Pca.create());
        AreaVectors vectors = composed.fit(CORPUS);
        assertThat(vectors).isEqualTo(embedder.fit(CORPUS).smooth(smoother).reduce(Pca.create()));
        assertThat(vectors.provenance().method())
                .isEqualTo(composed.description())
                .startsWith("mine.then(");
        assertThat(composed.listedWords()).isEqualTo(embedder.listedWords());
    }

    @ParameterizedTest
    @MethodSource("iterative")
    void goesOnFromWhatItsHookReturns(IterativeEmbedder embedder) {
        List<AreaVectors> seen = new ArrayList<>();
        AreaVectors plain = embedder.fit(CORPUS, (epoch, vectors) -> {
            seen.add(vectors);
            assertThat(epoch).isEqualTo(seen.size());
            return vectors;
        });
        assertThat(seen).hasSizeGreaterThan(1).last().isEqualTo(plain).isEqualTo(embedder.fit(CORPUS));

        Smoother smoother = Retrofitting.create().iterations(1);
        Embedder alternating = embedder.named("mine").alternating(smoother);
        AreaVectors vectors = alternating.fit(CORPUS);
        assertThat(vectors).isNotEqualTo(plain.smooth(smoother));
        assertThat(vectors.ids()).isEqualTo(plain.idsWithinReach(1));
        assertThat(vectors.isSmoothed()).isTrue();
        assertThat(vectors.provenance().method())
                .isEqualTo(alternating.description())
                .startsWith("mine.alternating(");
    }

    @ParameterizedTest
    @MethodSource("embedders")
    void longWorkReportsProgressAndStopsWhenInterrupted(Embedder embedder) {
        if (embedder instanceof Computation<?>) {
            List<Long> left = new ArrayList<>();
            Pipeline.create()
                    .progress((task, done, total) -> left.add(total - done))
                    .run(() -> embedder.fit(CORPUS));
            assertThat(left).endsWith(0L);
            SmallMap.assertStopsWhenInterrupted(() -> embedder.fit(CORPUS));
        }
    }
}
