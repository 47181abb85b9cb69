package org.areaembed.internal.placing;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.privacy.Privacy;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;

/** Posts grouped by a field, such as the speaker, with each group as an area that has a point and no polygon. */
public final class Groups implements Locator {
    /** Fields whose groups are single people. */
    private static final Pattern PERSON = Pattern.compile(
            "(?i)(speaker|informant|respondent|participant|interviewee|author|user)([ _.-]?(id|name|code))?");

    /** The posts, each labelled with its group. */
    public final Placing placing;

    /** Whether a group seems to be one speaker: the field names a person, or each group has a single post. */
    public final boolean areSpeakers;

    private final AreaGraph graph;

    /** Reads the posts once, to find the groups. */
    public Groups(String field, Posts posts) {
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
                        Optional<String> id = groupOf(post, field);
                        if (id.isPresent()) {
                            String author = post.author().orElse(isPerson ? id.get() : "");
                            sink.accept(Post.of(post.text()).by(author).inArea(id.get()), line);
                        } else {
                            drop("no " + field, line);
                        }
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
        graph = AreaGraph.of(List.copyOf(points.keySet()), List.copyOf(points.values()));
        areSpeakers = isPerson || withSeveralPosts.isEmpty();
        placing = new Placing(labelled, this);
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

    /** A post's value of a field, unless it is missing. */
    public static Optional<String> groupOf(Post post, String field) {
        return (field.equals("author") && post.author().isPresent()
                        ? post.author()
                        : Optional.of(Cells.clean(post.field(field))))
                .filter(value -> !Cells.isMissing(value));
    }
}
