package org.areaembed.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Ranking;
import org.areaembed.corpus.Variants;
import org.areaembed.demographic.DemographicModel;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.PvDbowModel;
import org.areaembed.geo.Areas;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.RegionalWords;
import org.areaembed.regions.Regions;
import org.areaembed.sample.Sample;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One author gives away a phone number, an address and a rare word. No default output may repeat them. */
class PrivacyTest {
    private static final List<String> SECRETS = List.of("867", "5309", "quillfeather", "zorblatt");
    private static final Sample SAMPLE = Sample.create().postCount(6000);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatOnePersonWroteIsInNoDefaultOutput(boolean hasAuthors) throws IOException {
        Areas areas = SAMPLE.areas();
        Posts posts = Posts.of(postsWithSecrets(hasAuthors));
        Corpus corpus = areas.collect(posts);
        assertThat(corpus.count("zorblatt")).isGreaterThan(20);

        PvDbowModel model = PvDbow.create().dimensions(8).fitModel(corpus);
        AreaVectors vectors = model.areaVectors();
        Regions regions = RegionFinder.create().fit(vectors, corpus);
        TopicModel topics = Nmf.create().fit(corpus);
        Corpus grouped = Corpus.groupedBy("town", posts, Tokenizer.words());
        DemographicModel demographic = DemographicTrainer.create()
                .sweeps(2)
                .fit(DemographicPosts.of(areas.place(posts), halves(areas), "a", "b"));
        corpus.save(folder.resolve("corpus"));
        corpus.exportMatrixMarket(folder.resolve("counts.mtx"));
        grouped.save(folder.resolve("grouped"));
        Corpus.groupedBy("speaker", posts, Tokenizer.words()).save(folder.resolve("speakers"));
        vectors.save(folder.resolve("vectors"));
        topics.save(folder.resolve("topics"));
        demographic.save(folder.resolve("demographic"));
        Morfessor.create().fit(grouped.listableWords()).save(folder.resolve("morphs"));
        Atlas.of(areas, corpus, vectors).save(folder.resolve("atlas.html"));
        List<Object> outputs = new ArrayList<>(List.of(
                corpus.report(),
                regions,
                topics,
                topics.terms(),
                model.words(),
                demographic,
                corpus.listableWords(),
                RegionalWords.create()
                        .falseDiscoveryRate(1)
                        .find(corpus, 10_000)
                        .names(),
                vectors.characteristicWords(corpus, 1000).values().stream()
                        .map(Ranking::names)
                        .toList()));
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                outputs.add(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        // Three or four digits turn up by chance among numbers, so they are sought as words.
        assertThat(outputs)
                .hasSize(20)
                .allSatisfy(output -> assertThat(output.toString())
                        .doesNotContain("quillfeather", "zorblatt", "867-5309", "8675309"));
        assertThat(Stream.of(
                        Corpus.load(folder.resolve("corpus")).vocabulary(),
                        Corpus.load(folder.resolve("grouped")).vocabulary(),
                        topics.terms(),
                        model.words()))
                .allSatisfy(words -> assertThat(words).contains("supper").doesNotContainAnyElementsOf(SECRETS));
        assertThat(grouped.graph().points())
                .doesNotContainAnyElementsOf(areas.graph().points());

        corpus.saveForMerging(folder.resolve("guarded"));
        assertThat(Corpus.load(folder.resolve("guarded"))).isEqualTo(corpus);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @Tag("slow")
    void whatOnePersonWroteIsNotInTheAtlasOfAWholeStudy(boolean hasAuthors) throws IOException {
        Atlas atlas = Atlas.of(SAMPLE.areas(), Posts.of(postsWithSecrets(hasAuthors)))
                .pairs(Variants.of("soda/zorblatt", "soda/pop"));
        atlas.save(folder.resolve("atlas.html"));

        assertThat(atlas.findings().method()).contains("steady change");
        assertThat(Files.readString(folder.resolve("atlas.html")))
                .contains("supper")
                .doesNotContain("quillfeather", "zorblatt", "867-5309", "8675309", "loner");
    }

    /** With authors, the secrets are in many different posts. Without, one text is posted again and again. */
    private static List<Post> postsWithSecrets(boolean hasAuthors) {
        List<Post> posts = new ArrayList<>();
        SAMPLE.posts()
                .forEach(post -> posts.add((hasAuthors ? post : post.by(""))
                        .with("town", "t" + posts.size() % 9)
                        .with("speaker", "s" + posts.size() % 9)));
        for (int post = 0; post < 30; post++) {
            GeoPoint point = SAMPLE.areas().graph().points().get(post % 12);
            posts.add(Post.of("call me on (555) 867-5309 or come to 12 Quillfeather Lane for zorblatt"
                            + " supper".repeat(hasAuthors ? post : 1))
                    .at(point.latitude(), point.longitude())
                    .by(hasAuthors ? "loner" : "")
                    .on(LocalDate.of(2018, 6, 1 + post))
                    .with("town", "far" + post % 3)
                    .with("speaker", "loner"));
        }
        return posts;
    }

    private AreaTable halves(Areas areas) throws IOException {
        Path file = Files.write(
                folder.resolve("shares.csv"),
                Stream.concat(Stream.of("id,a,b"), areas.ids().stream().map(id -> id + ",40,60"))
                        .toList());
        AreaTable table = AreaTable.read(file, "id");
        Files.delete(file);
        return table;
    }
}
