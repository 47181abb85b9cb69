package org.areaembed.text;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.areaembed.internal.io.Cells;
import org.areaembed.internal.io.Headers;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/** One message, with its whereabouts and author where they are known. Immutable. */
public final class Post implements Serializable {
    private static final long serialVersionUID = 1;

    /** An empty text is not known. */
    record Whereabouts(
            @Nullable GeoPoint point,
            String areaId,
            @Nullable Place place,
            String city) implements Serializable {
        static final Whereabouts UNKNOWN = new Whereabouts(null, "", null, "");
    }

    /**
     * Two lists and not a map, so that all rows of a file share one list of names.
     *
     * @param isOpen whether other posts of the source may have other fields, as in JSON
     */
    record Fields(List<String> names, List<String> values, boolean isOpen) implements Serializable {}

    private final String text;
    private final Whereabouts where;
    private final String author;
    private final Fields fields;

    Post(String text, Whereabouts where, String author, Fields fields) {
        this.text = requireNonNull(text, "text");
        this.where = where;
        this.author = author.strip();
        this.fields = fields;
    }

    public static Post of(String text) {
        return new Post(text, Whereabouts.UNKNOWN, "", new Fields(List.of(), List.of(), false));
    }

    public Post at(double latitude, double longitude) {
        // GeoPoint's own message would quote the point.
        if (!GeoPoint.isValid(latitude, longitude)) {
            throw new IllegalArgumentException(
                    "A post's latitude must be from -90 to 90, and its longitude from -180 to 180."
                            + (GeoPoint.isValid(longitude, latitude) ? " Are the two swapped?" : ""));
        }
        return from(new Whereabouts(new GeoPoint(latitude, longitude), where.areaId, where.place, where.city));
    }

    /** The id of its area, which counts if the post has no point. */
    public Post inArea(String id) {
        return from(new Whereabouts(where.point, id.strip(), where.place, where.city));
    }

    /** A box, which counts if the post has neither a point nor an area. */
    public Post within(Place place) {
        return from(new Whereabouts(where.point, where.areaId, place, where.city));
    }

    /** A name such as "Austin, TX", for {@link Posts#locatingCities}. */
    public Post inCity(String name) {
        return from(new Whereabouts(where.point, where.areaId, where.place, name.strip()));
    }

    /** A blank author is an unknown one. */
    public Post by(String author) {
        return new Post(text, where, author, fields);
    }

    /** Sets a further field, such as a date, for filters to read. */
    public Post with(String field, String value) {
        return new Post(
                text,
                where,
                author,
                new Fields(prepend(field, fields.names), prepend(value, fields.values), fields.isOpen));
    }

    public String text() {
        return text;
    }

    public Optional<GeoPoint> location() {
        return Optional.ofNullable(where.point);
    }

    public Optional<String> areaId() {
        return known(where.areaId);
    }

    public Optional<Place> place() {
        return Optional.ofNullable(where.place);
    }

    public Optional<String> city() {
        return known(where.city);
    }

    public Optional<String> author() {
        return known(author);
    }

    /** The value of a column of the file, or of a field set by {@link #with}. One that a JSON record lacks is empty. */
    public String field(String name) {
        int index = Cells.findColumn(fields.names, name);
        if (index < 0 && !fields.isOpen) {
            throw new IllegalArgumentException(Headers.unknown("field", name, fields.names, !mayBeData(fields.names)));
        }
        return index < 0 ? "" : fields.values.get(index);
    }

    @Override
    public String toString() {
        return Text.quote(text)
                + location()
                        .map(point -> " at " + point.latitude() + ", " + point.longitude())
                        .orElse("");
    }

    Whereabouts whereabouts() {
        return where;
    }

    private Post from(Whereabouts other) {
        return new Post(text, other, author, fields);
    }

    /** A row with one usual name passes for a file's header. Names with none were given by the caller. */
    private static boolean mayBeData(List<String> names) {
        return PostColumn.countIn(names, Map.of()) > 0 && !PostColumn.isSurelyHeader(names, Map.of());
    }

    private static Optional<String> known(String value) {
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
