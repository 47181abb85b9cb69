package org.areaembed.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;

/**
 * Writes each post's area, point and tokens for gensim, and unsmoothed vectors for each seed. Arguments: posts, areas,
 * id property, output folder, number of seeds.
 */
public final class SameTokens {
    private SameTokens() {}

    public static void main(String[] args) throws IOException {
        Areas areas = Areas.read(Path.of(args[1]), args[2]);
        PlacedPosts posts = areas.place(Posts.read(Path.of(args[0])));
        Corpus corpus = posts.collect();
        List<String> lines = new ArrayList<>();
        posts.forEach((id, post) -> lines.add(id + "\t" + areas.point(id).latitude() + "\t"
                + areas.point(id).longitude() + "\t" + String.join(" ", corpus.tokenize(post.text()))));
        Files.write(Path.of(args[3], "tokens.tsv"), lines);
        for (int seed = 1; seed <= Integer.parseInt(args[4]); seed++) {
            AreaVectors vectors =
                    PvDbow.create().dimensions(300).epochs(10).seed(seed).fit(corpus);
            Matrices.write(Path.of(args[3]), "areas" + seed, vectors.ids(), vectors::vector);
        }
    }
}
