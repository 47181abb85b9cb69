package org.areaembed.geo;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.areaembed.internal.boundaries.Rings;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * The rule for who is a neighbor. It measures between the boundaries themselves, so they need share no vertex.
 *
 * @param rook whether a stretch of border is needed, and not just a point
 * @param gapMeters the widest gap that still counts as touching
 */
record Adjacency(boolean rook, double gapMeters) implements Serializable {
    /** Nearer than this, two lines are the same line. */
    private static final double EXACT_METERS = 1e-3;
    /** Two corners that meet at a point also stay within a gap of each other for a short way. */
    private static final double GAPS_IN_A_BORDER = 4;

    AreaGraph graphOf(List<Area> areas) {
        EnvelopeIndex index = new EnvelopeIndex(areas);
        Map<String, List<String>> links = new ConcurrentHashMap<>();
        Workers.runAll(areas.size(), position -> {
            Area area = areas.get(position);
            Envelope around = new LocalPlane(farthestLatitude(area)).widen(area.outline().envelope, tolerance());
            links.put(
                    area.id(),
                    index.meeting(around).stream()
                            .filter(other -> other > position)
                            .map(areas::get)
                            .filter(other -> areNeighbors(area, other))
                            .map(Area::id)
                            .toList());
        });
        return AreaGraph.of(
                        areas.stream().map(Area::id).toList(),
                        areas.stream().map(Area::point).toList())
                .linking(links);
    }

    /** The segments of the first area's outline, or the parts of them, that lie along or inside the second. */
    Geometry sharedLines(Area a, Area b) {
        LocalPlane plane = new LocalPlane((a.point().latitude() + b.point().latitude()) / 2);
        Outline own = a.outline();
        List<LineString> lines = new ArrayList<>();
        own.anySegment(plane.widen(b.outline().envelope, tolerance()), segment -> {
            LineSegment degrees =
                    new LineSegment(own.x(segment), own.y(segment), own.x(segment + 1), own.y(segment + 1));
            double[] span =
                    spanAlong(plane.segment(own, segment), new Envelope(degrees.p0, degrees.p1), b.outline(), plane);
            if (span[0] < span[1]) {
                lines.add(Rings.FACTORY.createLineString(new Coordinate[] {
                    span[0] == 0 ? degrees.p0 : degrees.pointAlong(span[0]),
                    span[1] == 1 ? degrees.p1 : degrees.pointAlong(span[1])
                }));
            }
            return false;
        });
        return Rings.FACTORY.buildGeometry(lines);
    }

    /** From which to which fraction of its length a segment runs along an outline or inside it. */
    private double[] spanAlong(LineSegment line, Envelope box, Outline other, LocalPlane plane) {
        double[] span = {1, 0};
        other.anySegment(plane.widen(box, tolerance()), segment -> {
            LineSegment facing = plane.segment(other, segment);
            double start = line.segmentFraction(facing.p0);
            double end = line.segmentFraction(facing.p1);
            if (Math.abs(end - start) > 1e-6
                    && Math.max(facing.distance(line.pointAlong(start)), facing.distance(line.pointAlong(end)))
                            <= tolerance()) {
                span[0] = Math.min(span[0], Math.min(start, end));
                span[1] = Math.max(span[1], Math.max(start, end));
            }
            return false;
        });
        // Borders from two surveys can overlap and never run alongside.
        return span[0] >= span[1] && other.contains(box.centre().x, box.centre().y) ? new double[] {0, 1} : span;
    }

    @Override
    public String toString() {
        return "Neighbors share a border" + (rook ? "" : " or a corner") + "; gaps of up to " + Text.number(gapMeters)
                + " m are ignored";
    }

    private boolean areNeighbors(Area a, Area b) {
        if (holdsPointOf(a, b) || holdsPointOf(b, a)) {
            return true;
        }
        LocalPlane plane = new LocalPlane((a.point().latitude() + b.point().latitude()) / 2);
        return anyPair(a.outline(), b.outline(), plane, (p, q) -> p.distance(q) <= tolerance())
                && (!rook || shareBorder(a.outline(), b.outline(), plane) || overlap(a.outline(), b.outline(), plane));
    }

    private boolean shareBorder(Outline a, Outline b, LocalPlane plane) {
        double[] alongside = {0};
        return anyPair(a, b, plane, (p, q) -> {
            // The part of p that faces q.
            LineSegment facing = p.getLength() == 0 ? null : p.project(q);
            if (facing == null) {
                return false;
            }
            double apart = Math.max(q.distance(facing.p0), q.distance(facing.p1));
            alongside[0] += apart <= tolerance() ? facing.getLength() : 0;
            return alongside[0] > GAPS_IN_A_BORDER * tolerance()
                    || (apart <= EXACT_METERS && facing.getLength() > 100 * EXACT_METERS);
        });
    }

    /** Borders from two surveys can cross each other and never run alongside. */
    private boolean overlap(Outline a, Outline b, LocalPlane plane) {
        double shared = OverlayNGRobust.overlay(a.toGeometry(), b.toGeometry(), OverlayNG.INTERSECTION)
                .getArea();
        return plane.squareMeters(shared) > GAPS_IN_A_BORDER * tolerance() * tolerance();
    }

    /** Tests the pairs of segments that may lie within a gap of each other, until one passes. */
    private boolean anyPair(Outline a, Outline b, LocalPlane plane, BiPredicate<LineSegment, LineSegment> test) {
        return a.anySegment(plane.widen(b.envelope, tolerance()), first -> {
            Envelope box = new Envelope(a.x(first), a.x(first + 1), a.y(first), a.y(first + 1));
            return b.anySegment(
                    plane.widen(box, tolerance()),
                    second -> test.test(plane.segment(a, first), plane.segment(b, second)));
        });
    }

    private double tolerance() {
        return Math.max(gapMeters, EXACT_METERS);
    }

    private static boolean holdsPointOf(Area outer, Area inner) {
        return outer.outline().contains(inner.point().longitude(), inner.point().latitude());
    }

    private static double farthestLatitude(Area area) {
        Envelope box = area.outline().envelope;
        return Math.max(Math.abs(box.getMinY()), Math.abs(box.getMaxY()));
    }
}
