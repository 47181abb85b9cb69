package org.areaembed.internal.placing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.placing.Locator.Match;
import org.areaembed.internal.posts.Remarks;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Place;
import org.areaembed.text.Post;
import org.areaembed.text.PostFilter;
import org.areaembed.text.Posts;

/** One pass over the posts that places each, by its point, or else its area id, or else its place, and keeps the account. */
public final class PlacementPass implements Posts.Sink {
    static final String NO_LOCATION = "no location";
    static final String OUTSIDE = "outside every area";
    static final String UNKNOWN_AREA = "its area id is not among the areas";
    static final String PLACE_TOO_LARGE = "its place is much larger than the areas";
    static final String REGION = "its place is a state or a country";
    static final String ONLY_CITY = "only a city's name";

    /** A place may be this much wider than the area at its center. */
    private static final double WIDEST_PLACE = 1.5;

    private static final Function<Post, Remarks> REMARKS = Insides.unwrapping(Post.class, Remarks.class);
    private static final int ROWS_PER_UPDATE = 10_000;
    private static final int SWAPS_TRIED = 1000;

    private final Locator locator;
    private final LooseIds ids;
    private final BiConsumer<Post, Match> receiver;
    private final LongConsumer progress;
    private final Map<String, Long> dropped = new HashMap<>();
    private final Map<String, List<Long>> lines = new HashMap<>();
    private final ReadingAccount.Tally reading = new ReadingAccount.Tally();

    /** Of the post that is being placed. */
    private Remarks read = Remarks.NONE;

    private long rows;
    private long kept;
    private long nearby;
    private int swapsTried;
    private int swapsThatFit;

    /** The receiver gets each placed post with its area, and {@code progress} now and then the rows so far. */
    public PlacementPass(Locator locator, BiConsumer<Post, Match> receiver, LongConsumer progress) {
        this.locator = locator;
        this.ids = new LooseIds(locator.graph().ids());
        this.receiver = receiver;
        this.progress = progress;
    }

    @Override
    public void accept(Post given, long line) {
        Post post = locator.labelled(given);
        read = REMARKS.apply(given);
        Remarks own = REMARKS.apply(post);
        int spelled = own.unsureAreaId().isEmpty() || post.areaId().isPresent() ? -1 : ids.find(own.unsureAreaId());
        if (post.text().isBlank()) {
            drop("no text", line);
        } else if (spelled >= 0 && (own.isAreaFirst() || post.location().isEmpty())) {
            settle(post.inArea(own.unsureAreaId()), Optional.of(new Match(spelled, false)), UNKNOWN_AREA, line);
        } else if (post.location().isPresent()) {
            Optional<Match> match = locator.locate(post.location().get());
            if (match.isEmpty()) {
                trySwapped(post.location().get());
            }
            settle(post, match, OUTSIDE, line);
        } else if (post.areaId().isPresent()) {
            int area = ids.find(post.areaId().get());
            settle(post, area < 0 ? Optional.empty() : Optional.of(new Match(area, false)), UNKNOWN_AREA, line);
        } else if (post.place().isPresent()) {
            Place place = post.place().get();
            Optional<Match> center = locator.locate(place.center());

            Predicate<Match> fits =
                    at -> place.kilometersAcross() <= WIDEST_PLACE * locator.kilometersAcross(at.area());
            String tooLarge = own.isRegion() ? REGION : PLACE_TOO_LARGE;
            settle(post, center.filter(fits), center.isPresent() ? tooLarge : OUTSIDE, line);
        } else if (own.isRegion()) {
            drop(REGION, line);
        } else {
            drop(post.city().isPresent() ? ONLY_CITY : NO_LOCATION, line);
        }
    }

    @Override
    public void drop(String reason, long line) {
        if (dropped.merge(reason, 1L, Long::sum) <= RowAccount.LINES_KEPT) {
            lines.computeIfAbsent(reason, key -> new ArrayList<>()).add(line);
        }
        advance();
    }

    public Placement finish(Posts posts) {
        Map<String, PostFilter> stateful = new HashMap<>(posts.filters());
        stateful.values().removeIf(filter -> !filter.hasState());
        RowAccount account = new RowAccount(
                kept, nearby, locator.toleranceMeters(), dropped, lines, stateful.keySet(), 1, reading.account());
        return new Placement(account, swapsTried, swapsThatFit);
    }

    private void settle(Post post, Optional<Match> match, String reasonIfNone, long line) {
        if (match.isEmpty()) {
            drop(reasonIfNone, line);
            return;
        }
        kept++;
        reading.add(read);
        nearby += match.get().nearby() ? 1 : 0;
        receiver.accept(post, match.get());
        advance();
    }

    private void trySwapped(GeoPoint point) {
        if (swapsTried < SWAPS_TRIED) {
            swapsTried++;
            if (GeoPoint.isValid(point.longitude(), point.latitude())) {
                GeoPoint swapped = new GeoPoint(point.longitude(), point.latitude());
                swapsThatFit += locator.locate(swapped).isPresent() ? 1 : 0;
            }
        }
    }

    private void advance() {
        if (++rows % ROWS_PER_UPDATE == 0) {
            progress.accept(rows);
        }
    }
}
