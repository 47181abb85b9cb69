import java.nio.file.Path;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.Comparison;
import org.areaembed.geo.Areas;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Posts;
import org.areaembed.topics.Lda;

/** Times one analysis of the Texas workload with the first release. Arguments: its name, posts, boundaries, id property. */
public final class Released {
    public static void main(String[] args) {
        Corpus corpus = Areas.read(Path.of(args[2]), args[3]).collect(Posts.read(Path.of(args[1])));
        Embedder embedder = PvDbow.create().dimensions(300).epochs(10).alternating(Retrofitting.create());
        Variants pairs = Variants.read(Path.of(args[1]).resolveSibling("pairs.csv"));
        Regions regions = args[0].equals("control") ? RegionFinder.create().fit(embedder.fit(corpus), corpus) : null;
        long start = System.nanoTime();
        switch (args[0]) {
            case "Comparison" -> Comparison.of(corpus).add("PV-DBOW", embedder).on(pairs);
            case "control" -> regions.control(embedder);
            case "Lda" ->
                System.out.println(
                        "Lda: the first release's\t" + Lda.create().fit(corpus).loss());
            default -> throw new IllegalArgumentException("The analysis must be Comparison, control or Lda.");
        }
        System.out.println(args[0] + "\t" + (System.nanoTime() - start) / 1e9);
    }
}
