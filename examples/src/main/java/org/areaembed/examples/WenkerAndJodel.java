package org.areaembed.examples;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.VariantSet;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.shares.ChangeFinder;
import org.areaembed.shares.Contrast;
import org.areaembed.shares.ShareModel;
import org.areaembed.text.Posts;

/** Contrasts the Swiss Wenker sheets with Jodel. Its arguments are the data folder and a folder for the results. */
public final class WenkerAndJodel {
    private WenkerAndJodel() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Path out = Path.of(args.length > 1 ? args[1] : ".");

        Areas towns = Areas.read(data.resolve("swiss-areas/municipalities.geojson"), "id");
        Corpus wenker = towns.place(Posts.read(data.resolve("swiss-wenker/sentences.csv.gz")))
                .keepingCopies()
                .collect();
        Corpus jodel = towns.collect(Posts.read(data.resolve("swiss-jodel/posts.csv.gz")));
        Contrast not = ShareModel.create().contrast(VariantSet.of("nöd", "nid", "ned", "nit", "net"), wenker, jodel);
        System.out.println(not);
        not.toTable().exportCsv(out.resolve("wenker-not.csv"));

        AreaMap map = AreaMap.of(towns).outlines(towns.mergedBy("KTNR")).width(1000);
        map.panels(not, "ned").captions("Wenker sheets", "Jodel").save(out.resolve("wenker-ned.png"));
        map.difference(not, "nit")
                .labels("name", "261", "351", "2701", "1061", "3203", "3901")
                .save(out.resolve("wenker-nit.png"));

        Map<String, Corpus> sources = new LinkedHashMap<>();
        sources.put("Wenker", wenker);
        sources.put("Jodel", jodel);
        Variants pairs = Variants.read(data.resolve("word-lists/swiss-german-pairs.tsv"));
        System.out.println(ChangeFinder.create().find(Corpora.of(sources), pairs));
        System.out.println(ChangeFinder.create().find(Corpora.of(sources)));
    }
}
