package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.GRID_80K;
import static org.areaembed.benchmarks.speed.Input.GRID_8K;
import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.PENNSYLVANIA;
import static org.areaembed.benchmarks.speed.Input.SITES_600;
import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.areaembed.distances.Clustering;
import org.areaembed.distances.Clusters;
import org.areaembed.distances.Dendrogram;
import org.areaembed.distances.Distances;
import org.areaembed.distances.Mantel;
import org.areaembed.distances.Mds;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.RegionalWords;
import org.areaembed.regions.Regions;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GetisOrd;
import org.areaembed.spatial.Moran;
import org.areaembed.survey.AnswerDistance;
import org.areaembed.survey.Survey;

/** Regions, hot spots and distances. */
final class RegionJobs {
    private RegionJobs() {}

    static List<Job<?>> all() {
        Function<Workload, AreaValues> rate =
                workload -> workload.corpus().rate(workload.pairs().get(0).second());
        Function<Workload, Regions> regions =
                workload -> RegionFinder.create().fit(workload.vectors(), workload.corpus());
        Function<Workload, Distances> distances = workload -> Distances.of(workload.vectors());
        Function<Workload, Distances> ofWords = workload -> Distances.ofWordRates(workload.corpus());
        Peer rapidFuzz = Peer.script("RapidFuzz", "levenshtein.py", "seconds");
        return List.of(
                Job.of("RegionFinder", Workload::vectors, Workload::corpus, RegionFinder.create()::fit)
                        .then((workload, found) -> VectorJobs.exportVectors(workload, "vectors", workload.vectors()))
                        .beside(TEXAS, Peer.script("fastcluster", "ward.py", "seconds")),
                Job.of(
                        "RegionFinder.choose",
                        Workload::corpus,
                        corpus -> RegionFinder.create().choose(SpatialLsa.create(), corpus)),
                Job.of("Regions.control", regions, Workload::embedder, Regions::control)
                        .beside(TEXAS, Peer.released("control")),
                Job.of("Regions.stability", regions, Workload::embedder, Regions::stability)
                        .on(JODEL, GRID_8K, GRID_80K),
                Job.of("Regions.agreementWith", regions, RegionJobs::bands, Regions::agreementWith),
                Job.of(
                        "RegionFinder, contiguous",
                        Workload::vectors,
                        Workload::corpus,
                        RegionFinder.create().contiguous()::fit),
                Job.of("Regions.borders", regions, Workload::areas, Regions::borders),
                Job.of("copheneticCorrelation", regions.andThen(Regions::tree), Dendrogram::copheneticCorrelation),
                Job.of(
                        "RegionalWords",
                        Workload::corpus,
                        corpus -> RegionalWords.create().find(corpus, 100)),
                Job.of("Moran", rate, Moran.create()::test),
                Job.of("GetisOrd", rate, GetisOrd.create()::test),
                Job.of(
                                "AnswerDistance",
                                workload -> Survey.read(workload.postsFile()),
                                survey -> survey.distances(AnswerDistance.levenshtein()))
                        .on(PENNSYLVANIA, SITES_600)
                        .beside(SITES_600, rapidFuzz),
                Job.of("Distances.ofWordRates", Workload::corpus, Distances::ofWordRates)
                        .on(JODEL, TEXAS),
                Job.of("Distances.of", Workload::vectors, Distances::of).on(JODEL, TEXAS),
                Job.of("Distances.alpha", RegionJobs::ofSurvey, Distances::alpha)
                        .on(PENNSYLVANIA, SITES_600),
                Job.of("localIncoherence", ofWords, table -> table.localIncoherence(table.graph()))
                        .on(JODEL),
                Job.of("Clustering", distances, Clustering.ward()::fit).on(JODEL, TEXAS),
                Job.of(
                                "Clustering, 100 resamples",
                                RegionJobs::ofSurvey,
                                Clustering.ward().resamples(100)::fit)
                        .on(PENNSYLVANIA, SITES_600),
                Job.of("Markers", workload -> {
                            Distances table = ofSurvey(workload);
                            Clusters clusters = Clustering.ward().fit(table).cut(4);
                            return () -> table.markers(clusters).best(5);
                        })
                        .on(PENNSYLVANIA, SITES_600),
                Job.of("Mds", distances, Mds.create()::fit).on(JODEL, TEXAS),
                Job.of("Mantel", ofWords, table -> Mantel.create().fit(table, table.graph()))
                        .on(JODEL, TEXAS));
    }

    private static Distances ofSurvey(Workload workload) {
        return Survey.read(workload.postsFile()).distances(AnswerDistance.levenshtein());
    }

    /** Each area's band of latitude, one degree wide. */
    private static Map<String, Long> bands(Workload workload) {
        AreaGraph graph = workload.vectors().graph();
        return graph.ids().stream()
                .collect(Collectors.toMap(
                        id -> id,
                        id -> Math.round(graph.points().get(graph.indexOf(id)).latitude())));
    }
}
