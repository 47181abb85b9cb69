package org.areaembed.bert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.areaembed.AreaEmbedException;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BertlefTest {
    private static final Areas AREAS = Areas.grid(new GeoPoint(0, 0), new GeoPoint(0.4, 4), 100);
    private static final List<String> IDS = AREAS.ids();

    @TempDir
    Path folder;

    private final PlacedPosts placed = AREAS.place(posts("secret"));
    private final Corpus corpus = placed.collect();
    private BertCheckpoint checkpoint;
    private Bertlef bertlef;

    /** The first two areas say "pop" and the next two "soda". The rest have no posts. */
    private static Posts posts(String ownWordOfTheFirst) {
        return Posts.of(IntStream.range(0, 160)
                .mapToObj(post -> Post.of((post % 4 < 2 ? "the wee pop " : "the little soda ")
                                + "days ".repeat(post % 7 * 2)
                                + (post % 4 == 0 ? ownWordOfTheFirst : ""))
                        .inArea(IDS.get(post % 4)))
                .toList());
    }

    @BeforeEach
    void writeCheckpoint() throws IOException {
        checkpoint = BertCheckpoint.read(TinyCheckpoint.write(folder));
        bertlef = Bertlef.of(checkpoint, placed)
                .batchSize(8)
                .areaLearningRate(0.02)
                .learningRate(0.002);
    }

    @Test
    void areasThatWriteAlikeGetLikeVectorsWithOrWithoutTheEncoderLearning() {
        for (Bertlef method : List.of(bertlef, bertlef.frozen().epochs(5))) {
            BertlefFit result = method.train(corpus.without("secret"));
            assertThat(result.vectors().ids()).isEqualTo(IDS.subList(0, 4));
            assertThat(result.vectors().mostSimilar(IDS.get(0), 1).get(0).name())
                    .isEqualTo(IDS.get(1));
            assertThat(result.vectors().mostSimilar(IDS.get(2), 1).get(0).name())
                    .isEqualTo(IDS.get(3));
            assertThat(method.fit(corpus.without("secret"))).isEqualTo(result.vectors());
        }
        assertThat(bertlef.frozen().learningRate(0.5).fit(corpus).toArray())
                .isDeepEqualTo(bertlef.frozen().fit(corpus).toArray());
        assertThat(bertlef.seed(2).fit(corpus).toArray())
                .isNotEqualTo(bertlef.fit(corpus).toArray());
    }

    @Test
    void aRemovedWordLeavesNoTrace() {
        PlacedPosts never = AREAS.place(posts(""));
        double[][] blind = Bertlef.of(checkpoint, never).fit(never.collect()).toArray();
        PlacedPosts disguised = AREAS.place(posts("secret #secret secret's top-secret sécret"));
        assertThat(Bertlef.of(checkpoint, disguised)
                        .fit(disguised.collect().without("Secret"))
                        .toArray())
                .isDeepEqualTo(blind);
        assertThat(Bertlef.of(checkpoint, placed).fit(corpus).toArray()).isNotEqualTo(blind);
    }

    @Test
    void itComposesLikeAnyEmbedder() {
        AreaVectors plain = bertlef.fit(corpus);
        assertThat(bertlef.alternating((vectors, graph) -> vectors).fit(corpus).toArray())
                .isDeepEqualTo(plain.toArray());
        assertThat(bertlef.then(Retrofitting.create()).fit(corpus).toArray())
                .isDeepEqualTo(plain.smooth(Retrofitting.create()).toArray());
        assertThat(bertlef.alternating(Retrofitting.create()).fit(corpus).vector(IDS.get(0)))
                .isNotEqualTo(
                        plain.smooth(Retrofitting.create().betweenEpochs()).vector(IDS.get(0)));
    }

    @Test
    void theCapBoundsTheWorkAndTheEvidence() {
        List<Long> totals = new ArrayList<>();
        AreaVectors vectors = bertlef.postsPerArea(6)
                .epochs(2)
                .progress((task, done, total) -> {
                    if (task.equals("BERTLEF")) {
                        totals.add(total);
                    }
                })
                .fit(corpus);
        assertThat(totals).hasSize(7).containsOnly(6L);
        assertThat(vectors.evidence(IDS.get(0))).isEqualTo(6);
    }

    @Test
    void itStopsWhenInterrupted() {
        assertThatThrownBy(() -> bertlef.progress(
                                (task, done, total) -> Thread.currentThread().interrupt())
                        .fit(corpus))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aCorpusOfOtherTextIsRefused() {
        assertThatThrownBy(() -> bertlef.fit(corpus.resampled(1))).hasMessageContaining("not counted from these posts");
        assertThatThrownBy(() -> bertlef.fit(AREAS.collect(posts("other"))))
                .hasMessageContaining("not counted from these posts");
        assertThatThrownBy(() -> bertlef.fit(placed.collect(Tokenizer.words().characterNgrams(3))))
                .hasMessageContaining("whole words");
        assertThatThrownBy(() -> bertlef.epochs(6)).hasMessageContaining("from 1 to 5");
    }

    @Test
    void aCheckpointThatCannotBeUsedIsExplained() throws IOException {
        Path config = folder.resolve("config.json");
        Path weights = folder.resolve("model.safetensors");
        String original = Files.readString(config);
        Map.of("{\"model_type\": \"roberta\",", "only \"bert\"", "{\"hidden_act\": \"relu\",", "only \"gelu\"")
                .forEach((start, message) -> assertRefused(config, original.replace("{", start), message));
        assertRefused(config, original.replace("16", "32"), "config.json asks for [-1, 32]");
        assertRefused(config, original.replace("layers\": 1", "layers\": 2"), "lacks encoder.layer.1");
        Files.write(weights, Arrays.copyOf(Files.readAllBytes(weights), (int) Files.size(weights) - 5));
        assertRefused(config, original, "cut short");
        assertRefused(weights, "version https://git-lfs.example/spec/v1", "Git LFS");
        assertThatThrownBy(() -> BertCheckpoint.read(Path.of("bert-base-uncased")))
                .hasMessageContaining("not fetched");
        assertThatThrownBy(() -> MiniLm.unpack(folder)).hasMessageContaining("holds other files");
    }

    /** The loader stops at DJL's first class, so nothing of DJL runs while the properties are away. */
    @Test
    void djlIsSetOfflineBeforeItsFirstClassLoads() throws Exception {
        List<String> seen = new ArrayList<>();
        URL classes = Bertlef.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes}, getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("ai.djl")) {
                    seen.add(System.getProperty("ai.djl.offline") + " " + System.getProperty("OPT_OUT_TRACKING"));
                    throw new ClassNotFoundException(name);
                }
                Class<?> known = findLoadedClass(name);
                return known != null
                        ? known
                        : name.startsWith("org.areaembed.bert") ? findClass(name) : super.loadClass(name, resolve);
            }
        }) {
            List.of("ai.djl.offline", "OPT_OUT_TRACKING").forEach(System::clearProperty);
            Class<?> type = Class.forName(Bertlef.class.getName(), true, loader);
            Class<?> checkpoints = Class.forName(BertCheckpoint.class.getName(), true, loader);
            Object own = checkpoints.getMethod("read", Path.class).invoke(null, folder);
            Embedder isolated = (Embedder)
                    type.getMethod("of", checkpoints, PlacedPosts.class).invoke(null, own, placed);
            assertThatThrownBy(() -> isolated.fit(corpus)).isInstanceOf(NoClassDefFoundError.class);
            assertThat(seen).containsOnly("true true");
        } finally {
            Offline.ensure();
        }
    }

    private void assertRefused(Path file, String content, String message) {
        assertThatThrownBy(() ->
                        BertCheckpoint.read(Files.writeString(file, content).getParent()))
                .isInstanceOf(AreaEmbedException.class)
                .hasMessageContaining(message);
    }
}
