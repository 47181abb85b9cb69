package org.areaembed.benchmarks.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpora;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Variants;
import org.areaembed.embed.AreaVectors;
import org.areaembed.embed.Embedder;
import org.areaembed.embed.PvDbow;
import org.areaembed.geo.Areas;
import org.areaembed.internal.stats.Rng;
import org.areaembed.sample.Sample;
import org.areaembed.smooth.Retrofitting;
import org.areaembed.text.Periods;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** An input's files, and what jobs start from. What is costly to make is kept in a folder, so that a job's JVM need only load it. */
final class Workload {
    static final PvDbow PAPER = PvDbow.create().dimensions(300).epochs(10);

    private static final LocalDate NEW_YEAR = LocalDate.of(2015, 1, 1);

    final Input input;
    final Path data;
    final Path folder;

    private boolean hasMadeFiles;

    Workload(Input input, Path data, Path work) {
        this.input = input;
        this.data = data;
        folder = work.resolve(input.name().toLowerCase(Locale.ROOT));
        Disk.run(() -> Files.createDirectories(folder));
    }

    /** Making them ran the library's code, so a call in this JVM would no longer be its first. */
    boolean hasMadeFiles() {
        return hasMadeFiles;
    }

    Path postsFile() {
        return switch (input) {
            case JODEL -> data.resolve("swiss-jodel/posts.csv.gz");
            case GEOTEXT -> data.resolve("geotext/posts.csv.gz");
            case NORWEGIAN -> data.resolve("ndc-norwegian/speakers.csv.gz");
            case BLOGS -> data.resolve("blog-authorship/posts.csv.gz");
            case PENNSYLVANIA -> data.resolve("gabmap-pennsylvania/Demo-Pennsylvania.txt");
            case SITES_600 -> kept("survey.txt", Transcriptions::write);
            case TEXAS -> texas(2_300_000);
            case TEXAS_23M -> texas(23_000_000);
            case GRID_8K -> grid(8_000);
            case GRID_80K -> grid(80_000);
            case GRID_240K -> grid(240_000);
            case SAMPLE ->
                kept(
                        "posts.csv",
                        file -> Sample.create().postCount(3000).save(file, file.resolveSibling("areas.geojson")));
        };
    }

    Path areasFile() {
        return switch (input) {
            case JODEL -> data.resolve("swiss-areas/municipalities.geojson");
            case GEOTEXT -> data.resolve("us-counties/counties.geojson");
            case TEXAS, TEXAS_23M -> data.resolve("texas-precincts/precincts.geojson.gz");
            default -> postsFile().resolveSibling("areas.geojson");
        };
    }

    String idProperty() {
        return switch (input) {
            case GEOTEXT, TEXAS, TEXAS_23M -> "GEOID";
            default -> "id";
        };
    }

    Variants pairs() {
        return switch (input) {
            case JODEL -> Variants.read(data.resolve("word-lists/swiss-german-pairs.tsv"));
            case TEXAS -> Variants.read(postsFile().resolveSibling("pairs.csv"));
            case SAMPLE -> Variants.of("soda/pop", "sub/hoagie");
            default -> GridPosts.PAIRS;
        };
    }

    Posts posts() {
        return Posts.read(postsFile());
    }

    /** With their neighbors found, which is a job of its own. */
    Areas areas() {
        Areas areas = Areas.read(areasFile(), idProperty());
        areas.graph();
        return areas;
    }

    Corpus corpus() {
        return Corpus.load(corpusFile());
    }

    Path corpusFile() {
        return kept(
                "counts.corpus",
                file -> (input == Input.NORWEGIAN
                                ? Corpus.groupedBy(
                                        "speaker", posts(), Tokenizer.words().keepingCase())
                                : areas().collect(posts()))
                        .saveForMerging(file));
    }

    /** The paper's 300 dimensions for Texas, and the default elsewhere. */
    Embedder embedder() {
        return (input == Input.TEXAS ? PAPER : PvDbow.create()).alternating(Retrofitting.create());
    }

    AreaVectors vectors() {
        return AreaVectors.load(
                kept("smoothed.vectors", file -> embedder().fit(corpus()).save(file)));
    }

    /** The posts with a random time of 2015 each. They are in no order of time, which is the slower case. */
    Path datedFile() {
        return kept(
                "dated.csv",
                file -> Disk.run(() -> {
                    Rng random = new Rng(1, 0);
                    Instant start = NEW_YEAR.atStartOfDay().toInstant(ZoneOffset.UTC);
                    try (Stream<String> lines = Files.lines(postsFile())) {
                        Files.write(
                                file,
                                lines.map(line -> line + ","
                                                + (line.startsWith("author,")
                                                        ? "created_at"
                                                        : start.plusSeconds(random.nextInt(365 * 86_400))))
                                        .toList());
                    }
                }));
    }

    /** As pandas writes it by default. */
    Path parquetFile() {
        return kept(
                "posts.parquet",
                file -> Program.run(List.of(
                        "python",
                        "-c",
                        "import pandas, sys; pandas.read_csv(sys.argv[1]).to_parquet(sys.argv[2])",
                        postsFile(),
                        file)));
    }

    /** Each post falls into a quarter by lot. */
    Corpora quarters() {
        return areas().collect(
                        posts().map(post -> post.on(
                                NEW_YEAR.plusDays(Math.floorMod(post.text().hashCode(), 365)))),
                        Periods.quarters());
    }

    private Path texas(int posts) {
        // The script writes this file last.
        return kept(
                        "truth.csv",
                        file -> Program.run(List.of(
                                "python",
                                "benchmarks/python/texas_workload.py",
                                data.resolve("texas-precincts"),
                                folder,
                                posts)))
                .resolveSibling("posts.csv");
    }

    private Path grid(int size) {
        return kept("posts.csv", file -> GridPosts.write(size, file, file.resolveSibling("areas.geojson")));
    }

    private Path kept(String name, Consumer<Path> maker) {
        Path file = folder.resolve(name);
        if (!Files.exists(file)) {
            hasMadeFiles = true;
            maker.accept(file);
        }
        return file;
    }
}
