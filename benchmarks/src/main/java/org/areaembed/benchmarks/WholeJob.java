package org.areaembed.benchmarks;

import java.nio.file.Path;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.reduce.Pca;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Posts;

/** From the files to the map. Arguments: posts, areas, id property, output folder. */
public final class WholeJob {
    private WholeJob() {}

    public static void main(String[] args) {
        Areas areas = Stopwatch.time("areas", () -> Areas.read(Path.of(args[1]), args[2]));
        Stopwatch.time("neighbors", areas::graph);
        double before = Stopwatch.liveMegabytes();
        Corpus corpus = Stopwatch.time("count", () -> areas.collect(Posts.read(Path.of(args[0]))));
        Stopwatch.report("corpus_mb", Stopwatch.liveMegabytes() - before);
        Stopwatch.report(
                "cells",
                corpus.ids().stream().mapToDouble(id -> corpus.row(id).size()).sum());
        AreaVectors vectors = Stopwatch.time(
                "train",
                () -> PvDbow.create()
                        .dimensions(300)
                        .epochs(10)
                        .threads(2)
                        .alternating(Retrofitting.create())
                        .fit(corpus));
        AreaVectors reduced =
                Stopwatch.time("pca", () -> vectors.reduce(Pca.create().dimensions(3)));
        Stopwatch.time("map", () -> {
            Path file = Path.of(args[3], "map.png");
            AreaMap.of(areas).colors(reduced).save(file);
            return file;
        });
    }
}
