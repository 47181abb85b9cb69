package org.areaembed.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.result.Table;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordUsageTest {
    private static final List<String> TARGETS = List.of("party", "bank", "table", "river", "window", "garden");
    private static final List<List<String>> SENSES =
            List.of(List.of("cake", "dance", "music", "balloon"), List.of("vote", "senate", "ballot", "candidate"));
    private static final WordClasses THEMES =
            WordClasses.of("themes", Map.of("fun", List.of("cake", "danc*"), "state", List.of("vot*", "senate")));
    private static final WordUsage USAGE = WordUsage.of(Posts.of(planted(1)))
            .by("side")
            .lemmatizer(Lemmatizer.english())
            .wordClasses(THEMES)
            .topics(3);
    private static final UsageResult RESULT = USAGE.words(TARGETS).run();

    @TempDir
    Path folder;

    /** Only "party" and "bank" depend on the side. Each author has pet words, which would give away a side if authors crossed folds. */
    private static List<Post> planted(long seed) {
        Random random = new Random(seed);
        List<Post> posts = new ArrayList<>();
        for (int author = 0; author < 70; author++) {
            int side = author < 30 ? 0 : 1;
            for (int post = 0; post < 18; post++) {
                String target = TARGETS.get(post % TARGETS.size());
                int sense = TARGETS.indexOf(target) < 2 && random.nextDouble() < 0.8 ? side : random.nextInt(2);
                List<String> words = new ArrayList<>(List.of(target, "the", "own" + author, "own" + author));
                random.ints(4, 0, 4).forEach(word -> words.add(SENSES.get(sense).get(word)));
                random.ints(5, 0, 30).forEach(word -> words.add("filler" + word));
                Collections.shuffle(words, random);
                posts.add(Post.of(String.join(" ", words))
                        .by("author" + author)
                        .with("side", side == 0 ? "left" : "right"));
            }
        }
        return posts;
    }

    @Test
    void theWordsWhoseUseDiffersRankFirstAndAloneAreReported() {
        assertThat(RESULT.scoredWords().subList(0, 2)).containsExactlyInAnyOrder("party", "bank");
        assertThat(RESULT.differingWords()).containsExactlyInAnyOrder("party", "bank");
        assertThat(RESULT.accuracy("Parties")).isCloseTo(0.9, within(0.06));
        assertThat(RESULT.toTable().numbers("examples")).containsOnly(180);
        assertThat(RESULT.toTable().numbers("baseline")).containsOnly(0.5);
        assertThat(RESULT.scoredWords().stream().skip(2).map(RESULT::accuracyInterval))
                .allMatch(accuracy -> accuracy.low() < 0.5 && accuracy.high() > 0.5);
        UsageTable confusion = RESULT.confusion("party");
        assertThat((confusion.get("left", "left") + 1 - confusion.get("right", "left")) / 2)
                .isCloseTo(RESULT.accuracy("party"), within(1e-12));
    }

    @Test
    void aWordOfOneCopiedTextIsNotNamed() {
        List<Post> posts = planted(1);
        IntStream.range(0, 4)
                .forEach(copy -> posts.add(Post.of("we sell one fine quillfeather pen for every single day of the year")
                        .by("bot" + copy)
                        .with("side", copy % 2 == 0 ? "left" : "right")));
        WordUsage usage = WordUsage.of(Posts.of(posts))
                .by("side")
                .features(Feature.LOCAL_WORDS)
                .topWords(40);
        assertThat(usage.run().unscoredWords()).doesNotContainKey("quillfeather");
        assertThat(usage.keepingCopies().run().unscoredWords()).containsKey("quillfeather");
    }

    @Test
    void aWordsResultDependsOnNeitherThreadsNorOtherWords() {
        assertThat(USAGE.words(TARGETS).threads(1).run().toTable()).isEqualTo(RESULT.toTable());
        assertThat(USAGE.words("river").run().accuracyInterval("river")).isEqualTo(RESULT.accuracyInterval("river"));
        assertThat(USAGE.words("river").seed(2).run().accuracyInterval("river"))
                .isNotEqualTo(RESULT.accuracyInterval("river"));
    }

    @Test
    void theLaterAnalysesKeepTheThreadsAndTheListenerOfTheRun() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Set<String> finished = new LinkedHashSet<>();
        UsageResult result = USAGE.words(TARGETS)
                .features(Feature.LOCAL_WORDS)
                .threads(1)
                .progress((task, done, total) -> finished.add(done == total ? task : ""))
                .classifier((examples, groups, seed) -> {
                    threads.add(Thread.currentThread());
                    return unseen -> new int[unseen.size()];
                })
                .run();
        result.ablation();
        result.sweep(2);
        result.correlations();
        result.topics("party");
        assertThat(threads).containsExactly(Thread.currentThread());
        assertThat(finished)
                .containsSubsequence(
                        "Reading posts", "Scoring words", "Comparing", "Sweeping", "Finding topics", "LDA");
    }

    @Test
    void theTablesHoldWhatTheAccessorsGive() {
        assertThat(RESULT.postCount()).isEqualTo(70 * 18);
        assertThat(RESULT.authorCount()).isEqualTo(70);
        assertThat(RESULT.provenance().method()).contains("words=" + TARGETS, "seed=1");
        assertThat(RESULT.toTable().numbers("accuracy_low")[1])
                .isEqualTo(RESULT.accuracyInterval(RESULT.scoredWords().get(1)).low());

        UsageTable confusion = RESULT.confusion();
        assertThat(confusion.toTable().texts("predicted_group")).containsExactly("left", "right", "left", "right");
        assertThat(confusion.toTable().numbers("share")[1]).isEqualTo(confusion.get("left", "right"));

        UsageTable topics = RESULT.topics("party");
        assertThat(topics.toTable().numbers("share")[4]).isEqualTo(topics.get("party", "right", 1));
        assertThatThrownBy(() -> confusion.get("left", "rihgt")).hasMessageContaining("left, right");

        UsageTable twice = RESULT.classifiers(Classifier.naiveBayes(), Classifier.naiveBayes());
        assertThat(twice.toTable().texts("classifier")).containsExactly("naive Bayes", "naive Bayes (2)");
        assertThat(twice.toTable().numbers("accuracy_high"))
                .containsOnly(RESULT.meanAccuracy().high());
        assertThat(twice.provenance().input())
                .isNotEmpty()
                .isEqualTo(RESULT.provenance().input());
    }

    @Test
    void eachKindOfFeatureFindsTheDifferenceAlone() throws IOException {
        UsageResult party = USAGE.words("party").run();
        UsageTable ablation = party.ablation();
        assertThat(ablation.toTable().texts("features")).hasSize(9).allMatch(name -> ablation.get(name) > 0.78);
        assertThat(ablation.get("all")).isEqualTo(party.accuracy("party"));
        assertThat(party.classifiers(Classifier.majority()).get("majority")).isCloseTo(0.5, within(0.02));

        UsageTable sweep = party.sweep(20, 1);
        assertThat(Feature.values()).allMatch(kind -> sweep.get(kind.label(), 20) > sweep.get(kind.label(), 1));
        sweep.save(folder.resolve("sweep.csv"));
        assertThat(Files.readAllLines(folder.resolve("sweep.csv")))
                .hasSize(9)
                .anyMatch(line -> line.startsWith("topics,20,0."));
        sweep.chart().save(folder.resolve("sweep.svg"));
        assertThat(folder.resolve("sweep.svg")).content().contains("word classes", "baseline");
        ablation.chart().save(folder.resolve("ablation.svg"));
        assertThat(folder.resolve("ablation.svg")).content().contains("all but topics", "Accuracy of each word");
    }

    /** Of the one topic that a column marks for a group. */
    private static List<String> firstWords(UsageTable topics, String group, String column) {
        Table table = topics.toTable();
        List<Integer> marked = IntStream.range(0, table.rowCount())
                .filter(row -> table.texts("group").get(row).equals(group) && table.numbers(column)[row] == 1)
                .boxed()
                .toList();
        assertThat(marked).hasSize(1);
        return List.of(table.texts("words").get(marked.get(0)).split(" ", -1)).subList(0, 4);
    }

    @Test
    void theSettingsTellListsOfOneLengthApart() {
        assertThat(Stream.of(
                                USAGE,
                                USAGE.stopWords(List.of("a")),
                                USAGE.stopWords(List.of("b")),
                                USAGE.dictionary(List.of("a")),
                                USAGE.dictionary(List.of("b")),
                                USAGE.wordClasses(WordClasses.of("themes", Map.of("fun", List.of("cake")))))
                        .map(WordUsage::toString))
                .doesNotHaveDuplicates();
    }

    @Test
    void topicsExplainTheDifferenceAndNameNobodysOwnWords() {
        UsageTable topics = RESULT.topics("party");
        assertThat(firstWords(topics, "left", "dominant")).containsExactlyInAnyOrderElementsOf(SENSES.get(0));
        assertThat(firstWords(topics, "right", "distinctive")).containsExactlyInAnyOrderElementsOf(SENSES.get(1));
        assertThat(topics.toString()).doesNotContain("own");
        topics.chart().save(folder.resolve("topics.svg"));
        assertThat(folder.resolve("topics.svg"))
                .content()
                .contains(">right<", ">2<", String.format(Locale.ROOT, ">%.2f<", topics.get("party", "right", 2)));
        assertThat(RESULT.correlations(2).get("left", "right")).isNegative();
        assertThat(USAGE.words("river").run().correlations().get("left", "right"))
                .isGreaterThan(0.7);
    }

    @Test
    void contextualWordsAreChosenWithoutTheTestFold() {
        List<Post> posts = IntStream.range(0, 20)
                .boxed()
                .flatMap(author -> IntStream.range(0, 2)
                        .mapToObj(post -> Post.of("party common " + (author == 0 ? "secret ".repeat(50) : ""))
                                .by("a" + author)
                                .with("side", "s" + author % 2)))
                .toList();
        List<Double> largestInTest = new ArrayList<>();
        WordUsage.of(Posts.of(posts))
                .by("side")
                .words("party")
                .minimumWords(1)
                .keepingCopies()
                .features(Feature.CONTEXTUAL_WORDS)
                .classifier((examples, groups, seed) -> unseen -> {
                    IntStream.range(0, unseen.size())
                            .forEach(row -> largestInTest.add(
                                    DoubleStream.of(unseen.row(row)).max().orElseThrow()));
                    return new int[unseen.size()];
                })
                .run();
        assertThat(largestInTest).hasSize(40).containsOnly(1.0);
    }

    @Test
    void intervalsAreAsWideAsTheAuthorsAllowHoweverOftenEachRepeats() {
        List<Post> once = planted(3).stream()
                .filter(post -> post.text().contains("river"))
                .toList();
        List<Post> thrice = Stream.of(once, once, once).flatMap(List::stream).toList();
        List<Double> widths = Stream.of(once, thrice)
                .map(posts -> WordUsage.of(Posts.of(posts))
                        .by("side")
                        .words("river")
                        .keepingCopies()
                        .features(Feature.LOCAL_WORDS)
                        .run()
                        .accuracyInterval("river"))
                .map(accuracy -> accuracy.high() - accuracy.low())
                .toList();
        assertThat(widths.get(1)).isGreaterThan(0.8 * widths.get(0));
    }

    @Test
    void smallGroupsAndRareWordsAreReportedAndNotScored() throws IOException {
        List<Post> posts = new ArrayList<>(planted(1));
        IntStream.range(0, 40)
                .forEach(post -> posts.add(
                        Post.of("party ".repeat(12)).by("rare" + post % 3).with("side", "=tiny")));
        posts.add(Post.of("zebra ".repeat(12)).by("author0").with("side", " LEFT"));
        posts.add(Post.of("party ".repeat(12)).by("author0").with("side", "NA"));
        posts.add(Post.of("party ".repeat(12)).with("side", "left"));
        posts.add(Post.of(
                        "<a href=\"x y z\">party</a> http://a.example/b me@example.com @me one two three four five six seven eight<br/>")
                .by("author0")
                .with("side", "left"));
        UsageResult result = WordUsage.of(Posts.of(posts))
                .by("side")
                .words("party", "zebra", "unicorn")
                .features(Feature.LOCAL_WORDS)
                .run();

        assertThat(result.groups()).containsExactly("left", "right");
        assertThat(result.unscoredGroups()).containsOnly(Map.entry("=tiny", 3));
        assertThat(result.unscoredWords()).containsOnlyKeys("zebra", "unicorn");
        assertThat(result.droppedPosts())
                .containsOnly(
                        Map.entry("no side", 1L),
                        Map.entry("no author", 1L),
                        Map.entry("under 10 words", 1L),
                        Map.entry("in a group with too few authors", 40L));
        assertThat(result.toString()).contains("\"=tiny\" (3)", "no post has it");
        assertThatThrownBy(() -> result.accuracy("zebra")).hasMessageContaining("1 example from 1 author in \"left\"");
        result.save(folder.resolve("words.csv"));
        assertThat(Files.readAllLines(folder.resolve("words.csv")))
                .hasSize(4)
                .last()
                .isEqualTo("unicorn,,,,,,,,FALSE,,,no post has it");
        assertThatThrownBy(() -> WordUsage.of(Posts.of(posts))
                        .by("side")
                        .groups("left", "=tiny")
                        .run())
                .hasMessageContainingAll("only \"left\" has", "\"=tiny\" (3)");
    }

    @Test
    void aTextThatOneGroupPassesAroundIsOneExample() {
        List<Post> posts = new ArrayList<>(planted(1));
        IntStream.range(0, 90)
                .forEach(copy ->
                        posts.add(Post.of("wow" + copy + " RT @a the river is rising so fast so move your cars now")
                                .by("author" + copy % 30)
                                .with("side", "left")));
        WordUsage river = WordUsage.of(Posts.of(posts))
                .by("side")
                .lemmatizer(Lemmatizer.english())
                .words("Rivers")
                .features(Feature.LOCAL_WORDS);
        assertThat(river.run().differingWords()).isEmpty();
        assertThat(river.keepingCopies().run().differingWords()).containsExactly("Rivers");
    }

    @Test
    void balancingLeavesEveryGroupEnoughAuthors() {
        List<Post> posts = IntStream.range(0, 66)
                .mapToObj(post -> Post.of("ice cream w" + post)
                        .by("a" + (post < 26 ? post : 26 + post % 4))
                        .with("side", post < 20 ? "few" : "many"))
                .toList();
        WordUsage usage = WordUsage.of(Posts.of(posts))
                .by("side")
                .words("ice cream")
                .minimumWords(1)
                .features(Feature.LOCAL_WORDS);
        assertThat(IntStream.range(0, 5))
                .allMatch(seed -> usage.seed(seed).run().toTable().numbers("authors")[0] == 30);
    }

    @Test
    void targetsFollowThePapersRules() {
        UsageResult result = USAGE.topWords(100).features(Feature.WORD_CLASSES).run();
        assertThat(result.scoredWords())
                .containsExactlyInAnyOrderElementsOf(Stream.of(TARGETS, SENSES.get(0), SENSES.get(1))
                        .flatMap(List::stream)
                        .toList());
    }

    @Test
    void aDictionaryDropsForeignPostsOnlyWhenItIsGiven() {
        List<Post> posts = new ArrayList<>(planted(1));
        posts.add(Post.of("the party ".repeat(4) + "isch nöd guet gsi")
                .by("author0")
                .with("side", "left"));
        WordUsage usage =
                WordUsage.of(Posts.of(posts)).by("side").words("party").features(Feature.LOCAL_WORDS);
        assertThat(usage.run().droppedPosts()).isEmpty();
        assertThat(usage.dictionary(planted(1).stream().map(Post::text).toList())
                        .run()
                        .droppedPosts()
                        .values())
                .containsExactly(1L);
    }

    @Test
    void postsAreGroupedByWhereTheyFall() throws IOException {
        Areas areas = Areas.grid(new GeoPoint(0, 0), new GeoPoint(0.5, 1.5), 100);
        List<Post> placed = planted(1).stream()
                .map(post -> post.at(0.2, post.field("side").equals("left") ? 0.2 : 1.3))
                .toList();
        UsageResult result = WordUsage.of(Posts.of(placed))
                .by(areas)
                .lemmatizer(Lemmatizer.english())
                .words("party")
                .wordClasses(THEMES)
                .topics(3)
                .run();
        assertThat(result.groups()).containsExactly("r1c0", "r1c1");
        assertThat(result.accuracy("party")).isEqualTo(RESULT.accuracy("party"));
        result.confusion().chart().save(folder.resolve("confusion.svg"));
        assertThat(folder.resolve("confusion.svg")).content().contains(result.groups());
    }

    private static WordUsage everyoneWrites(String text) {
        return WordUsage.of(Posts.of(IntStream.range(0, 40)
                        .mapToObj(author -> Post.of(text).by("a" + author).with("side", "s" + author % 2))
                        .toList()))
                .by("side")
                .keepingCopies()
                .features(Feature.LOCAL_WORDS);
    }

    @Test
    void englishRulesApplyOnlyToEnglish() {
        WordUsage spanish = everyoneWrites("los niños no tienen tres pies pero las casas tienen once puertas");
        assertThat(spanish.run().scoredWords())
                .containsExactlyInAnyOrder(
                        "los", "niños", "tienen", "tres", "pies", "pero", "las", "casas", "once", "puertas");
        assertThat(spanish.run().toString()).contains("lemmatizer none, 0 stop words");
        assertThat(spanish.lemmatizer(Lemmatizer.english()).run().stopWords()).contains("once");

        WordUsage english = everyoneWrites("once we had pies at the parties in both of their houses");
        assertThat(english.run().scoredWords()).containsExactlyInAnyOrder("pie", "party", "house");
        assertThat(english.run().lemmatizer()).isSameAs(Lemmatizer.english());
        assertThat(english.lemmatizer(Lemmatizer.none()).run().scoredWords())
                .containsExactlyInAnyOrder("pies", "parties", "houses");
    }

    @Test
    void whatTwoPeopleWroteIsInNoListFileOrError() throws IOException {
        List<Post> posts = new ArrayList<>(planted(1));
        for (int post = 0; post < 60; post++) {
            posts.add(Post.of("party zyzzyva w" + post + " quincy lane 212 555 0142 zyzzyva quincy lane zyzzyva cake")
                    .by(post % 2 == 0 ? "author0" : "author69")
                    .with("side", post % 2 == 0 ? "left" : "right"));
        }
        // A shifted row has a text where its group belongs.
        posts.add(Post.of("party ".repeat(12)).by("author1").with("side", "zyzzyva on quincy lane"));
        WordUsage usage = WordUsage.of(Posts.of(posts)).by("side").topics(3).features(Feature.LOCAL_WORDS);
        UsageResult result = usage.run();
        result.save(folder.resolve("words.csv"));
        result.topics("party").save(folder.resolve("topics.csv"));

        assertThat(result.unnamedGroups()).isEqualTo(1);
        assertThat(String.join(
                        "\n",
                        result.toString() + result.provenance() + result.unscoredGroups() + result.unscoredWords(),
                        Files.readString(folder.resolve("words.csv")),
                        Files.readString(folder.resolve("topics.csv")),
                        catchThrowable(() -> usage.groups("left", "rihgt").run())
                                .getMessage(),
                        catchThrowable(() -> usage.by("name", Post::author).run())
                                .getMessage()))
                .contains("1 group of under 3 authors", "70 groups of under 3 authors", "cake")
                .doesNotContain("zyzzyva", "quincy", "555 0142", "<phone>", "author0", "author1");
    }

    @Test
    void mistakesAreExplained() {
        assertThatThrownBy(() -> WordUsage.of(Posts.of(List.of(Post.of("hi").with("side", "a"))))
                        .by("side")
                        .run())
                .hasMessageContaining("need authors");
        assertThatThrownBy(() -> USAGE.by("sied").run()).hasMessageContaining("\"side\"");
        assertThatThrownBy(
                        () -> USAGE.wordClasses().features(Feature.WORD_CLASSES).run())
                .hasMessageContaining("needs a lexicon");
        assertThatThrownBy(() -> USAGE.window(Feature.TOPICS, 0)).hasMessageContaining("window must be from 1");
        assertThatThrownBy(() -> RESULT.accuracy("gardn")).hasMessageContaining("\"garden\"");
    }
}
