package org.areaembed.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import org.areaembed.corpus.Corpus;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.embed.PvDbowModel;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;

/** Times PV-DBOW alone, and writes its vectors. Arguments: posts, areas, id property, output folder. */
public final class Training {
    private Training() {}

    public static void main(String[] args) throws IOException {
        Corpus corpus = Areas.read(Path.of(args[1]), args[2]).collect(Posts.read(Path.of(args[0])));
        PvDbowModel model = Stopwatch.time(
                "train",
                () -> PvDbow.create().dimensions(300).epochs(10).threads(2).fitModel(corpus));
        AreaVectors vectors = model.areaVectors();
        Matrices.write(Path.of(args[3]), "areas", vectors.ids(), vectors::vector);
        Matrices.write(Path.of(args[3]), "words", model.words(), model::wordVector);
    }
}
