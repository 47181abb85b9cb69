package org.areaembed.internal.placing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** One pass over the posts that places each and keeps the account. */
public final class PlacementPass implements Posts.Sink {

    private static final int ROWS_PER_UPDATE = 10_000;
    private static final int SWAPS_TRIED = 1000;

    private final Locator locator;
    private final Placer placer;

    private final ObjIntConsumer<Post> receiver;
    private final LongConsumer progress;
    private final Map<String, Long> dropped = new HashMap<>();
    private final Map<String, List<Long>> droppedLines = new HashMap<>();

    private long rows;
    private long kept;
    private long nearby;
    private int swapsTried;
    private int swapsThatFit;

    /** The receiver gets each placed post with its area's position, and {@code progress} now and then the rows so far. */
    public PlacementPass(Locator locator, ObjIntConsumer<Post> receiver, LongConsumer progress) {
        this.locator = locator;
        this.placer = new Placer(locator);

        this.receiver = receiver;
        this.progress = progress;
    }

    @Override
    public void accept(Post post, long line) {
        if (post.text().isBlank()) {
            drop("no text", line);
            return;
        }
        Optional<Locator.Match> match = placer.place(post);
        if (match.isEmpty()) {
            post.location().ifPresent(this::trySwapped);
            drop(placer.reasonFor(post), line);
            return;
        }
        kept++;
        nearby += match.get().nearby() ? 1 : 0;
        receiver.accept(post, match.get().area());
        advance();
    }

    @Override
    public void drop(String reason, long line) {
        if (dropped.merge(reason, 1L, Long::sum) <= RowAccount.LINES_KEPT) {
            droppedLines.computeIfAbsent(reason, key -> new ArrayList<>()).add(line);
        }
        advance();
    }

    public Placement finish(Posts posts) {

        List<String> stateful = posts.filters().entrySet().stream()
                .filter(filter -> filter.getValue().hasState())
                .map(Map.Entry::getKey)
                .toList();
        return new Placement(
                new RowAccount(kept, nearby, locator.toleranceMeters(), dropped, droppedLines, stateful, 1),
                swapsTried,
                swapsThatFit);
    }

    private void trySwapped(GeoPoint point) {
        if (swapsTried < SWAPS_TRIED) {
            swapsTried++;
            if (GeoPoint.isValid(point.longitude(), point.latitude())
                    && locator.locate(new GeoPoint(point.longitude(), point.latitude()))
                            .isPresent()) {
                swapsThatFit++;
            }
        }
    }

    private void advance() {
        if (++rows % ROWS_PER_UPDATE == 0) {
            progress.accept(rows);
        }
    }
}
