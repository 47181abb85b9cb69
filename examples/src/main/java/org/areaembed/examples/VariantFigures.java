package org.areaembed.examples;

import java.nio.file.Path;
import java.util.List;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.shares.ShareModel;
import org.areaembed.shares.Shares;
import org.areaembed.text.Posts;

/** Draws the manual's variant maps of real data. Its arguments are the data folder and a folder for the pictures. */
public final class VariantFigures {
    private VariantFigures() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Path out = Path.of(args.length > 1 ? args[1] : ".");

        Areas towns = Areas.read(data.resolve("swiss-areas/municipalities.geojson"), "id");
        Corpus jodel = towns.collect(Posts.read(data.resolve("swiss-jodel/posts.csv.gz")));
        AreaMap cantons = AreaMap.of(towns).outlines(towns.mergedBy("KTNR"));
        AreaMap swiss = cantons.labels("name", "261", "351", "2701", "1061", "3203", "3901");

        Shares not = ShareModel.create().fit(VariantSet.of("nöd", "nid", "ned", "nit", "net"), jodel);
        AreaMap leads = swiss.variants(not).isoglosses(not);
        AreaMap evidence = cantons.isoglosses(not).pies(not);

        Variants pairs = Variants.read(data.resolve("word-lists/swiss-german-pairs.tsv"));
        AreaMap bundle = swiss.isoglosses(ShareModel.create().fit(pairs, jodel));

        Areas counties = Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID")
                .where(id -> id.compareTo("60") < 0);
        Posts answers = Posts.read(data.resolve("harvard-dialect-survey/answers.csv.gz"))
                .textColumn("Q105")
                .authorColumn("respondent");
        Shares drink = ShareModel.create().fit(VariantSet.of("soda", "pop", "coke"), counties.collect(answers));
        AreaMap drinks = AreaMap.of(counties)
                .outlines(counties.mergedBy("state"))
                .variants(drink)
                .isoglosses(drink);

        save(leads, out, "swiss-not");
        save(evidence, out, "swiss-not-evidence");
        save(bundle, out, "swiss-bundle");
        save(drinks, out, "soda-pop-coke");
    }

    private static void save(AreaMap map, Path folder, String name) {
        for (String format : List.of(".png", ".svg", ".pdf")) {
            map.save(folder.resolve(name + format));
            System.out.println("Wrote " + folder.resolve(name + format));
        }
    }
}
