package org.areaembed.text;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.areaembed.internal.Check;
import org.areaembed.internal.Text;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/** One message, with its place and author where they are known. Immutable. */
public final class Post implements Serializable {
    private static final long serialVersionUID = 1;

    private final String text;
    private final @Nullable GeoPoint location;
    private final String author;
    // Two lists and not a map, so that all rows of a file share one list of names.
    private final List<String> fieldNames;
    private final List<String> fieldValues;

    Post(String text, @Nullable GeoPoint location, String author, List<String> fieldNames, List<String> fieldValues) {
        this.text = requireNonNull(text, "text");
        this.location = location;
        this.author = author.strip();
        this.fieldNames = fieldNames;
        this.fieldValues = fieldValues;
    }

    public static Post of(String text) {
        return new Post(text, null, "", List.of(), List.of());
    }

    public Post at(double latitude, double longitude) {
        return new Post(text, new GeoPoint(latitude, longitude), author, fieldNames, fieldValues);
    }

    /** A blank author is an unknown one. */
    public Post by(String author) {
        return new Post(text, location, author, fieldNames, fieldValues);
    }

    /** Sets a further field, such as a date, for filters to read. */
    public Post with(String field, String value) {
        return new Post(text, location, author, prepend(field, fieldNames), prepend(value, fieldValues));
    }

    public String text() {
        return text;
    }

    public Optional<GeoPoint> location() {
        return Optional.ofNullable(location);
    }

    public Optional<String> author() {
        return author.isEmpty() ? Optional.empty() : Optional.of(author);
    }

    /** The value of a column of the file, or of a field set by {@link #with}. */
    public String field(String name) {
        int index = fieldNames.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException(Check.unknown("field", name, fieldNames));
        }
        return fieldValues.get(index);
    }

    @Override
    public String toString() {
        return Text.quote(text) + (location == null ? "" : " at " + location.latitude() + ", " + location.longitude());
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
