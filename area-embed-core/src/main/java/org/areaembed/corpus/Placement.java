package org.areaembed.corpus;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.posts.PostColumns;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** How placing went: the account, and how many points outside every area would lie inside if latitude and longitude were swapped. */
record Placement(RowAccount account, long swapsTried, long swapsThatFit) {
    static Placement join(List<Placement> pieces) {
        return new Placement(
                RowAccount.join(pieces.stream().map(Placement::account).toList()),
                pieces.stream().mapToLong(Placement::swapsTried).sum(),
                pieces.stream().mapToLong(Placement::swapsThatFit).sum());
    }

    RowAccount requireUsable(AreaGraph graph) {
        if (account.kept() == 0) {
            throw new AreaEmbedException(explainFailure(graph));
        }
        return requireUnswapped(graph);
    }

    RowAccount requireUnswapped(AreaGraph graph) {
        if (seemsSwapped()) {
            throw new AreaEmbedException(explainFailure(graph));
        }
        return account;
    }

    /** A few posts can land inside by chance although the whole file is swapped. */
    private boolean seemsSwapped() {
        return 2 * swapsThatFit > swapsTried && account.droppedFor(Placer.OUTSIDE) > 10 * account.kept();
    }

    private String explainFailure(AreaGraph graph) {
        long rows = account.rowsRead();
        if (rows == 0) {
            return "There are no posts: the source has no rows.";
        }
        String reasons = account.dropped().stream()
                .map(drop -> drop.reason() + ": " + Text.whole(drop.rows()))
                .collect(Collectors.joining("; "));
        return (account.kept() == 0 ? "No" : "Almost no") + " post lies inside any area (" + Text.count(rows, "row")
                + " read; " + reasons + ")." + advice(graph);
    }

    private String advice(AreaGraph graph) {
        if (swapsThatFit > 0) {
            return " Latitude and longitude seem to be swapped, in the posts or in the boundaries: the other way round, "
                    + swapsThatFit + " of " + swapsTried + " posts tried would lie inside.";
        }
        if (account.droppedFor(PostColumns.BEYOND_THE_POLES) > 0) {
            return " Are latitude and longitude swapped?";
        }
        if (account.droppedFor(Placer.PLACE_TOO_LARGE) > 0) {
            return " Use larger areas or, knowing what it does, posts.spreadingPlaces() or posts.centeringPlaces().";
        }
        if (account.droppedFor(Placer.ONLY_CITY) > 0) {
            return " Look the names up with posts.locatingCities(Gazetteer.read(file)).";
        }
        if (account.droppedFor(Placer.UNKNOWN_AREA) > 0) {
            return " The areas have ids such as " + Text.some(graph.ids()) + ".";
        }
        if (account.droppedFor(Placer.OUTSIDE) > 0) {
            GeoPoint example = graph.points().get(0);
            return String.format(
                    Locale.ROOT,
                    " Do the posts and the boundaries cover the same place? The first area is at latitude %.2f, longitude %.2f.",
                    example.latitude(),
                    example.longitude());
        }
        return account.droppedFor(Placer.NO_LOCATION) == 0
                ? ""
                : " Posts need a latitude and a longitude. If the columns are not named lat and lon, set them with"
                        + " latitudeColumn(name) and longitudeColumn(name), or name an areaColumn(name).";
    }
}
