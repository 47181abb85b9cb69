package org.areaembed.internal.placing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.areaembed.internal.io.Cells;
import org.areaembed.text.Post;

/** Decides the area of a post: by its point, or else its area id, or else its place. Safe to share between threads. */
final class Placer {
    static final String NO_LOCATION = "no location";
    static final String OUTSIDE = "outside every area";
    static final String UNKNOWN_AREA = "its area id is not among the areas";
    static final String PLACE_TOO_LARGE = "its place is much larger than the areas";
    static final String ONLY_CITY = "only a city's name";

    /** A place may be this much wider than the area at its center. */
    private static final double WIDEST_PLACE = 1.5;

    private final Locator locator;
    private final Map<String, Integer> areasById = new HashMap<>();

    Placer(Locator locator) {
        this.locator = locator;
        List<String> ids = locator.graph().ids();
        // A number that two ids share names neither.
        IntStream.range(0, ids.size())
                .forEach(area -> areasById.merge(Cells.idAsNumber(ids.get(area)), area, (one, other) -> -1));
    }

    Optional<Locator.Match> place(Post post) {
        if (post.location().isPresent()) {
            return locator.locate(post.location().get());
        }
        if (post.areaId().isPresent()) {
            String id = post.areaId().get();
            int area = locator.graph().ids().contains(id)
                    ? locator.graph().indexOf(id)
                    : areasById.getOrDefault(Cells.idAsNumber(id), -1);
            return area < 0 ? Optional.empty() : Optional.of(new Locator.Match(area, false));
        }
        return post.place()
                .flatMap(place -> locator.locate(place.center())
                        .filter(match ->
                                place.kilometersAcross() <= WIDEST_PLACE * locator.kilometersAcross(match.area())));
    }

    /** Why {@link #place} found no area. */
    String reasonFor(Post post) {
        if (post.location().isPresent()) {
            return OUTSIDE;
        }
        if (post.areaId().isPresent()) {
            return UNKNOWN_AREA;
        }
        return post.place()
                .map(place -> locator.locate(place.center()).isPresent() ? PLACE_TOO_LARGE : OUTSIDE)
                .orElse(post.city().isPresent() ? ONLY_CITY : NO_LOCATION);
    }
}
