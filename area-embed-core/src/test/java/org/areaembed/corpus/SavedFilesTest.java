package org.areaembed.corpus;

import static org.areaembed.Fixtures.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.areaembed.AreaEmbedException;
import org.areaembed.Fixtures;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.VariantPreference;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Nmf;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedFilesTest {
    private static final List<Post> POSTS = List.of(
            post(0, "annabel", "IRMAK you all @bobby"),
            post(0, "bobby", "soda pop"),
            post(1, "bobby", "soda"),
            Post.of("lost"));
    private static final Tokenizer TURKISH =
            Tokenizer.social().language(Locale.forLanguageTag("tr")).phrases("you all");

    private final Corpus corpus =
            Fixtures.place(Fixtures.chain(3), Posts.of(POSTS)).collect(TURKISH).without("pop");
    private final AreaVectors vectors = AreaVectors.of(
            corpus,
            "test",
            Map.of("0", new float[] {1, 2}, "1", new float[] {3, Float.NaN}),
            Map.of("0", new double[] {1, 2}, "1", new double[] {5, 0}));

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("saved");
    }

    @Test
    void aLoadedCorpusAnswersAsBefore() {
        Corpus corpus = Fixtures.place(Fixtures.chain(3), Posts.of(byThreePeople(POSTS)))
                .collect(TURKISH)
                .without("pop");
        corpus.save(file());
        Corpus loaded = Corpus.load(file());
        assertThat(loaded).isEqualTo(corpus);
        assertThat(loaded.count("0", "IRMAK")).isEqualTo(3);
        assertThat(loaded.count("0", "You all")).isEqualTo(3);
        assertThat(loaded.report()).hasToString(corpus.report().toString());
        assertThat(loaded.fingerprint()).isEqualTo(corpus.fingerprint());
    }

    @Test
    void loadedVectorsAnswerAsBefore() {
        vectors.save(file());
        AreaVectors loaded = AreaVectors.load(file());
        assertThat(loaded).isEqualTo(vectors);
        assertThat(loaded.provenance()).isEqualTo(vectors.provenance());
        assertThat(loaded.evidence("1", 0)).isEqualTo(5);
        assertThat(loaded.has("2")).isFalse();
    }

    @Test
    void savingWithholdsRareWordsButKeepsTotalsAndTraining() {
        Corpus whole = Fixtures.twoDialects(6, area -> 40).without("w1", "w599");
        String rare = whole.vocabulary().stream()
                .filter(word -> whole.count(word) == 1)
                .findFirst()
                .orElseThrow();
        whole.save(file());
        Corpus loaded = Corpus.load(file());
        assertThat(loaded.vocabulary()).isEqualTo(whole.listableWords()).doesNotContain(rare);
        assertThat(whole.ids()).allMatch(id -> loaded.tokenCount(id) == whole.tokenCount(id));
        assertThat(loaded.rate("w2").toArray()).isEqualTo(whole.rate("w2").toArray());
        assertThat(loaded.fingerprint()).isEqualTo(whole.fingerprint());
        assertThat(loaded.count("w1")).isZero();
        assertThat(PvDbow.create().minCount(1).fit(loaded))
                .isEqualTo(PvDbow.create().minCount(1).fit(whole));
        VariantPreference withRareForm =
                VariantPreference.of(Variants.of("even3/odd3/" + rare)).maxMoranP(1);
        assertThat(withRareForm.fit(loaded)).isEqualTo(withRareForm.fit(whole));
        List<Runnable> questions = List.of(
                () -> loaded.count(rare),
                () -> loaded.count("0", rare),
                () -> loaded.counts(rare),
                () -> loaded.rate(rare),
                () -> loaded.authorCount("0", rare),
                () -> loaded.resampled(1).count(rare),
                () -> loaded.people().rate(rare));
        assertThat(questions)
                .allSatisfy(
                        question -> assertThatThrownBy(question::run).hasMessageContaining("Fewer than three people"));
        loaded.save(file());
        assertThat(Corpus.load(file())).isEqualTo(loaded);
    }

    @Test
    void theSpeakersOfAVersionOneCorpusArePeople() {
        Corpus old = Corpus.load(Fixtures.resource("/format-1/speakers.corpus"));
        assertThat(old.vocabulary()).containsExactly("eg", "jeg", "secret", "veit", "vet");
        assertThat(Nmf.create().components(2).fit(old).terms()).containsExactly("eg", "jeg", "veit", "vet");
    }

    @Test
    void removingOnePersonsWordDoesNotSaveIt() throws IOException {
        corpus.without("soda").save(file());
        assertThat(Files.readString(file(), StandardCharsets.ISO_8859_1)).doesNotContain("soda", "pop");
    }

    @Test
    void filesOfEveryFormatVersionStillOpen() {
        Corpus small = Corpus.load(Fixtures.resource("/format-1/small.corpus"));
        assertSameRawCounts(small.merge(corpus), corpus.merge(corpus));
        assertThat(AreaVectors.load(Fixtures.resource("/format-1/small.vectors")))
                .isEqualTo(vectors);
        assertThat(AreaVectors.load(Fixtures.resource("/format-1/small.vectors"))
                        .provenance()
                        .input())
                .isEqualTo(small.fingerprint());
        assertThat(Corpus.load(Fixtures.resource("/format-2/merging.corpus"))).isEqualTo(crowd(true));
        assertThat(Corpus.load(Fixtures.resource("/format-3/truncated.corpus"))
                        .report()
                        .toString())
                .contains("Layout: Twitter API v1.1.", "1 kept post is truncated");
        crowd(true).save(file());
        assertThat(Corpus.load(Fixtures.resource("/format-2/plain.corpus"))).isEqualTo(Corpus.load(file()));
        assertThat(Corpus.load(Fixtures.resource("/format-3/merging.corpus"))).isEqualTo(crowd(true));
        assertThat(Corpus.load(Fixtures.resource("/format-3/plain.corpus"))).isEqualTo(Corpus.load(file()));
        assertThat(AreaVectors.load(Fixtures.resource("/format-2/small.vectors")))
                .isEqualTo(vectors);
    }

    @ParameterizedTest
    @CsvSource({"plain, true, false", "merging, true, true", "unsigned, false, true"})
    void aCorpusOfVersionOneIsWholeAndSaysHowToCountPeople(String name, boolean isSigned, boolean merges) {
        Corpus old = Corpus.load(Fixtures.resource("/format-1/" + name + ".corpus"));
        Corpus again = crowd(isSigned);
        assertSameRawCounts(old, again);
        assertThat(old.listableWords()).contains("w1").isSubsetOf(again.listableWords());
        assertThat(PvDbow.create().fit(old).ids()).hasSize(3);
        assertThat(old.report().toString()).contains("60 rows read", "count the posts again");
        assertThatThrownBy(() -> GetisOrd.create().test(old.rate("w1"))).hasMessageContaining("areas.collect(posts)");
        assertThatThrownBy(() -> old.characteristicWords("0", 3)).hasMessageContaining("areas.collect(posts)");
        if (merges) {
            old.saveForMerging(file());
            assertSameRawCounts(Corpus.load(file()).merge(again), again.merge(again));
            assertThat(old.merge(again).countsPeople()).isFalse();
        } else {
            assertThatThrownBy(() -> old.merge(again)).hasMessageContaining("saveForMerging");
        }
    }

    /** The posts behind the files of both versions. */
    private static Corpus crowd(boolean isSigned) {
        return Fixtures.corpus(
                3,
                IntStream.range(0, 60)
                        .mapToObj(post -> post(
                                post % 3,
                                isSigned && post % 10 > 0 ? "a" + post % 7 : "",
                                "w1 w" + post % 4 + " x" + post % 11 + " y" + post / 2))
                        .toList());
    }

    private static void assertSameRawCounts(Corpus actual, Corpus expected) {
        assertThat(actual.vocabulary()).isEqualTo(expected.vocabulary());
        assertThat(actual.counts.rows())
                .usingRecursiveComparison()
                .ignoringFields("weights", "weightedTokens")
                .isEqualTo(expected.counts.rows());
    }

    private static List<Post> byThreePeople(List<Post> posts) {
        return Stream.of("1", "2", "3")
                .flatMap(copy ->
                        posts.stream().map(post -> post.by(post.author().orElse("") + copy)))
                .toList();
    }

    @Test
    void onlyAFileSavedForMergingTracesAuthors() throws IOException {
        String hash =
                new String(ByteBuffer.allocate(8).putLong(Hashes.of("bobby")).array(), StandardCharsets.ISO_8859_1);
        corpus.save(file());
        assertThat(Files.readString(file(), StandardCharsets.ISO_8859_1)).doesNotContain("annabel", "bobby", hash);
        assertThatThrownBy(() -> Corpus.load(file()).merge(corpus)).hasMessageContaining("saveForMerging");
        corpus.saveForMerging(file());
        assertThat(Files.readString(file(), StandardCharsets.ISO_8859_1))
                .contains(hash)
                .doesNotContain("bobby");
        assertThat(Corpus.load(file()).merge(corpus)).isEqualTo(corpus.merge(corpus));
    }

    @Test
    void aUsersTokenizerIsGivenAgainOnLoading() {
        Tokenizer shouting = text -> List.of(text.toUpperCase(Locale.ROOT).split(" "));
        Fixtures.place(Fixtures.chain(3), Posts.of(POSTS)).collect(shouting).saveForMerging(file());
        assertThat(Corpus.load(file()).count("SODA")).isEqualTo(2);
        assertThatThrownBy(() -> Corpus.load(file()).count("soda"))
                .hasMessageContaining("Corpus.load(file, tokenizer)");
        assertThat(Corpus.load(file(), shouting).count("soda")).isEqualTo(2);
        assertThatThrownBy(() -> Corpus.load(file(), TURKISH)).hasMessageContaining("was counted with");
    }

    @Test
    void halvesOfEmojiSurviveSaving() {
        Corpus halves = Fixtures.place(Fixtures.chain(1), Posts.of(List.of(post(0, "", "z😂"))))
                .collect(text ->
                        text.chars().mapToObj(c -> String.valueOf((char) c)).toList());
        halves.saveForMerging(file());
        assertThat(Corpus.load(file())).isEqualTo(halves);
    }

    @Test
    void everyFlippedByteAndEveryCutIsReported() throws IOException {
        corpus.save(file());
        byte[] whole = Files.readAllBytes(file());
        for (int position = 0; position < whole.length; position++) {
            byte[] flipped = whole.clone();
            flipped[position] ^= 0x10;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, position))) {
                Files.write(file(), damaged);
                assertThatThrownBy(() -> Corpus.load(file()))
                        .isInstanceOf(AreaEmbedException.class)
                        .hasMessageContaining("damaged");
            }
        }
    }

    @Tag("slow")
    @Test
    void nonsenseUnderARightChecksumGivesAResultOrAClearError() throws IOException {
        crowd(true).save(file());
        assertThat(refusalsOfForgeries(Corpus::load)).anyMatch(message -> message.contains("weights"));
        Files.copy(Fixtures.resource("/format-1/small.corpus"), file(), StandardCopyOption.REPLACE_EXISTING);
        assertThat(refusalsOfForgeries(Corpus::load)).anyMatch(message -> message.contains("authors do not fit"));
        corpus.saveForMerging(file());
        assertThat(refusalsOfForgeries(Corpus::load)).anyMatch(message -> message.contains("newer area-embed"));
        vectors.save(file());
        assertThat(refusalsOfForgeries(AreaVectors::load)).anyMatch(message -> message.contains("runs past its end"));
    }

    private List<String> refusalsOfForgeries(Consumer<Path> load) throws IOException {
        byte[] whole = Files.readAllBytes(file());
        List<String> refusals = new ArrayList<>();
        for (int position = 0; position < whole.length - 4; position++) {
            byte[] forged = whole.clone();
            forged[position] ^= (byte) (position % 2 == 0 ? 0x7f : 0x81);
            CRC32C checksum = new CRC32C();
            checksum.update(forged, 0, forged.length - 4);
            ByteBuffer.wrap(forged).putInt(forged.length - 4, (int) checksum.getValue());
            Files.write(file(), forged);
            try {
                load.accept(file());
            } catch (AreaEmbedException e) {
                refusals.add(e.getMessage());
            }
        }
        return refusals;
    }

    @Test
    void namesAMissingFileAndOneOfTheOtherKind() {
        assertThatThrownBy(() -> Corpus.load(file())).hasMessageContaining("no such file");
        assertThatThrownBy(() -> corpus.save(folder.resolve("none/saved")))
                .hasMessageContaining("folder does not exist");
        corpus.save(file());
        assertThatThrownBy(() -> AreaVectors.load(file())).hasMessageContaining("holds a saved corpus");
    }

    @Test
    void aFailedSaveLeavesTheEarlierFileWholeAndNoLitter() {
        corpus.saveForMerging(file());
        assertThatThrownBy(() -> OutputFile.replace(file(), FileType.SAVED, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> vectors.save(file())).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(Corpus.load(file())).isEqualTo(corpus);
        assertThat(folder.toFile().list()).containsExactly("saved");
    }
}
