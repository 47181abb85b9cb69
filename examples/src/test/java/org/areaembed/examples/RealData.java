package org.areaembed.examples;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.areaembed.corpus.Variants;
import org.areaembed.geo.Areas;
import org.areaembed.text.Posts;

/** The data sets in the folder that the property areaembed.data names. Without it, a test that asks is skipped. */
final class RealData {
    private RealData() {}

    static Path file(String name) {
        String folder = System.getProperty("areaembed.data", "");
        assumeTrue(!folder.isEmpty(), "-Dareaembed.data is not set");
        return Path.of(System.getProperty("areaembed.root")).resolve(folder).resolve(name);
    }

    static Areas municipalities() {
        return Areas.read(file("swiss-areas/municipalities.geojson"), "id");
    }

    static Areas counties() {
        return Areas.read(file("us-counties/counties.geojson"), "GEOID");
    }

    static Variants pairs(String name) {
        return Variants.read(file("word-lists/" + name + "-pairs.tsv"));
    }

    static Posts jodel() {
        return Posts.read(file("swiss-jodel/posts.csv.gz"));
    }

    static Posts geoText() {
        return Posts.read(file("geotext/posts.csv.gz"));
    }
}
