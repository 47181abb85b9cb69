package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.util.List;
import org.areaembed.benchmarks.Matrices;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PeriodEmbedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.PvDbowModel;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.embed.VariantPreference;
import org.areaembed.reduce.Pca;
import org.areaembed.reduce.Tsne;
import org.areaembed.smooth.AdaptiveKernel;
import org.areaembed.smooth.Retrofitting;

/** Making, smoothing and reducing vectors. */
final class VectorJobs {
    private VectorJobs() {}

    static List<Job<?>> all() {
        Job<?> training = Job.of(
                        "PvDbow",
                        Workload::corpus,
                        workload -> workload.input == TEXAS ? Workload.PAPER : PvDbow.create(),
                        (corpus, method) -> method.fitModel(corpus))
                .then(VectorJobs::export)
                .beside(TEXAS, Peer.script("gensim", "gensim_job.py", "training"));
        Job<?> tsne = Job.of(
                        "Tsne, 3-D",
                        Workload::vectors,
                        vectors -> vectors.reduce(Tsne.create().dimensions(3)))
                .then((workload, layout) -> {
                    exportVectors(workload, "vectors", workload.vectors());
                    exportVectors(workload, "layout", layout);
                })
                .beside(TEXAS, Peer.script("openTSNE", "tsne.py", "seconds"));
        return List.of(
                training,
                training.withVectorApi().on(TEXAS),
                Job.of("SpatialLsa", Workload::corpus, SpatialLsa.create()::fit),
                Job.of(
                        "VariantPreference",
                        Workload::pairs,
                        Workload::corpus,
                        (pairs, corpus) -> VariantPreference.of(pairs).fit(corpus)),
                Job.of("PeriodEmbedder", Workload::quarters, PeriodEmbedder.create()::fit),
                Job.of("Retrofitting", Workload::vectors, vectors -> vectors.smooth(Retrofitting.create())),
                Job.of("AdaptiveKernel", Workload::vectors, vectors -> vectors.smooth(AdaptiveKernel.create())),
                Job.of(
                        "characteristicWords",
                        Workload::vectors,
                        Workload::corpus,
                        (vectors, corpus) -> vectors.characteristicWords(corpus, 10)),
                Job.of(
                                "Pca",
                                Workload::vectors,
                                vectors -> vectors.reduce(Pca.create().dimensions(3)))
                        .then((workload, reduced) -> exportVectors(workload, "vectors", workload.vectors()))
                        .beside(TEXAS, Peer.script("scikit-learn", "pca.py", "seconds")),
                tsne,
                tsne.withVectorApi().on(TEXAS));
    }

    static void exportVectors(Workload workload, String name, AreaVectors vectors) {
        Disk.run(() -> Matrices.write(workload.folder, name, vectors.ids(), vectors::vector));
    }

    private static void export(Workload workload, PvDbowModel model) {
        exportVectors(workload, "trained-areas", model.areaVectors());
        Disk.run(() -> Matrices.write(workload.folder, "trained-words", model.words(), model::wordVector));
    }
}
