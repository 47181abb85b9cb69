package org.areaembed.benchmarks.speed;

import static org.areaembed.benchmarks.speed.Input.GEOTEXT;
import static org.areaembed.benchmarks.speed.Input.GRID_240K;
import static org.areaembed.benchmarks.speed.Input.GRID_80K;
import static org.areaembed.benchmarks.speed.Input.GRID_8K;
import static org.areaembed.benchmarks.speed.Input.JODEL;
import static org.areaembed.benchmarks.speed.Input.TEXAS;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.areaembed.atlas.Atlas;
import org.areaembed.embed.AreaVectors;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.reduce.Pca;
import org.areaembed.text.Posts;

/** Maps and atlases, and the whole way to them. */
final class PictureJobs {
    private PictureJobs() {}

    static List<Job<?>> all() {
        Job<?> wholeJob = Job.writing("Files to map", "whole.png", PictureJobs::fromFiles)
                .on(JODEL, TEXAS, GRID_8K, GRID_80K, GRID_240K)
                .beside(TEXAS, Peer.script("pandas, Shapely and gensim", "gensim_job.py", "whole"));
        return List.of(
                Job.writing(
                        "AreaMap",
                        "map.png",
                        workload -> AreaMap.of(workload.areas())
                                .colors(workload.vectors().reduce(Pca.create().dimensions(3)))::save),
                wholeJob,
                wholeJob.withVectorApi().on(TEXAS),
                Job.writing(
                        "Atlas of vectors",
                        "vectors.html",
                        workload -> Atlas.of(workload.areas(), workload.corpus(), workload.vectors())::save),
                Job.writing("Atlas, files to page", "atlas.html", workload -> {
                            Posts posts = workload.posts();
                            return file -> Atlas.of(Areas.read(workload.areasFile(), workload.idProperty()), posts)
                                    .save(file);
                        })
                        .on(JODEL, GEOTEXT, TEXAS, GRID_8K, GRID_80K)
                        .beside(TEXAS, Peer.script("Chromium", "atlas_page.py", "page")));
    }

    private static Consumer<Path> fromFiles(Workload workload) {
        Posts posts = workload.posts();
        return file -> {
            Areas areas = Areas.read(workload.areasFile(), workload.idProperty());
            AreaVectors vectors = workload.embedder().fit(areas.collect(posts));
            AreaMap.of(areas).colors(vectors.reduce(Pca.create().dimensions(3))).save(file);
        };
    }
}
