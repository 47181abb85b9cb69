package org.areaembed;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.areaembed.corpus.Corpus;
import org.areaembed.corpus.PlacedPosts;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.BinaryWriter;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.placing.Placing;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;

/** Small corpora over a row of areas, and the reference answers. */
public final class Fixtures {
    private Fixtures() {}

    /** Areas "0", "1", ... on the equator, a degree apart, each the neighbor of the next. */
    public static AreaGraph chain(int size) {
        List<String> ids = IntStream.range(0, size).mapToObj(String::valueOf).toList();
        Map<String, List<String>> links = new HashMap<>();
        for (int area = 1; area < size; area++) {
            links.put(ids.get(area), List.of(ids.get(area - 1)));
        }
        return AreaGraph.of(
                        ids,
                        IntStream.range(0, size)
                                .mapToObj(area -> new GeoPoint(0, area))
                                .toList())
                .linking(links);
    }

    /** The areas of a {@link #chain}, with these lists of neighbors instead. */
    public static AreaGraph linked(JsonNode neighbors) {
        AreaGraph row = chain(neighbors.size());
        return AreaGraph.of(row.ids(), row.points())
                .linking(row.ids().stream()
                        .collect(Collectors.toMap(
                                id -> id,
                                id -> neighbors
                                        .get(row.indexOf(id))
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .toList())));
    }

    /** A post in an area of a {@link #chain}. */
    public static Post post(int area, String author, String text) {
        return Post.of(text).at(0, area).by(author);
    }

    public static PlacedPosts place(AreaGraph graph, Posts posts) {
        Locator locator = new Locator() {
            @Override
            public AreaGraph graph() {
                return graph;
            }

            @Override
            public Optional<Match> locate(GeoPoint point) {
                int area = graph.points().indexOf(point);
                return area < 0 ? Optional.empty() : Optional.of(new Match(area, false));
            }

            @Override
            public double kilometersAcross(int area) {
                return 100;
            }

            @Override
            public String fingerprint() {
                return Graphs.fingerprint(graph);
            }
        };
        return Insides.convert(new Placing(posts, locator), PlacedPosts.class);
    }

    public static Corpus corpus(int areas, List<Post> posts) {
        return place(chain(areas), Posts.of(posts)).collect();
    }

    /** Area i has {@code posts[i]} posts of one word. */
    public static Corpus corpusWithPosts(int... posts) {
        List<Post> all = new ArrayList<>();
        for (int area = 0; area < posts.length; area++) {
            all.addAll(Collections.nCopies(posts[area], post(area, "", "word")));
        }
        return corpus(posts.length, all);
    }

    /** Zipf-distributed text in which even and odd areas each have their own form of every third word. */
    public static Corpus twoDialects(int areas, IntUnaryOperator postsOfArea) {
        Random random = new Random(5);
        List<Post> posts = new ArrayList<>();
        for (int area = 0; area < areas; area++) {
            for (int post = postsOfArea.applyAsInt(area); post > 0; post--) {
                StringJoiner text = new StringJoiner(" ");
                for (int token = 0; token < 12; token++) {
                    int word = (int) Math.pow(600, random.nextDouble());
                    text.add((word % 3 != 0 ? "w" : area % 2 == 0 ? "even" : "odd") + word);
                }
                posts.add(post(area, "author" + area + "-" + random.nextInt(6), text.toString()));
            }
        }
        return corpus(areas, posts);
    }

    public static SavedTokenizer savedAndRead(Tokenizer tokenizer) {
        return savedAndRead(tokenizer, 3);
    }

    public static SavedTokenizer savedAndRead(Tokenizer tokenizer, List<String> words) {
        return savedAndRead(tokenizer, words, 3);
    }

    /** Version 1 reads only the description and the phrases. */
    public static SavedTokenizer savedAndRead(Tokenizer tokenizer, int version) {
        return savedAndRead(tokenizer, List.of(), version);
    }

    private static SavedTokenizer savedAndRead(Tokenizer tokenizer, List<String> words, int version) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryWriter out = new BinaryWriter(bytes);
        SavedTokenizer.of(tokenizer).writeTo(out, words);
        out.flush();
        return SavedTokenizer.readFrom(
                new BinaryReader(new ByteArrayInputStream(bytes.toByteArray()), bytes.size()), version);
    }

    public static Path resource(String name) {
        try {
            return Path.of(Fixtures.class.getResource(name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static JsonNode reference(String name) {
        try {
            return new ObjectMapper()
                    .readTree(Path.of(System.getProperty("areaembed.reference"), name)
                            .toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static double[][] matrix(JsonNode rows) {
        return new ObjectMapper().convertValue(rows, double[][].class);
    }

    public static double[] vector(JsonNode values) {
        return new ObjectMapper().convertValue(values, double[].class);
    }
}
