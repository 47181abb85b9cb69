package org.areaembed.benchmarks;

import java.nio.file.Path;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.Comparison;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Posts;

/** Prints the held-out scores by which PV-DBOW's defaults are chosen. Arguments: posts, areas, id property, pairs. */
public final class DefaultSettings {
    private DefaultSettings() {}

    public static void main(String[] args) {
        Corpus corpus = Areas.read(Path.of(args[1]), args[2]).collect(Posts.read(Path.of(args[0])));
        PvDbow usual = PvDbow.create();
        Retrofitting smoother = Retrofitting.create();
        Comparison comparison = Comparison.of(corpus)
                .add("the default", usual.alternating(smoother))
                .add("50 dimensions", usual.dimensions(50).alternating(smoother))
                .add("300 dimensions", usual.dimensions(300).alternating(smoother))
                .add("20 epochs", usual.epochs(20).alternating(smoother))
                .add("retrofitted afterward", usual.then(smoother))
                .add("no smoothing", usual)
                .withoutInSample()
                .on(Variants.read(Path.of(args[3])));
        comparison.methods().forEach(method -> Stopwatch.report(method, comparison.heldOutR2(method)));
    }
}
