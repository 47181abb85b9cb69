package org.areaembed.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.result.Table;
import org.areaembed.smooth.Retrofitting;
import org.junit.jupiter.api.Test;

class AreaVectorsTest {
    private final Corpus corpus = Fixtures.corpusWithPosts(1, 2, 3, 4, 0, 0);
    private final AreaVectors vectors = AreaVectors.of(
            corpus,
            "mine",
            Map.of(
                    "0",
                    new float[] {102, 100},
                    "1",
                    new float[] {101, 101},
                    "2",
                    new float[] {98, 100},
                    "3",
                    new float[] {99, 99},
                    "4",
                    new float[] {102, 100}));

    @Test
    void ranksByCenteredCosineAndSkipsBorrowedVectors() {
        Ranking similar = vectors.mostSimilar("0", 9);
        assertThat(similar.names()).containsExactly("1", "3", "2");
        assertThat(similar.stream().mapToDouble(Ranking.Entry::score).toArray())
                .containsExactly(new double[] {Math.sqrt(0.5), -Math.sqrt(0.5), -1}, within(1e-12));
    }

    @Test
    void listsThinAreasLastHoweverSimilarAndShowsTheEvidence() {
        AreaVectors mixed = AreaVectors.of(
                Fixtures.corpusWithPosts(30, 1, 20, 40, 2),
                "mine",
                Map.of(
                        "0",
                        new float[] {2, 0},
                        "1",
                        new float[] {2, 0},
                        "2",
                        new float[] {1, 1},
                        "3",
                        new float[] {-4, 0},
                        "4",
                        new float[] {-1, -1}));
        assertThat(mixed.mostSimilar("0", 2).names()).containsExactly("2", "3");
        Table all = mixed.mostSimilar("0", 9).toTable();
        assertThat(all.texts("name")).containsExactly("2", "3", "1", "4");
        assertThat(all.numbers("posts")).containsExactly(20, 40, 1, 2);
        assertThat(all.texts("thin")).containsExactly("FALSE", "FALSE", "TRUE", "TRUE");
        assertThat(mixed.mostSimilar("1", 1).title()).contains("its own data is thin");
    }

    @Test
    void tellsOwnBorrowedAndMissingApart() {
        assertThat(vectors.ids()).containsExactly("0", "1", "2", "3", "4");
        assertThat(vectors.evidence("3")).isEqualTo(4);
        assertThat(vectors.ids()).filteredOn(vectors::isBorrowed).containsExactly("4");
        assertThatThrownBy(() -> vectors.vector("5")).hasMessageContaining("no data reached it");
        assertThatThrownBy(() -> vectors.has("55")).hasMessageContaining("The nearest: \"5\"");
    }

    @Test
    void cannotBeChangedFromOutside() {
        vectors.vector("0")[0] = 0;
        vectors.toArray()[0][0] = 0;
        assertThat(vectors.vector("0")).containsExactly(102, 100);
    }

    @Test
    void aUsersOwnStepsCompose() {
        Embedder mine = ignored -> vectors;
        AreaVectors result = mine.then((given, graph) -> given.with(Map.of("1", given.vector("2"))))
                .then(rows -> new double[][] {{rows[0][0] - rows[0][1]}})
                .fit(corpus);
        assertThat(result.ids()).containsExactly("1");
        assertThat(result.vector("1")).containsExactly(-2);
        assertThat(result.provenance().method()).isEqualTo("mine.then(custom).then(custom)");
    }

    @Test
    void refusesRaggedOrNonFiniteVectors() {
        assertThatThrownBy(() -> vectors.with(Map.of("0", new float[1], "1", new float[2])))
                .hasMessageContaining("length 2");
        assertThatThrownBy(() -> vectors.with(Map.of("0", new float[] {Float.NaN})))
                .hasMessageContaining("NaN in column 0");
        assertThatThrownBy(() -> vectors.reduce(rows -> new double[1][1])).hasMessageContaining("1 row for 5 areas");
    }

    @Test
    void theTableOfAModelHoldsItsWordVectors() {
        PvDbowModel model = PvDbow.create().dimensions(2).fitModel(Fixtures.twoDialects(10, area -> 30));
        assertThat(model.toTable().columnNames()).containsExactly("word", "v1", "v2");
        assertThat(model.toTable().texts("word")).isEqualTo(model.words());
        assertThat((float) model.toTable().numbers("v2")[1])
                .isEqualTo(model.wordVector(model.words().get(1))[1]);
    }

    @Test
    void longRetrofittingLowersTheRank() {
        Corpus text = Fixtures.twoDialects(40, area -> 30);
        AreaVectors plain = PvDbow.create().dimensions(30).fit(text);
        assertThat(plain.rank()).isEqualTo(30);
        assertThat(plain.smooth(Retrofitting.create().iterations(200)).rank()).isLessThan(10);
    }
}
