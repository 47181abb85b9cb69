package org.areaembed.internal.boundaries;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.threads.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;
import org.locationtech.jts.geom.impl.PackedCoordinateSequenceFactory;
import org.locationtech.jts.index.strtree.STRtree;

/** Makes polygons of rings, each of which is x and y in turn. */
public final class Rings {
    public static final GeometryFactory FACTORY = new GeometryFactory(PackedCoordinateSequenceFactory.DOUBLE_FACTORY);

    private static final class Ring {
        final LinearRing line;
        final double area;
        final List<LinearRing> holes = new ArrayList<>();
        boolean isHole;

        @Nullable
        IndexedPointInAreaLocator locator;

        Ring(double[] xy) {
            line = closed(xy);
            area = Area.ofRing(line.getCoordinateSequence());
        }

        /** A hole may touch its shell, so the first vertex that is not on the line decides. */
        boolean holds(Ring inner) {
            if (area <= inner.area || !line.getEnvelopeInternal().covers(inner.line.getEnvelopeInternal())) {
                return false;
            }
            locator = locator == null ? new IndexedPointInAreaLocator(line) : locator;
            for (int vertex = 0; vertex < inner.line.getNumPoints(); vertex++) {
                int location = locator.locate(inner.line.getCoordinateN(vertex));
                if (location != Location.BOUNDARY) {
                    return location == Location.INTERIOR;
                }
            }
            return true;
        }
    }

    private Rings() {}

    /** The ring must be closed, and keeps the array. */
    public static LinearRing ring(double[] xy) {
        return FACTORY.createLinearRing(new PackedCoordinateSequence.Double(xy, 2, 0));
    }

    /** The first ring is the shell, and the others are its holes. */
    static Polygon polygon(List<double[]> rings) {
        LinearRing[] closed = rings.stream().map(Rings::closed).toArray(LinearRing[]::new);
        return FACTORY.createPolygon(closed[0], Arrays.copyOfRange(closed, 1, closed.length));
    }

    /** Tells holes from shells by what lies inside what, since many programs write rings the wrong way round. */
    static Geometry nested(List<double[]> parts) {
        List<Ring> rings = parts.stream()
                .map(Ring::new)
                .sorted(Comparator.comparingDouble(ring -> -ring.area))
                .toList();
        STRtree index = new STRtree();
        rings.forEach(ring -> index.insert(ring.line.getEnvelopeInternal(), ring));
        for (Ring ring : rings) {
            Workers.stopIfInterrupted();
            List<?> near = index.query(new Envelope(ring.line.getCoordinateN(0)));
            near.stream()
                    .map(Ring.class::cast)
                    .sorted(Comparator.comparingDouble(outer -> outer.area))
                    .filter(outer -> outer.holds(ring))
                    .findFirst()
                    .filter(outer -> !outer.isHole)
                    .ifPresent(shell -> ring.isHole = shell.holes.add(ring.line));
        }
        return FACTORY.createMultiPolygon(rings.stream()
                .filter(ring -> !ring.isHole)
                .map(shell -> FACTORY.createPolygon(shell.line, shell.holes.toArray(LinearRing[]::new)))
                .toArray(Polygon[]::new));
    }

    /** Closes a ring that was left open, and pads one too short for JTS, which the repair then removes. */
    private static LinearRing closed(double[] xy) {
        for (double value : xy) {
            if (!Double.isFinite(value)) {
                throw new AreaEmbedException("A coordinate is not a finite number.");
            }
        }
        boolean isClosed = xy[0] == xy[xy.length - 2] && xy[1] == xy[xy.length - 1];
        double[] ring = Arrays.copyOf(xy, Math.max(8, xy.length + (isClosed ? 0 : 2)));
        for (int index = xy.length; index < ring.length; index++) {
            ring[index] = xy[index % 2];
        }
        return ring(ring);
    }
}
