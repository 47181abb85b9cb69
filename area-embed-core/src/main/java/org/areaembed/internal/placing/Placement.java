package org.areaembed.internal.placing;

import java.io.Serializable;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.posts.Coordinates;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** How placing went: the account, and how many points outside every area would lie inside if latitude and longitude were swapped. */
public record Placement(RowAccount account, long swapsTried, long swapsThatFit) implements Serializable {
    public static Placement join(List<Placement> pieces, LongUnaryOperator reportedLine) {
        return new Placement(
                RowAccount.join(pieces.stream().map(Placement::account).toList(), reportedLine),
                pieces.stream().mapToLong(Placement::swapsTried).sum(),
                pieces.stream().mapToLong(Placement::swapsThatFit).sum());
    }

    /** Refuses posts whose coordinates seem swapped and, unless they may be empty, posts of which none was placed. */
    public RowAccount check(AreaGraph graph, boolean mayBeEmpty) {
        // A few posts can land inside by chance although the whole file is swapped.
        long outside = account.dropped().getOrDefault(PlacementPass.OUTSIDE, 0L);
        boolean seemsSwapped = 2 * swapsThatFit > swapsTried && outside > 10 * account.kept();
        if (seemsSwapped || (account.kept() == 0 && !mayBeEmpty)) {
            throw new AreaEmbedException(explainFailure(graph));
        }
        return account;
    }

    private String explainFailure(AreaGraph graph) {
        long rows = account.rowsRead();
        if (rows == 0) {
            return "There are no posts: the source has no rows.";
        }
        String reasons = account.dropped().entrySet().stream()
                .map(drop -> drop.getKey() + ": " + Text.whole(drop.getValue()))
                .collect(Collectors.joining("; "));
        String advice = advice(graph);
        // Every failure to place has advice, so without any the posts were dropped before that, as by a filter.
        String failure = advice.isEmpty()
                ? "No post is left to place"
                : (account.kept() == 0 ? "No" : "Almost no") + " post lies inside any area";
        return failure + " (" + Text.count(rows, "row") + " read; " + reasons + ")." + advice;
    }

    private String advice(AreaGraph graph) {
        if (swapsThatFit > 0) {
            return " Latitude and longitude seem to be swapped, in the posts or in the boundaries: the other way round, "
                    + swapsThatFit + " of " + swapsTried + " posts tried would lie inside.";
        }
        Predicate<String> occurs = account.dropped()::containsKey;
        if (occurs.test(Coordinates.BEYOND_THE_POLES)) {
            return " Are latitude and longitude swapped?";
        } else if (account.dropped().keySet().stream()
                .anyMatch(reason -> reason.startsWith(Coordinates.UNKNOWN_ORDER))) {
            return " " + Coordinates.REMEDIES.get(Coordinates.UNKNOWN_ORDER);
        } else if (occurs.test(PlacementPass.PLACE_TOO_LARGE)) {
            return " Use larger areas or, knowing what it does, posts.spreadingPlaces() or posts.centeringPlaces().";
        } else if (occurs.test(PlacementPass.REGION)) {
            return " A state or a country is never centered or spread, so such posts need areas that are as large.";
        } else if (occurs.test(PlacementPass.ONLY_CITY)) {
            return " Look the names up with posts.locatingCities(Gazetteer.read(file)).";
        } else if (occurs.test(PlacementPass.UNKNOWN_AREA)) {
            return " The areas have ids such as " + Text.some(graph.ids()) + ".";
        } else if (occurs.test(PlacementPass.OUTSIDE)) {
            GeoPoint first = graph.points().get(0);
            return " Do the posts and the boundaries cover the same place? The first area is at latitude "
                    + Text.decimal("%.2f", first.latitude()) + ", longitude " + Text.decimal("%.2f", first.longitude())
                    + ".";
        }
        return occurs.test(PlacementPass.NO_LOCATION)
                ? " Posts need a latitude and a longitude. If the columns are not named lat and lon, set them with"
                        + " latitudeColumn(name) and longitudeColumn(name), or name an areaColumn(name)."
                        + " If one column has both, give their order with latLonColumn(name) or lonLatColumn(name)."
                : "";
    }
}
