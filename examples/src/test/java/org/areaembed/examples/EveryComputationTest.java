package org.areaembed.examples;

import static org.areaembed.examples.SmallStudy.AREAS;
import static org.areaembed.examples.SmallStudy.CORPUS;
import static org.areaembed.examples.SmallStudy.EMBEDDER;
import static org.areaembed.examples.SmallStudy.INTERVIEWS;
import static org.areaembed.examples.SmallStudy.PAIRS;
import static org.areaembed.examples.SmallStudy.VECTORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.areaembed.Progress;
import org.areaembed.atlas.Atlas;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.demographic.DemographicPosts;
import org.areaembed.demographic.DemographicTrainer;
import org.areaembed.demographic.DisparityAudit;
import org.areaembed.distances.Clustering;
import org.areaembed.distances.Distances;
import org.areaembed.distances.Mantel;
import org.areaembed.distances.Mds;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodEmbedder;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.embed.VariantPreference;
import org.areaembed.eval.Comparison;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.reduce.Tsne;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.RegionalWords;
import org.areaembed.regions.Regions;
import org.areaembed.regression.Glm;
import org.areaembed.result.Result;
import org.areaembed.settings.Computation;
import org.areaembed.settings.Pipeline;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.survey.AnswerDistance;
import org.areaembed.text.Morfessor;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;
import org.areaembed.variants.VariantFinder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EveryComputationTest {
    @TempDir
    static Path folder;

    /** Some settings, and a use of them that gives something to compare. */
    private record Job<S extends Computation<S>>(S settings, Function<S, Object> work) {
        Object run(int threads, Progress listener) {
            Object outcome = work.apply(settings.threads(threads).progress(listener));
            return outcome instanceof Result result ? result.toTable() : outcome;
        }

        @Override
        public String toString() {
            return settings.getClass().getSimpleName();
        }
    }

    @BeforeAll
    static void writeTheFiles() {
        SmallStudy.SAMPLE.save(folder.resolve("posts.csv.gz"), folder.resolve("sample.geojson"));
        AREAS.save(folder.resolve("areas.geojson"));
    }

    static Stream<Job<?>> jobs() {
        DemographicPosts linked = SmallStudy.demographicPosts();
        PlacedPosts placed = AREAS.place(SmallStudy.POSTS);
        Distances distances = Distances.ofWordRates(CORPUS);
        Corpora years = SmallStudy.years();
        Corpora halves = placed.collect(Periods.cutAt(LocalDate.of(2015, 1, 1)));
        Random random = new Random(1);
        double[][] x =
                Stream.generate(() -> random.doubles(3).toArray()).limit(3000).toArray(double[][]::new);
        double[] y = random.ints(x.length, 0, 2).asDoubleStream().toArray();
        return Stream.of(
                new Job<>(Pipeline.create(), pipeline -> pipeline.get(EveryComputationTest::fromFilesToMap)),
                new Job<>(
                        Areas.reader(),
                        reader -> reader.read(folder.resolve("areas.geojson"), "id")
                                .ids()),
                new Job<>(AREAS.place(Posts.read(folder.resolve("posts.csv.gz"))), PlacedPosts::collect),
                new Job<>(
                        EMBEDDER,
                        method -> method.alternating(AdaptiveKernel.create()).fit(CORPUS)),
                new Job<>(VariantFinder.create(), finder -> finder.find(placed)),
                new Job<>(SpatialLsa.create(), method -> method.fit(CORPUS)),
                new Job<>(PeriodEmbedder.create(), method -> method.fit(halves)),
                new Job<>(VariantPreference.of(PAIRS), method -> method.fit(CORPUS)),
                new Job<>(AnswerDistance.levenshtein(), SmallStudy.survey(folder)::distances),
                new Job<>(Retrofitting.create(), VECTORS::smooth),
                new Job<>(AdaptiveKernel.create(), VECTORS::smooth),
                new Job<>(Tsne.create().iterations(10), VECTORS::reduce),
                new Job<>(
                        ShareModel.create(),
                        model -> model.fit(PAIRS, CORPUS).stream()
                                .map(Shares::toTable)
                                .toList()),
                new Job<>(ChangeFinder.create(), finder -> finder.find(years)),
                new Job<>(GetisOrd.create().nearest(4), test -> test.test(CORPUS.rate("pop"))),
                new Job<>(
                        RegionFinder.create().repeats(2),
                        finder -> finder.fit(VECTORS, CORPUS).control(EMBEDDER)),
                new Job<>(Clustering.ward().resamples(3), method -> method.fit(distances)),
                new Job<>(Mds.create(), method -> method.fit(distances)),
                new Job<>(
                        Mantel.create().permutations(19),
                        test -> test.fit(distances, AREAS.graph()).pValue()),
                new Job<>(RegionalWords.create(), search -> search.find(CORPUS, 5)),
                new Job<>(
                        Comparison.of(CORPUS)
                                .add("PV-DBOW", EMBEDDER.threads(4))
                                .withoutInSample(),
                        plan -> plan.on(PAIRS)),
                new Job<>(SmallStudy.axis(), axis -> axis.rank(PAIRS, CORPUS)),
                new Job<>(Glm.binomial(), glm -> glm.fit(x, y)),
                new Job<>(Morfessor.create(), method -> method.fit(List.of("soda", "sodas", "pop", "pops"))),
                new Job<>(Nmf.create(), method -> method.fit(CORPUS)),
                new Job<>(Lda.create().starts(1).iterations(5), method -> method.fit(CORPUS)),
                new Job<>(SmallStudy.topicSearch(), search -> search.run("speaker", INTERVIEWS)),
                new Job<>(DemographicTrainer.create().sweeps(4), trainer -> trainer.fit(linked)),
                new Job<>(DisparityAudit.create(), SmallStudy::audit),
                new Job<>(SmallStudy.usage(), usage -> usage.run().sweep(2)),
                new Job<>(
                        AreaMap.of(AREAS).values(CORPUS.rate("pop")).width(400), map -> written("map.svg", map::save)),
                new Job<>(Atlas.of(AREAS, CORPUS, VECTORS), atlas -> written("atlas.html", atlas::save)));
    }

    @Test
    void thereIsAJobForEachKind() {
        assertThat(jobs().map(Job::toString))
                .containsExactlyInAnyOrderElementsOf(ApiBoundary.api()
                        .filter(type -> type.isAssignableTo(Computation.class)
                                && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .map(JavaClass::getSimpleName)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void oneThreadStartsNoOtherAndGivesWhatThreeGive(Job<?> job) {
        Object byThree = job.run(3, Progress.silent());
        Thread caller = Thread.currentThread();
        List<String> started = new ArrayList<>();
        // Every new thread copies the inheritable values of the thread that makes it.
        InheritableThreadLocal<String> witness = new InheritableThreadLocal<>() {
            @Override
            protected String childValue(String value) {
                started.add(List.of(caller.getStackTrace()).toString());
                return value;
            }
        };
        witness.set("");
        try {
            assertThat(job.run(1, Progress.silent())).isEqualTo(byThree);
        } finally {
            witness.remove();
        }
        assertThat(started).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void theCallingThreadHearsEachTaskToItsEnd(Job<?> job) {
        Set<Thread> reporters = ConcurrentHashMap.newKeySet();
        Map<String, Boolean> hasEnded = new ConcurrentHashMap<>();
        job.run(2, (task, done, total) -> {
            reporters.add(Thread.currentThread());
            hasEnded.put(task, done == total);
        });
        assertThat(reporters).containsExactly(Thread.currentThread());
        assertThat(hasEnded).doesNotContainValue(false);
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void anInterruptStopsIt(Job<?> job) {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> job.run(2, Progress.silent())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static String fromFilesToMap() {
        Areas areas = Areas.read(folder.resolve("areas.geojson"), "id");
        Corpus corpus = areas.collect(Posts.read(folder.resolve("posts.csv.gz")));
        AreaVectors vectors = EMBEDDER.alternating(Retrofitting.create()).fit(corpus.resampled(1));
        Regions regions = RegionFinder.create().fit(vectors, corpus);
        return vectors.characteristicWords(corpus, 3)
                + written("regions.svg", AreaMap.of(areas).regions(regions)::save);
    }

    private static String written(String name, Consumer<Path> save) {
        save.accept(folder.resolve(name));
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
