package org.areaembed.atlas;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.Coverage;
import org.areaembed.corpus.Ranking;
import org.areaembed.corpus.VariantUses;
import org.areaembed.embed.AreaVectors;
import org.areaembed.eval.Comparison;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.charts.Ticks;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.privacy.Source;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.reduce.Pca;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.Partition;

/** What the page's scripts read. Every list by area follows the order in which the areas are drawn. */
final class AtlasData {
    private static final String TASK = "Atlas";
    private static final int STEPS = 4;
    private static final int WORDS_PER_AREA = 12;
    private static final int PALETTE_STEPS = 64;

    /** Coordinates this large take one byte, and keep a similarity to about 0.01. */
    private static final int LARGEST_COORDINATE = 63;

    /** As raster.js numbers them. */
    private static final List<Texture> TEXTURES =
            List.of(Texture.SOLID, Texture.THIN, Texture.BORROWED, Texture.NO_DATA);

    private final Atlas content;
    private final Contents found;
    private final Corpus corpus;
    private final MapLayout layout;
    private final List<String> ids;

    AtlasData(Atlas content, Contents found) {
        this.found = found;
        this.content = content;
        corpus = found.corpus();
        Workers.report(TASK, 0, STEPS);
        // Fine enough for any one area to fill much of the screen.
        double fineness = Math.max(100, Math.min(1000, 2e6 / content.areas.size()));
        layout = new MapLayout(
                content.areas,
                id -> found.vectors() == null || found.vectors().has(id),
                Set.of(),
                Canvas.INNER_WIDTH,
                Canvas.INNER_WIDTH,
                size -> Math.min(0.1, size / fineness));
        ids = List.copyOf(layout.rings.keySet());
    }

    Map<String, Object> toMap() {
        Workers.report(TASK, 1, STEPS);
        List<Layer> layers = layers();
        WordTable table = new WordTable(content, corpus, ids);
        Workers.report(TASK, 2, STEPS);
        Map<String, Ranking> ownWords = corpus.countsPeople() && found.vectors() != null
                ? found.vectors().characteristicWords(corpus, WORDS_PER_AREA)
                : Map.of();
        Workers.report(TASK, 3, STEPS);
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("title", content.title);
        data.put("ids", ids);
        data.put(
                "names",
                byArea(id -> content.nameProperty.isEmpty() ? "" : content.areas.property(id, content.nameProperty)));
        data.put("posts", byArea(corpus::postCount));
        data.put("tokens", byArea(corpus::tokenCount));
        data.put("authors", byArea(id -> corpus.authorCount(id).orElse(-1)));
        data.put(
                "ownWords",
                byArea(id -> ownWords.containsKey(id)
                                && corpus.postCount(id) > 0
                                && !(!content.showsFewAuthors && corpus.hasFewAuthors(id))
                        ? ownWords.get(id).names()
                        : List.of()));
        data.put("withheld", byArea(id -> (!content.showsFewAuthors && corpus.hasFewAuthors(id)) ? 1 : 0));
        data.put("width", layout.width);
        data.put("height", layout.height);
        data.put("steps", MapLayout.STEPS);
        data.put("unitsPerKilometer", layout.unitsPerKilometer());
        data.put("insets", layout.insets.stream().map(AtlasData::describe).toList());
        data.put("shapes", shapes());
        data.put("directions", directions());
        data.put("words", table.words);
        data.put("counts", table.packed());
        data.put("sums", table.sums);
        data.put(
                "pairs",
                table.pairs.stream()
                        .map(pair -> List.of(pair.names(), pair.keys()))
                        .toList());
        Source source = Insides.convert(corpus, Source.class);
        data.put("isQuestionnaire", source.isQuestionnaire());
        data.put(
                "enough",
                source.isQuestionnaire()
                        ? List.of(1, source.fewest)
                        : List.of(Coverage.ENOUGH_TOKENS, VariantUses.ENOUGH_USES));
        data.put(
                "palettes",
                Stream.of(Palette.values())
                        .map(palette -> IntStream.range(0, PALETTE_STEPS)
                                .mapToObj(step -> rgb(palette.at(step / (PALETTE_STEPS - 1.0))))
                                .toList())
                        .toList());
        data.put("layers", layers.stream().map(this::legendAndColors).toList());
        data.put("comparison", comparisonRows());
        data.put("method", method(layers, table));
        Workers.report(TASK, STEPS, STEPS);
        return data;
    }

    private List<Layer> layers() {
        AreaVectors vectors = found.vectors();
        Layer colors = content.colors;
        if (colors == null && vectors != null) {
            Pca pca = Pca.create().dimensions(Math.min(3, vectors.ids().size()));
            colors = Layer.ofVectors(vectors.dimensions() <= 3 ? vectors : vectors.reduce(pca), content.areas);
        }
        double[] posts = corpus.ids().stream()
                .mapToDouble(id -> corpus.postCount(id) == 0 ? Double.NaN : corpus.postCount(id))
                .toArray();
        List<Layer> layers = new ArrayList<>(Stream.ofNullable(colors).toList());
        layers.addAll(found.layers());
        layers.add(Layer.ofValues(new AreaValues("Posts", corpus.graph(), posts), content.areas));
        layers.replaceAll(layer -> layer.thinWithFewAuthors(corpus));
        return layers;
    }

    private Map<String, Object> legendAndColors(Layer layer) {
        Map<String, Object> described = new LinkedHashMap<>();
        described.put("name", layer.name());
        described.put("colors", byArea(id -> rgb(layer.fillOf(id).color())));
        described.put("textures", byArea(id -> TEXTURES.indexOf(layer.fillOf(id).texture())));
        described.put(
                "readings",
                byArea(id ->
                        layer.fills().containsKey(id) ? readingOf(layer.facts().apply(id)) : ""));
        described.put(
                "keys",
                layer.legend().keys().stream()
                        .map(key -> List.of(rgb(key.fill().color()), key.label()))
                        .toList());
        described.put("thin", layer.legend().thin());
        described.put("note", layer.legend().note());
        Ramp ramp = layer.legend().ramp();
        if (ramp != null) {
            described.put("ramp", ramp);
        }
        Partition regions = layer.regions();
        if (regions != null) {
            described.put("regions", byArea(id -> regions.has(id) ? regions.regionOf(id) : -1));
        }
        return described;
    }

    private static List<?> describe(MapLayout.Inset inset) {
        Rectangle2D box = inset.box();
        return List.of(box.getX(), box.getY(), box.getWidth(), box.getHeight(), inset.caption());
    }

    private static String readingOf(Map<String, Object> facts) {
        return facts.entrySet().stream()
                .filter(fact ->
                        !fact.getKey().equals("evidence") && !fact.getKey().startsWith("dimension"))
                .map(fact -> (fact.getKey().equals("value") ? "" : fact.getKey().replace('_', ' ') + " ")
                        + (fact.getValue() instanceof Double number ? Ticks.label(rounded(number)) : fact.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static double rounded(double number) {
        return Math.abs(number) >= 100
                ? Math.rint(number)
                : new BigDecimal(number).round(new MathContext(3)).doubleValue();
    }

    /** For each area its number of rings, and for each ring its number of vertices and the step to each. */
    private String shapes() {
        PackedNumbers packed = new PackedNumbers();
        int[] last = new int[2];
        for (int[][] rings : layout.rings.values()) {
            packed.addUnsigned(rings.length);
            for (int[] ring : rings) {
                packed.addUnsigned(ring.length / 2);
                for (int cell = 0; cell < ring.length; cell++) {
                    packed.add(ring[cell] - last[cell % 2]);
                    last[cell % 2] = ring[cell];
                }
            }
        }
        return packed.toText();
    }

    /** For each area its vector's length, which is zero without one, and its direction. */
    private String directions() {
        AreaVectors vectors = found.vectors();
        List<String> own = vectors == null ? List.of() : vectors.ids();
        double[][] rows = vectors == null ? new double[0][] : vectors.directions();
        Map<String, double[]> byId = new HashMap<>();
        IntStream.range(0, rows.length).forEach(row -> byId.put(own.get(row), rows[row]));
        PackedNumbers packed = new PackedNumbers();
        for (String id : ids) {
            double[] row = byId.getOrDefault(id, new double[0]);
            double largest = Arrays.stream(row).map(Math::abs).max().orElse(0);
            packed.addUnsigned(row.length);
            Arrays.stream(row).forEach(value -> packed.add((int) Math.round(LARGEST_COORDINATE * value / largest)));
        }
        return packed.toText();
    }

    private List<List<String>> comparisonRows() {
        Comparison comparison = content.comparison;
        if (comparison == null) {
            return List.of();
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Method", "Held-out R²", "Added to the spatial model [95%]", "In blocks"));
        double[] inBlocks = comparison.toTable().numbers("block_r2");
        for (String method : comparison.methods()) {
            String score = Text.decimal("%.3f", comparison.heldOutR2(method));
            String gain = method.equals(Comparison.SPATIAL_MODEL)
                    ? ""
                    : comparison.gain(method).toString();
            rows.add(List.of(method, score, gain, Text.decimal("%.3f", inBlocks[rows.size() - 1])));
        }
        return rows;
    }

    private List<String> method(List<Layer> layers, WordTable table) {
        List<String> lines = new ArrayList<>();
        lines.add(corpus + ". Tokenizer: " + corpus.tokenizer() + ".");
        lines.add(
                corpus.countsPeople()
                        ? "Each area's typical words are those of the people at home there ("
                                + corpus.people().basis() + ")."
                        : "The corpus has no counts by people, so no typical words are shown. Count the posts again to get them.");
        layers.subList(0, layers.size() - 1).forEach(layer -> lines.add(layer.name() + ": " + layer.method() + "."));
        Comparison comparison = content.comparison;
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

    private List<?> byArea(Function<String, ?> value) {
        return ids.stream().map(value).toList();
    }

    private static int rgb(Color color) {
        return color.getRGB() & 0xffffff;
    }
}
