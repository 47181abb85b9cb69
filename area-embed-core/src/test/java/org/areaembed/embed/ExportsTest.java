package org.areaembed.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.areaembed.Fixtures;
import org.areaembed.corpus.Corpus;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.Moran;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportsTest {
    private static final AreaGraph AREAS = AreaGraph.of(
            List.of("01001", "Doña Ana", "=1+1", "empty"), Fixtures.chain(4).points());
    private static final Corpus CORPUS = Fixtures.place(
                    AREAS,
                    Posts.of(List.of(
                            Fixtures.post(0, "", "b b IT"), Fixtures.post(1, "", "b"), Fixtures.post(2, "", "c b"))))
            .collect();
    private static final AreaVectors VECTORS = AreaVectors.of(
            CORPUS,
            "test",
            Map.of("01001", new float[] {1.125f, 0}, "Doña Ana", new float[] {-1.125f, 1e-9f}, "=1+1", new float[] {0, 0
            }));

    @TempDir
    Path folder;

    @Property(tries = 40, seed = "5")
    void everyFormatGivesBackTheSameBits(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Supplier<float[]> row = () ->
                new float[] {random.nextFloat(), (float) (random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30))
                };
        AreaVectors vectors = VECTORS.with(Map.of("01001", row.get(), "Doña Ana", row.get(), "=1+1", row.get()));
        Path own = Files.createTempDirectory("vectors");
        Path file = own.resolve(random.nextBoolean() ? "v.txt.gz" : "v.txt");
        try {
            vectors.exportCsv(file);
            assertThat(AreaVectors.readCsv(file, CORPUS)).isEqualTo(vectors);
            vectors.exportWord2vec(file);
            assertThat(AreaVectors.readWord2vec(file, CORPUS)).isEqualTo(vectors);
            Path saved = own.resolve("v.vectors");
            vectors.save(saved);
            assertThat(AreaVectors.load(saved)).isEqualTo(vectors);

            Corpus corpus = Fixtures.corpus(
                    3,
                    Stream.generate(() -> Fixtures.post(
                                    random.nextInt(3),
                                    "author" + random.nextInt(4),
                                    "a "
                                            + new String(
                                                    random.ints(12, 0, 0x1f700).toArray(), 0, 12)))
                            .limit(20)
                            .toList());
            corpus.saveForMerging(saved);
            assertThat(Corpus.load(saved)).isEqualTo(corpus);
            Files.delete(saved);
        } finally {
            for (Path made : List.of(file, own.resolve("v.evidence.csv"), own)) {
                Files.delete(made);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "tr-TR", "ar-EG"})
    void filesAreTheSameInEveryLocale(String locale) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            VECTORS.exportCsv(folder.resolve("v.csv"));
            VECTORS.exportWord2vec(folder.resolve("v.txt"));
            VECTORS.exportDistances(folder.resolve("d.txt"), id -> id.replace("=", ""));
            CORPUS.exportMatrixMarket(folder.resolve("c.MTX"));
            assertThat(CORPUS.count("IT")).isOne();
        } finally {
            Locale.setDefault(before);
        }
        assertThat(Files.readAllLines(folder.resolve("v.csv")))
                .containsExactly(
                        "id,v1,v2,borrowed,thin",
                        "01001,1.125,0,FALSE,TRUE",
                        "Doña Ana,-1.125,1.0E-9,FALSE,TRUE",
                        "'=1+1,0,0,FALSE,TRUE");
        assertThat(Files.readAllLines(folder.resolve("v.txt")))
                .containsExactly("3 2", "01001 1.125 0.0", "Doña_Ana -1.125 1.0E-9", "=1+1 0.0 0.0");
        assertThat(Files.readAllLines(folder.resolve("d.txt")))
                .startsWith("\t01001\tDoña Ana\t1+1", "01001\t0.000000\t2.000000\t1.000000")
                .hasSize(4);
        assertThat(Files.readAllLines(folder.resolve("c.MTX"))).endsWith("4 1 3", "1 1 2", "2 1 1", "3 1 1");
        assertThat(Files.readAllLines(folder.resolve("c.words.csv"))).containsExactly("word,uses", "b,4");
        assertThat(Files.readAllLines(folder.resolve("c.areas.csv"))).startsWith("id,posts,tokens", "01001,1,3");
    }

    @Test
    void exportsSayWhatIsBorrowedThinOrSmoothed() throws IOException {
        List<Post> posts = new ArrayList<>();
        for (int post = 0; post < 12; post++) {
            posts.addAll(List.of(Fixtures.post(0, "many" + post, "a"), Fixtures.post(1, "pair" + post % 2, "a")));
        }
        AreaVectors own = AreaVectors.of(
                Fixtures.corpus(3, posts), "test", Map.of("0", new float[] {1, 0}, "1", new float[] {0, 1}));
        own.smooth(Retrofitting.create()).save(folder.resolve("saved"));
        AreaVectors smoothed = AreaVectors.load(folder.resolve("saved"));
        smoothed.exportCsv(folder.resolve("v.csv"));
        smoothed.exportWord2vec(folder.resolve("w.txt"));
        for (String name : List.of("v.csv", "w.evidence.csv")) {
            assertThat(Files.readAllLines(folder.resolve(name)))
                    .map(line -> line.replaceAll(",(v\\d|\\d\\.[^,]*)", ""))
                    .containsExactly("id,borrowed,thin", "0,FALSE,FALSE", "1,FALSE,TRUE", "2,TRUE,FALSE");
        }
        assertThat(smoothed.values("Posts", smoothed::evidence).thinMeans()).isEqualTo("under 10 posts or 3 authors");
        smoothed.exportDistances(folder.resolve("d.txt"));
        assertThat(folder.resolve("d.txt")).content().startsWith("# Smoothed");
        own.exportDistances(folder.resolve("d.txt"));
        assertThat(folder.resolve("d.txt")).content().doesNotContain("#");
        assertThatThrownBy(() -> Moran.create().test(smoothed.similarityTo("0")))
                .hasMessageContaining("smoothing");
    }

    @Test
    void refusesWhatWouldBeMisread() throws IOException {
        Path file = folder.resolve("v.txt");
        assertThatThrownBy(() -> VECTORS.exportDistances(file)).hasMessageContaining("=1+1");
        Files.writeString(file, "2 1\n01001 1\n");
        assertThatThrownBy(() -> AreaVectors.readWord2vec(file, CORPUS)).hasMessageContaining("cut short");
        assertThat(AreaVectors.readCsv(Files.writeString(file, "Unnamed: 0,v2,id,v1\n0,2,1001,1\n"), CORPUS)
                        .vector("01001"))
                .containsExactly(1, 2);
        Files.writeString(file, "id,v1\n1001,1\nstranger,2\n");
        assertThatThrownBy(() -> AreaVectors.readCsv(file, CORPUS)).hasMessageContaining("no area stranger");
    }
}
