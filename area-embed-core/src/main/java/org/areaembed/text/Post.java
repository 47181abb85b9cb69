package org.areaembed.text;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.dates.Day;
import org.areaembed.internal.dates.Stamp;
import org.areaembed.internal.posts.Fields;
import org.areaembed.internal.posts.ParsedPost;
import org.areaembed.internal.posts.Remarks;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;

/**
 * One message, with its whereabouts, author and date where they are known. It is placed by its point, or else its area id, or else its
 * place. Immutable and safe to share between threads.
 *
 * <pre>{@code
 * Post post = Post.of("grüezi mitenand").at(47.37, 8.54).by("anna").on(LocalDate.of(2016, 4, 12)).with("age", "34");
 * }</pre>
 */
public final class Post implements Serializable {
    private static final long serialVersionUID = 2;

    static {
        Insides.declare(ParsedPost.class, Post.class, row -> new Post(row, row.stamp()));
        Insides.declare(Post.class, Remarks.class, post -> post.remarks);
        Insides.declare(Post.class, Stamp.class, post -> post.stamp);
    }

    private final String text;
    private final @Nullable GeoPoint point;
    private final String areaId;
    private final @Nullable Place place;
    private final String city;
    private final String author;
    final Stamp stamp;
    private final Fields fields;
    final Remarks remarks;

    private Post(
            String text,
            @Nullable GeoPoint point,
            String areaId,
            @Nullable Place place,
            String city,
            String author,
            Stamp stamp,
            Fields fields,
            Remarks remarks) {
        this.text = requireNonNull(text, "A post's text is null.");
        this.point = point;
        this.areaId = areaId;
        this.place = place;
        this.city = city;
        this.author = author;
        this.stamp = stamp;
        this.fields = fields;
        this.remarks = remarks;
    }

    Post(ParsedPost row, Stamp stamp) {
        this(
                row.text(),
                row.point(),
                row.areaId(),
                placeOf(row.box()),
                row.city(),
                row.author(),
                stamp,
                row.fields(),
                row.remarks());
    }

    /**
     * {@return a post with no whereabouts and no author yet}
     *
     * @param text the message as it was written
     */
    public static Post of(String text) {
        return new Post(text, null, "", null, "", "", Day.NONE, new Fields(List.of(), List.of(), false), Remarks.NONE);
    }

    /**
     * {@return a copy with another text, as for {@link Posts#map}}
     *
     * @param text the message
     */
    public Post withText(String text) {
        return new Post(text, point, areaId, place, city, author, stamp, fields, remarks);
    }

    /** {@return a copy with no point, area, place or city, so that whichever of them it gets next counts} */
    public Post withoutWhereabouts() {
        return new Post(text, null, "", null, "", author, stamp, fields, remarks.ofTextOnly());
    }

    /**
     * {@return a copy that was posted at this point}
     *
     * @param latitude degrees north, from -90 to 90
     * @param longitude degrees east, from -180 to 180
     * @throws IllegalArgumentException if either is out of range
     */
    public Post at(double latitude, double longitude) {
        // GeoPoint's own message would quote the point.
        if (!GeoPoint.isValid(latitude, longitude)) {
            throw new IllegalArgumentException(
                    "A post's latitude must be from -90 to 90, and its longitude from -180 to 180."
                            + (GeoPoint.isValid(longitude, latitude) ? " Are the two swapped?" : ""));
        }
        return new Post(text, new GeoPoint(latitude, longitude), areaId, place, city, author, stamp, fields, remarks);
    }

    /**
     * {@return a copy that was posted in this area, which counts if the post has no point}
     *
     * @param id the area's id
     */
    public Post inArea(String id) {
        return new Post(text, point, given(id, "area id").strip(), place, city, author, stamp, fields, remarks);
    }

    /**
     * {@return a copy that was posted somewhere in this place, which counts if the post has neither a point nor an area}
     *
     * @param place a box, such as that of a city
     */
    public Post within(Place place) {
        return new Post(text, point, areaId, given(place, "place"), city, author, stamp, fields, remarks.ofTextOnly());
    }

    /**
     * {@return a copy with the name of its city, for {@link Posts#locatingCities}}
     *
     * @param name such as "Austin" or "Austin, TX"
     */
    public Post inCity(String name) {
        return new Post(text, point, areaId, place, given(name, "city").strip(), author, stamp, fields, remarks);
    }

    /**
     * {@return a copy with an author}
     *
     * @param author any id or name; a blank one means that the author is unknown
     */
    public Post by(String author) {
        return new Post(
                text, point, areaId, place, city, given(author, "author").strip(), stamp, fields, remarks);
    }

    /**
     * {@return a copy with a date}
     *
     * @param date the day on which it was posted
     */
    public Post on(LocalDate date) {
        return new Post(text, point, areaId, place, city, author, Day.of(given(date, "date")), fields, remarks);
    }

    /**
     * {@return a copy with a further field, for filters and groupings to read}
     *
     * @param field its name, such as "age"; it hides an earlier field of that name
     * @param value its value
     */
    public Post with(String field, String value) {
        return new Post(
                text,
                point,
                areaId,
                place,
                city,
                author,
                stamp,
                fields.with(given(field, "field name"), given(value, "field value")),
                remarks);
    }

    /** {@return true if its file shows that the text was cut short, as Twitter's API cuts long tweets} */
    public boolean isTruncated() {
        return remarks.isTruncated();
    }

    /** {@return the message as it was written, without the escapes of the tool that saved it} */
    public String text() {
        return text;
    }

    /** {@return the point from which it was posted, if that is known} */
    public Optional<GeoPoint> location() {
        return Optional.ofNullable(point);
    }

    /** {@return the area id that came with the post, if any did} */
    public Optional<String> areaId() {
        return known(areaId);
    }

    /** {@return the box within which it was posted, if that is known} */
    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }

    /** {@return the name of its city, if that is known, followed by a comma and the state if the file has one} */
    public Optional<String> city() {
        return known(city);
    }

    /** {@return the id or name of its author, if that is known} */
    public Optional<String> author() {
        return known(author);
    }

    /**
     * {@return the day on which it was posted, if that is known and can be read}
     *
     * @throws org.areaembed.AreaEmbedException if its file does not show which number is the day and which the month
     */
    public Optional<LocalDate> date() {
        return Optional.ofNullable(stamp.read().unambiguous().date());
    }

    /**
     * {@return the value of a column of the file, or of a field set by {@link #with}} One that a JSON record lacks is empty.
     *
     * @param name in any letter case; an inner JSON key is named as in {@code user.lang}
     * @throws IllegalArgumentException if the post is not from JSON and has no such field
     */
    public String field(String name) {
        return fields.get(requireNonNull(name, "The field's name is null."));
    }

    @Override
    public String toString() {
        return Text.quote(text) + (point == null ? "" : " at " + point.latitude() + ", " + point.longitude());
    }

    /** Equal for posts from the same spot. */
    String whereabouts() {
        return point + "\t" + areaId + "\t" + place + "\t" + city;
    }

    private static @Nullable Place placeOf(List<Double> box) {
        return box.isEmpty() ? null : new Place(box.get(0), box.get(1), box.get(2), box.get(3));
    }

    private static <T> T given(T value, String what) {
        return requireNonNull(
                value, () -> "A post's " + what + " is null. If it is not known, leave out the call that sets it.");
    }

    private static Optional<String> known(String value) {
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }
}
