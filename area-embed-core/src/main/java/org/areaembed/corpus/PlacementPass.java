package org.areaembed.corpus;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.areaembed.Progress;
import org.areaembed.internal.placing.Locator;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Post;
import org.areaembed.text.Posts;

/** One pass over the posts that places each and keeps the account. */
final class PlacementPass implements Posts.Sink {
    interface Receiver {
        void accept(int area, Post post);
    }

    private static final String TASK = "Reading posts";

    private static final int ROWS_PER_UPDATE = 10_000;
    private static final int SWAPS_TRIED = 1000;

    private final Locator locator;
    private final Placer placer;
    private final Progress progress;
    private final Receiver receiver;
    private final Map<String, Long> dropped = new HashMap<>();
    private final Map<String, List<Long>> droppedLines = new HashMap<>();
    private long rows;
    private long kept;
    private long nearby;
    private int swapsTried;
    private int swapsThatFit;

    PlacementPass(Locator locator, Progress progress, Receiver receiver) {
        this.locator = locator;
        this.placer = new Placer(locator);
        this.progress = progress;
        this.receiver = receiver;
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
        receiver.accept(match.get().area(), post);
        advance();
    }

    @Override
    public void drop(String reason, long line) {
        if (dropped.merge(reason, 1L, Long::sum) <= CorpusReport.LINES_KEPT) {
            droppedLines.computeIfAbsent(reason, key -> new ArrayList<>()).add(line);
        }
        advance();
    }

    Placement finish(Posts posts) {
        progress.update(TASK, rows, rows);
        List<CorpusReport.Dropped> reasons = new ArrayList<>();
        droppedLines.forEach((reason, lines) ->
                reasons.add(new CorpusReport.Dropped(reason, requireNonNull(dropped.get(reason)), lines)));
        List<String> stateful = posts.filters().entrySet().stream()
                .filter(filter -> filter.getValue().hasState())
                .map(Map.Entry::getKey)
                .toList();
        return new Placement(
                new RowAccount(kept, nearby, locator.toleranceMeters(), reasons, stateful, 1),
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
            progress.update(TASK, rows, Progress.UNKNOWN);
        }
    }
}
