package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.GEOTEXT;
import static org.areaembed.benchmarks.speed.Input.GRID_80K;
import static org.areaembed.benchmarks.speed.Input.GRID_8K;
import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.TEXAS;
import static org.areaembed.benchmarks.speed.Input.TEXAS_23M;

import java.util.List;
import org.areaembed.benchmarks.Stopwatch;
import org.areaembed.corpus.Corpus;
import org.areaembed.geo.Areas;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;

/** From files to counts. */
final class CountingJobs {
    private CountingJobs() {}

    static List<Job<?>> all() {
        Peer shapely = Peer.script("json and Shapely", "boundaries.py", "seconds");
        Peer duckDb = Peer.script("DuckDB and Shapely", "counting.py", "seconds");
        Peer spark = Peer.script("Spark", "spark.sh", "seconds");
        return List.of(
                Job.of("Areas.read", Workload::areasFile, Workload::idProperty, Areas::read)
                        .beside(JODEL, shapely)
                        .beside(TEXAS, shapely),
                Job.of(
                                "Neighbors",
                                workload -> Areas.read(workload.areasFile(), workload.idProperty()),
                                areas -> areas.rook().graph())
                        .beside(TEXAS, Peer.script("libpysal", "neighbors.py", "seconds")),
                Job.of("collect", Workload::areas, Workload::posts, Areas::collect)
                        .then((workload, corpus) -> Stopwatch.report("tokens", (double) corpus.tokenCount()))
                        .on(JODEL, GEOTEXT, TEXAS, TEXAS_23M, GRID_8K, GRID_80K)
                        .beside(JODEL, duckDb)
                        .beside(GEOTEXT, duckDb)
                        .beside(TEXAS, duckDb, spark)
                        .beside(TEXAS_23M, spark),
                Job.of(
                                "collect, Parquet",
                                Workload::areas,
                                Workload::parquetFile,
                                (areas, file) -> areas.collect(Posts.read(file)))
                        .on(TEXAS),
                Job.of(
                                "collect, dated file",
                                Workload::areas,
                                Workload::datedFile,
                                (areas, file) -> areas.collect(Posts.read(file)))
                        .on(TEXAS),
                Job.of(
                                "collect, twelve months",
                                Workload::areas,
                                Workload::datedFile,
                                (areas, file) -> areas.collect(Posts.read(file), Periods.months())
                                        .list())
                        .on(TEXAS),
                Job.of(
                        "concordance",
                        Workload::posts,
                        workload -> workload.pairs().get(0).second(),
                        Posts::concordance),
                Job.writing("Corpus.save", "saved.corpus", workload -> workload.corpus()::save),
                Job.of("Corpus.load", Workload::corpusFile, Corpus::load));
    }
}
