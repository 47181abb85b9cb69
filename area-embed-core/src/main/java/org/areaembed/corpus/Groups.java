package org.areaembed.corpus;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.placing.Locator;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;
import org.areaembed.text.Tokenizer;
import org.areaembed.text.WordTokenizer;

/** Posts grouped by a field, such as the speaker, with each group as an area that has a point and no polygon. */
final class Groups implements Locator {
    /** Fields whose groups are single people. */
    private static final Pattern PERSON = Pattern.compile(
            "(?i)(speaker|informant|respondent|participant|interviewee|author|user)([ _.-]?(id|name|code))?");

    private final AreaGraph graph;

    private Groups(AreaGraph graph) {
        this.graph = graph;
    }

    static Corpus count(String field, Posts posts, Tokenizer tokenizer) {
        Map<String, GeoPoint> points = new LinkedHashMap<>();
        Set<String> withSeveralPosts = new HashSet<>();
        posts.forEach(post -> groupOf(post, field).ifPresent(id -> {
            if (points.containsKey(id)) {
                withSeveralPosts.add(id);
            }
            points.merge(
                    id,
                    post.location().map(Groups::blurred).orElse(GeoPoint.NOWHERE),
                    (first, later) -> first.equals(GeoPoint.NOWHERE) ? later : first);
        }));
        if (points.isEmpty()) {
            throw new AreaEmbedException("No post has a value for " + Text.quote(field) + ".");
        }
        boolean isPerson = PERSON.matcher(field).matches();
        Posts labelled = new Posts() {
            @Override
            public void scan(Sink sink) {
                posts.scan(new Sink() {
                    @Override
                    public void accept(Post post, long line) {
                        groupOf(post, field)
                                .ifPresentOrElse(
                                        id -> sink.accept(
                                                Post.of(post.text())
                                                        .by(post.author().orElse(isPerson ? id : ""))
                                                        .inArea(id),
                                                line),
                                        () -> drop("no " + field, line));
                    }

                    @Override
                    public void drop(String reason, long line) {
                        sink.drop(reason, line);
                    }
                });
            }

            @Override
            public Map<String, PostFilter> filters() {
                return posts.filters();
            }
        };
        PlacedPosts placed = new PlacedPosts(
                labelled, new Groups(AreaGraph.of(List.copyOf(points.keySet()), List.copyOf(points.values()))));
        // Speakers are often given the same sentences. Posts of a town or a forum are not, whatever their tokenizer.
        boolean areTranscriptions = tokenizer instanceof WordTokenizer && (isPerson || withSeveralPosts.isEmpty());
        return (areTranscriptions ? placed.keepingCopies() : placed).collect(tokenizer);
    }

    static AreaTable table(String field, Posts posts, List<String> columns) {
        Map<String, List<Set<String>>> groups = new LinkedHashMap<>();
        posts.forEach(post -> groupOf(post, field).ifPresent(id -> {
            List<Set<String>> values = groups.computeIfAbsent(
                    id,
                    key -> Stream.<Set<String>>generate(HashSet::new)
                            .limit(columns.size())
                            .toList());
            IntStream.range(0, columns.size())
                    .forEach(column -> groupOf(post, columns.get(column))
                            .filter(value -> values.get(column).size() < 2)
                            .ifPresent(values.get(column)::add));
        }));
        Map<String, List<String>> cells = new LinkedHashMap<>();
        IntStream.range(0, columns.size())
                .forEach(column -> cells.put(
                        columns.get(column),
                        groups.values().stream()
                                .map(values -> values.get(column).size() == 1
                                        ? values.get(column).iterator().next()
                                        : "")
                                .toList()));
        return AreaTable.of("the posts by " + field, List.copyOf(groups.keySet()), cells);
    }

    @Override
    public AreaGraph graph() {
        return graph;
    }

    /** A group has no extent. */
    @Override
    public Optional<Match> locate(GeoPoint point) {
        return Optional.empty();
    }

    @Override
    public double kilometersAcross(int area) {
        return 0;
    }

    @Override
    public String fingerprint() {
        return Graphs.fingerprint(graph);
    }

    @Override
    public double toleranceMeters() {
        return 0;
    }

    /** A group is often one speaker, and its point is saved with every result. */
    private static GeoPoint blurred(GeoPoint point) {
        return new GeoPoint(Privacy.blurred(point.latitude(), 90), Privacy.blurred(point.longitude(), 180));
    }

    private static Optional<String> groupOf(Post post, String field) {
        return (field.equals("author") && post.author().isPresent()
                        ? post.author()
                        : Optional.of(Cells.clean(post.field(field))))
                .filter(value -> !Cells.isMissing(value));
    }
}
