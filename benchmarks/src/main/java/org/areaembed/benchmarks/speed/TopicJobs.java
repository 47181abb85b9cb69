package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.NORWEGIAN;
import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.util.List;
import java.util.stream.IntStream;
import org.areaembed.benchmarks.Matrices;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.internal.math.Dense;
import org.areaembed.text.Morfessor;
import org.areaembed.topics.Lda;
import org.areaembed.topics.Nmf;
import org.areaembed.topics.TopicModel;
import org.areaembed.topics.TopicSearch;

/** Topic models. */
final class TopicJobs {
    private TopicJobs() {}

    static List<Job<?>> all() {
        Job<?> sweep = Job.of(
                        "Nmf, 3 to 10 components",
                        Workload::corpus,
                        corpus -> IntStream.rangeClosed(3, 10)
                                .mapToObj(
                                        count -> Nmf.create().components(count).fit(corpus))
                                .toList())
                .then((workload, models) -> {
                    export(workload);
                    Stopwatch.report(
                            "our summed error",
                            models.stream().mapToDouble(TopicModel::loss).sum());
                })
                .on(NORWEGIAN)
                .beside(
                        NORWEGIAN,
                        Peer.script("scikit-learn", "nmf.py", "seconds"),
                        Peer.script("RcppML", "nmf.R", "seconds"));
        return List.of(
                sweep,
                sweep.withVectorApi(),
                Job.of("Nmf", Workload::corpus, Nmf.create()::fit),
                Job.of("Lda, one start", Workload::corpus, Lda.create().starts(1)::fit)
                        .then((workload, model) -> {
                            export(workload);
                            Disk.run(() -> Matrices.write(
                                    workload.folder,
                                    "lda",
                                    List.of("0", "1", "2"),
                                    name -> Dense.toFloats(model.termWeights(Integer.parseInt(name)))));
                        })
                        .on(NORWEGIAN)
                        .beside(NORWEGIAN, Peer.script("scikit-learn", "lda.py", "seconds")),
                Job.of("Lda", Workload::corpus, Lda.create()::fit)
                        .then((workload, model) -> Stopwatch.report("our perplexity", model.loss()))
                        .beside(TEXAS, Peer.released("Lda")),
                Job.of("Morfessor", workload -> workload.corpus().listableWords(), Morfessor.create()::fit)
                        .on(JODEL, NORWEGIAN),
                Job.of(
                                "TopicSearch",
                                Workload::posts,
                                posts -> TopicSearch.create().against("dialect").run("speaker", posts))
                        .on(NORWEGIAN));
    }

    private static void export(Workload workload) {
        workload.corpus().exportMatrixMarket(workload.folder.resolve("counts.mtx"));
    }
}
