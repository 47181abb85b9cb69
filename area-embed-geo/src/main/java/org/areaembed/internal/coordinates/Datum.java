package org.areaembed.internal.coordinates;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * How a datum lies against WGS 84.
 *
 * @param shift the numbers of TOWGS84, or none if it needs no shift
 * @param extent the boxes in which that shift agrees with PROJ, or none if it holds everywhere
 */
record Datum(List<Double> shift, List<Envelope> extent) {
    /** Files round the axes of an ellipsoid in different ways. */
    private static final double AXIS_METERS = 3;

    /** Empty unless the table has the datum on this ellipsoid, and its shift agrees with PROJ for this system. */
    static Optional<Datum> of(WellKnownText system, double major, double minor) {
        if (EpsgTables.find("unshiftable.tsv", row -> row[0].equals(keyOf(system.name())))
                .isPresent()) {
            return Optional.empty();
        }
        String key = keyOf(system.nameOf("DATUM"));
        return EpsgTables.find("datums.tsv", row -> List.of(row[0].split(" ")).contains(key))
                .filter(row -> {
                    List<Double> axes = numbersOf(row[1]);
                    return Math.abs(axes.get(0) - major) < AXIS_METERS && Math.abs(axes.get(1) - minor) < AXIS_METERS;
                })
                .map(row -> new Datum(numbersOf(row[2]), boxesOf(numbersOf(row[3]))));
    }

    boolean holdsAt(Coordinate degrees) {
        return extent.isEmpty() || extent.stream().anyMatch(box -> box.contains(degrees));
    }

    private static String keyOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceFirst("^d_", "").replaceAll("[^a-z0-9+]", "");
    }

    private static List<Double> numbersOf(String cell) {
        return cell.isEmpty()
                ? List.of()
                : Stream.of(cell.split(" ")).map(Double::valueOf).toList();
    }

    private static List<Envelope> boxesOf(List<Double> edges) {
        return IntStream.iterate(0, west -> west < edges.size(), west -> west + 4)
                .mapToObj(west ->
                        new Envelope(edges.get(west), edges.get(west + 2), edges.get(west + 1), edges.get(west + 3)))
                .toList();
    }
}
