package org.areaembed.examples;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.distances.Clustering;
import org.areaembed.distances.Clusters;
import org.areaembed.distances.Distances;
import org.areaembed.distances.Mantel;
import org.areaembed.embed.SpatialLsa;
import org.areaembed.geo.Areas;
import org.areaembed.map.AreaMap;
import org.areaembed.regions.RegionFinder;
import org.areaembed.regions.Regions;
import org.areaembed.survey.AnswerDistance;
import org.areaembed.survey.Survey;

/** The regions of US English in the Harvard Dialect Survey. Its arguments are the data folder and a folder for the picture. */
public final class UsEnglishRegions {
    private static final int ANSWERS_LISTED = 5;

    private static final Map<String, String> NAMES_BY_COUNTY = new TreeMap<>(Map.of(
            "01073",
            "Southeast",
            "27053",
            "Upper Midwest",
            "48113",
            "Texas and its neighbors",
            "06037",
            "West",
            "29095",
            "Midland",
            "17031",
            "Great Lakes",
            "51760",
            "Chesapeake and Florida",
            "36061",
            "Northeast",
            "42003",
            "Upper Ohio Valley"));

    private UsEnglishRegions() {}

    public static void main(String[] args) {
        Path data = Path.of(args[0]);
        Path out = Path.of(args.length > 1 ? args[1] : ".");

        Survey answers = Survey.readRespondents(data.resolve("harvard-dialect-survey/answers.csv.gz"));
        Areas counties = Areas.read(data.resolve("us-counties/counties.geojson"), "GEOID");
        counties = counties.where(id -> id.compareTo("60") < 0 && !id.startsWith("02") && !id.startsWith("15"));
        Corpus corpus = counties.collect(answers);
        Regions regions = named(RegionFinder.create().choose(SpatialLsa.create(), corpus));

        System.out.println(corpus.report());
        System.out.println(regions.choice().orElseThrow());
        for (int region = 0; region < regions.count(); region++) {
            describe(regions, region, corpus);
        }
        Areas states = counties.mergedBy("state");
        AreaMap.of(counties).outlines(states).regions(regions).width(1200).save(out.resolve("us-regions.png"));
        System.out.println(regions.control(SpatialLsa.create()));

        Distances distances = AnswerDistance.differing().minPeople(50).fit(states.collect(answers));
        Clusters clusters = Clustering.ward().fit(distances).cut(regions.count());
        System.out.printf(Locale.ROOT, "%s; Cronbach's alpha is %.2f%n%s%n", distances, distances.alpha(), clusters);
        for (int cluster = 0; cluster < clusters.count(); cluster++) {
            System.out.println(clusters.members(cluster));
        }
        System.out.println(Mantel.create().fit(distances, states.graph()));
    }

    /** The regions' numbers follow their sizes, so each takes its name from a county in it. */
    private static Regions named(Regions regions) {
        String[] names =
                IntStream.range(0, regions.count()).mapToObj(regions::name).toArray(String[]::new);
        NAMES_BY_COUNTY.forEach((county, name) -> names[regions.regionOf(county)] = name);
        return regions.named(names);
    }

    private static void describe(Regions regions, int region, Corpus corpus) {
        Set<String> inside = Set.copyOf(regions.members(region));
        System.out.printf(
                Locale.ROOT,
                "%s: %d counties, %d respondents%n",
                regions.name(region),
                inside.size(),
                inside.stream().mapToLong(corpus::postCount).sum());
        for (String answer : regions.characteristicWords(region, ANSWERS_LISTED).names()) {
            System.out.printf(
                    Locale.ROOT,
                    "  %s (%.0f%% inside, %.0f%% outside)%n",
                    answer,
                    percent(answer, corpus, inside::contains),
                    percent(answer, corpus, id -> !inside.contains(id)));
        }
    }

    /** Of those in some counties who answered its question. */
    private static double percent(String answer, Corpus corpus, Predicate<String> isCounted) {
        long[] gave = corpus.counts(answer);
        long[] answered = corpus.counts(answer.substring(0, answer.indexOf('=')) + "=*");
        int[] counties = IntStream.range(0, gave.length)
                .filter(county -> isCounted.test(corpus.ids().get(county)))
                .toArray();
        return 100.0
                * Arrays.stream(counties).mapToLong(county -> gave[county]).sum()
                / Arrays.stream(counties).mapToLong(county -> answered[county]).sum();
    }
}
