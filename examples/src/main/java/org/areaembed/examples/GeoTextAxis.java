package org.areaembed.examples;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.corpus.AreaTable;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.PvDbow;
import org.areaembed.eval.PairRanking;
import org.areaembed.eval.SocialAxis;
import org.areaembed.geo.Areas;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Posts;

/** Which of Han and Baldwin's pairs go with a county's share of Black residents. Its argument is the data folder. */
public final class GeoTextAxis {
    private GeoTextAxis() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Areas areas = Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID");
        Corpus corpus = areas.collect(Posts.read(data.resolve("geotext/posts.csv.gz")));
        AreaVectors vectors = PvDbow.create().alternating(Retrofitting.create()).fit(corpus);
        AreaTable census = AreaTable.read(data.resolve("us-counties/demographics.csv"), "GEOID");
        Variants pairs = Variants.read(data.resolve("word-lists/han-baldwin-2011-pairs.tsv"));
        System.out.println(census.join(areas.graph()));

        SocialAxis axis = SocialAxis.of(vectors, census.column("pct_black"));
        for (SocialAxis version :
                List.of(axis, axis.controllingFor(census.column("density").log()))) {
            PairRanking ranked = version.rank(pairs, corpus);
            System.out.println(version.fit());
            System.out.println(ranked);
            ranked.passing(0.05).forEach(System.out::println);
        }
    }
}
