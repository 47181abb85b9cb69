package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Coverage;
import org.areaembed.corpus.Ranking;
import org.areaembed.corpus.VariantUses;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.Comparison;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Pca;
import org.areaembed.spatial.AreaValues;
import org.jspecify.annotations.Nullable;

/** What the page's scripts read. Every list by area follows the order in which the areas are drawn. */
final class AtlasData {
    private static final String TASK = "Atlas";
    private static final int STEPS = 4;
    private static final int WORDS_PER_AREA = 12;

    /** Coordinates this large take one byte, and keep a similarity to about 0.01. */
    private static final int LARGEST_COORDINATE = 63;

    /** The words' counts get the room that the findings, the outlines and the vectors leave of this many bytes. */
    private static final long ROOM = 12_000_000;

    private static final double BYTES_PER_COUNT = 1.3;
    private static final long FEWEST_COUNTS = 500_000;
    private static final long MOST_COUNTS = 4_000_000;

    private final Atlas atlas;
    private final Contents contents;
    private final Corpus corpus;
    private final @Nullable AreaVectors vectors;
    private final MapLayout layout;
    private final Columns columns;

    AtlasData(Atlas atlas, Contents contents) {
        this.atlas = atlas;
        this.contents = contents;
        corpus = contents.corpus();
        vectors = contents.vectors();
        Workers.report(TASK, 0, STEPS);
        // Fine enough for any one area to fill much of the screen.
        double fineness = Math.max(100, Math.min(1000, 2e6 / atlas.areas.size()));
        layout = new MapLayout(
                atlas.areas,
                id -> corpus.postCount(id) > 0,
                Set.of(),
                Canvas.INNER_WIDTH,
                Canvas.INNER_WIDTH,
                size -> Math.min(0.1, size / fineness));
        columns = new Columns(List.copyOf(layout.rings.keySet()));
    }

    Map<String, Object> toMap() {
        Workers.report(TASK, 1, STEPS);
        List<Layer> layers = layers();
        LayerData encoder = new LayerData(atlas.areas, columns);
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("title", atlas.title);
        data.put("ids", columns.ids);
        data.putAll(new AreaNames(atlas.areas, atlas.nameProperty).toMap(columns));
        data.putAll(MapData.of(layout));
        data.putAll(FindingsData.of(contents, layers, atlas.comparison));
        data.put(
                "layers",
                layers.stream()
                        .map(layer -> encoder.withFacts(layer.thinWithFewAuthors(corpus)))
                        .toList());
        data.put("variables", new VariableData(contents.variables(), atlas.areas, layout, columns).toList());
        data.put("columns", columns.toText());
        data.put("directions", directions());
        Workers.report(TASK, 2, STEPS);
        data.putAll(evidence());
        Workers.report(TASK, 3, STEPS);
        long used = data.values().stream()
                .mapToLong(value -> value instanceof String packed ? packed.length() : 0)
                .sum();
        long counts = Math.max(FEWEST_COUNTS, Math.min(MOST_COUNTS, (long) ((ROOM - used) / BYTES_PER_COUNT)));
        WordTable table = new WordTable(corpus, atlas.pairs, columns.ids, this::isWithheld, counts);
        data.put("words", table.words);
        data.put("counts", table.packed());
        data.put("sums", table.sums);
        data.put("pairs", table.pairs);
        data.put("technical", technicalNotes(layers, table));
        Workers.report(TASK, STEPS, STEPS);
        return data;
    }

    /** The colors come first if there are vectors, and the posts last. */
    private List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        if (atlas.colors != null) {
            layers.add(atlas.colors);
        } else if (vectors != null) {
            Pca pca = Pca.create().dimensions(Math.min(3, vectors.ids().size()));
            layers.add(Layer.ofVectors(vectors.dimensions() <= 3 ? vectors : vectors.reduce(pca), atlas.areas));
        }
        layers.addAll(contents.layers());
        double[] posts = corpus.ids().stream()
                .mapToDouble(id -> corpus.postCount(id) == 0 ? Double.NaN : corpus.postCount(id))
                .toArray();
        Source source = Insides.convert(corpus, Source.class);
        String name = source.isQuestionnaire()
                ? source.person.substring(0, 1).toUpperCase(Locale.ROOT) + source.person.substring(1) + "s"
                : "Posts";
        layers.add(Layer.ofValues(new AreaValues(name, corpus.graph(), posts), atlas.areas));
        return layers;
    }

    /** How much data each area has, how much is enough, and the words that are typical of it. */
    private Map<String, Object> evidence() {
        Map<String, Ranking> ownWords = vectors != null && corpus.countsPeople()
                ? vectors.characteristicWords(corpus, WORDS_PER_AREA)
                : Map.of();
        Source source = Insides.convert(corpus, Source.class);
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("posts", columns.list(corpus::postCount));
        data.put("tokens", columns.list(corpus::tokenCount));
        data.put("authors", columns.list(id -> corpus.authorCount(id).orElse(-1)));
        data.put(
                "ownWords",
                columns.list(id -> ownWords.containsKey(id) && corpus.postCount(id) > 0 && !isWithheld(id)
                        ? ownWords.get(id).names()
                        : List.of()));
        data.put("withheld", columns.list(id -> isWithheld(id) ? 1 : 0));
        data.put("thinVectors", columns.list(id -> vectors != null && vectors.has(id) && vectors.isThin(id) ? 1 : 0));
        data.put("isQuestionnaire", source.isQuestionnaire());
        data.put("person", source.person);
        data.put("enoughTokens", source.isQuestionnaire() ? 1 : Coverage.ENOUGH_TOKENS);
        data.put("enoughUses", source.isQuestionnaire() ? source.fewest : VariantUses.ENOUGH_USES);
        return data;
    }

    private boolean isWithheld(String id) {
        return !atlas.showsFewAuthors && corpus.hasFewAuthors(id);
    }

    /** For each area its vector's length, which is zero without one, and its direction. */
    private String directions() {
        Map<String, double[]> byId = new HashMap<>();
        if (vectors != null) {
            double[][] rows = vectors.directions();
            List<String> ids = vectors.ids();
            IntStream.range(0, rows.length).forEach(row -> byId.put(ids.get(row), rows[row]));
        }
        PackedNumbers packed = new PackedNumbers();
        for (String id : columns.ids) {
            double[] row = byId.getOrDefault(id, new double[0]);
            double largest = Arrays.stream(row).map(Math::abs).max().orElse(0);
            packed.addUnsigned(row.length);
            Arrays.stream(row).forEach(value -> packed.add((int) Math.round(LARGEST_COORDINATE * value / largest)));
        }
        return packed.toText();
    }

    private List<String> technicalNotes(List<Layer> layers, WordTable table) {
        List<String> lines = new ArrayList<>();
        lines.add(corpus + ". Tokenizer: " + corpus.tokenizer() + ".");
        if (vectors != null) {
            lines.add(
                    corpus.countsPeople()
                            ? "Each area's typical words are those of the people at home there ("
                                    + corpus.people().basis() + ")."
                            : "The corpus has no counts by people, so no typical words are shown. Count the posts again to get them.");
        }
        layers.subList(0, layers.size() - 1).forEach(layer -> lines.add(layer.name() + ": " + layer.method() + "."));
        Comparison comparison = atlas.comparison;
        if (comparison != null) {
            lines.add(
                    "Comparison: means over " + Text.count(comparison.targets().size(), "target")
                            + (comparison.isTooThin() ? ", on data too thin for the task" : "") + ". "
                            + comparison.provenance() + ".");
        }
        lines.add("The search knows " + Text.count(table.words.size(), "word")
                + ". Handles, links and words that fewer than three people wrote are left out. Equal-area projection, with simplified borders."
                + layout.omissions());
        return lines;
    }
}
