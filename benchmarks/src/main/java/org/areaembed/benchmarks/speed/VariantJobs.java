package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.util.List;
import java.util.function.Function;
import org.areaembed.benchmarks.HeldOut;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.map.Isoglosses;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Trend;
import org.areaembed.variants.VariantFinder;

/** Finding variants, and estimating their shares and their change. */
final class VariantJobs {
    private VariantJobs() {}

    static List<Job<?>> all() {
        ShareModel model = ShareModel.create();
        Function<Workload, VariantSet> firstPair = workload -> workload.pairs().get(0);
        return List.of(
                Job.of(
                        "VariantFinder",
                        workload -> workload.areas().place(workload.posts()),
                        VariantFinder.create()::find),
                Job.of("ShareModel, one pair", firstPair, Workload::corpus, model::fit)
                        .then((workload, shares) -> export(workload))
                        .beside(JODEL, Peer.script("mgcv", "shares.R", "one"))
                        .beside(TEXAS, Peer.script("mgcv", "shares.R", "one")),
                Job.of("ShareModel, all pairs", Workload::pairs, Workload::corpus, model::fit)
                        .then((workload, shares) -> export(workload))
                        .beside(JODEL, Peer.script("mgcv", "shares.R", "all"))
                        .beside(TEXAS, Peer.script("mgcv", "shares.R", "all")),
                Job.of(
                        "Isoglosses",
                        Workload::areas,
                        workload -> model.fit(workload.pairs(), workload.corpus()),
                        Isoglosses::of),
                Job.of(
                        "contrast",
                        firstPair,
                        workload -> workload.quarters().list(),
                        (pair, quarters) -> model.contrast(pair, quarters.get(0), quarters.get(1))),
                Job.of("trend", firstPair, Workload::quarters, model::trend),
                Job.of(
                        "Trend.spread",
                        workload -> model.trend(firstPair.apply(workload), workload.quarters()),
                        workload -> firstPair.apply(workload).second(),
                        Trend::spread),
                Job.of("ChangeFinder", Workload::quarters, ChangeFinder.create()::find));
    }

    private static void export(Workload workload) {
        Corpus corpus = workload.corpus();
        new HeldOut(corpus, corpus, workload.pairs()).exportCsv(workload.folder.resolve("uses.csv"));
    }
}
