package org.areaembed.internal.layout;

import static java.util.Objects.requireNonNull;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Areas projected, framed and simplified for a picture, in units from its top left corner. */
public final class MapLayout {
    /** Vertices lie on a grid with this many steps to the unit. */
    public static final int STEPS = 1024;

    private static final int MOST_INSETS = 6;

    /** A landmass without data gets an inset only if it has this share of the mainland's area. */
    private static final double NOTABLE_SHARE = 0.001;

    private static final double ZOOM_MARGIN = 0.04;
    private static final double FARTHEST_KILOMETERS = 12_500;

    /** A distant landmass's box, what to write at its foot, its name if it has one, and its own scale. */
    public record Inset(Rectangle2D box, String caption, String name, double unitsPerKilometer) {}

    public final double width;
    public final double height;
    public final boolean isZoomed;
    public final List<Inset> insets = new ArrayList<>();

    /** The rings of each area shown, in steps, as x and y in turn. The largest come first, so that none hides another. */
    public final Map<String, int[][]> rings = new LinkedHashMap<>();

    private final Areas areas;
    private final Frame mainland;
    private final List<Frame> frames;

    /**
     * Frames the areas of the zoom or, if that is empty, all but tiny distant ones without data. The tolerance of the
     * simplification follows from an area's size; both are in units.
     */
    public MapLayout(
            Areas areas,
            Predicate<String> hasData,
            Set<String> zoom,
            double width,
            double mostHeight,
            DoubleUnaryOperator tolerance) {
        this.areas = areas;
        this.width = width;
        isZoomed = !zoom.isEmpty();
        frames = isZoomed ? List.of(whole(area -> zoom.contains(areas.ids().get(area)))) : frames(hasData);
        mainland = frames.get(0);
        double margin = isZoomed ? ZOOM_MARGIN * width : 0;
        mainland.scale = Math.min(
                (width - 2 * margin) / mainland.extent.getWidth(),
                (mostHeight - 2 * margin) / mainland.extent.getHeight());
        mainland.place((width - mainland.scale * mainland.extent.getWidth()) / 2, margin);
        Insets room = new Insets(mainland, width);
        frames.stream().skip(1).forEach(inset -> insets.add(room.place(inset, areas)));
        height = insets.stream()
                .mapToDouble(inset -> inset.box.getMaxY())
                .reduce(mainland.box().getMaxY() + margin, Math::max);
        trace(tolerance);
    }

    public double unitsPerKilometer() {
        return mainland.scale;
    }

    /** A sentence on the areas that were left out, with a space before it, or nothing. */
    public String omissions() {
        int hidden = isZoomed ? 0 : areas.size() - rings.size();
        return hidden == 0 ? "" : " Not shown: " + Text.count(hidden, "distant area") + " without data.";
    }

    public Path2D pathOf(String id) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (int[] ring : requireNonNull(rings.get(id))) {
            path.moveTo((double) ring[0] / STEPS, (double) ring[1] / STEPS);
            for (int cell = 2; cell < ring.length; cell += 2) {
                path.lineTo((double) ring[cell] / STEPS, (double) ring[cell + 1] / STEPS);
            }
            path.closePath();
        }
        return path;
    }

    /** Where a place is drawn, if it is inside the picture. */
    public Optional<Point2D> locate(GeoPoint point) {
        return IntStream.range(0, frames.size())
                .mapToObj(frame -> visible(frame, point.latitude(), point.longitude()))
                .flatMap(Optional::stream)
                .filter(new Rectangle2D.Double(0, 0, width, height)::contains)
                .reduce((mainland, inset) -> inset);
    }

    /** Lines in longitude and latitude, as far as they lie in an inset or on the rest of the map. */
    public Path2D pathOf(Geometry lines) {
        Path2D path = new Path2D.Double();
        for (int frame = 0; frame < frames.size(); frame++) {
            for (int part = 0; part < lines.getNumGeometries(); part++) {
                append(path, frame, lines.getGeometryN(part).getCoordinates());
            }
        }
        return path;
    }

    /** Whether any of a path's line lies inside the map. */
    public boolean shows(Shape path) {
        return new BasicStroke().createStrokedShape(path).intersects(0, 0, width, height);
    }

    /** Polygons in longitude and latitude, each in the frame that shows it. */
    public Path2D regionOf(Geometry polygons) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (int part = 0; part < polygons.getNumGeometries() && !polygons.isEmpty(); part++) {
            Geometry rings = polygons.getGeometryN(part).getBoundary();
            Coordinate first = rings.getCoordinate();
            IntStream.range(0, frames.size())
                    .filter(frame -> visible(frame, first.y, first.x).isPresent())
                    .max()
                    .ifPresent(frame -> IntStream.range(0, rings.getNumGeometries())
                            .forEach(ring ->
                                    append(path, frame, rings.getGeometryN(ring).getCoordinates())));
        }
        return path;
    }

    private void append(Path2D path, int frame, Coordinate[] points) {
        boolean isDrawing = false;
        for (int point = 0; point < points.length; point++) {
            Optional<Point2D> at = visible(frame, points[point].y, points[point].x);
            if (at.isPresent() && !isDrawing) {
                path.moveTo(at.get().getX(), at.get().getY());
            } else if (at.isPresent()
                    && (point == points.length - 1 || at.get().distance(path.getCurrentPoint()) > 0.4)) {
                path.lineTo(at.get().getX(), at.get().getY());
            }
            isDrawing = at.isPresent();
        }
    }

    /** Near the far side of the globe, neighboring points are drawn far apart, so those are left out. */
    private Optional<Point2D> visible(int frame, double latitude, double longitude) {
        return Optional.of(frames.get(frame).toPicture(latitude, longitude))
                .filter(at -> frame > 0
                        ? insets.get(frame - 1).box.contains(at)
                        : at.distance(width / 2, height / 2) < FARTHEST_KILOMETERS * mainland.scale
                                && insets.stream().noneMatch(inset -> inset.box.contains(at)));
    }

    private Frame whole(IntPredicate isFramed) {
        return new Frame(areas, IntStream.range(0, areas.size()).toArray(), isFramed);
    }

    private List<Frame> frames(Predicate<String> hasData) {
        List<Frame> all = Landmasses.of(areas).stream()
                .map(group -> new Frame(areas, group, area -> true))
                .toList();
        if (all.size() == 1) {
            return all;
        }
        double notable = NOTABLE_SHARE * all.get(0).squareKilometers();
        List<Frame> shown = Stream.concat(
                        Stream.of(all.get(0)),
                        all.stream()
                                .skip(1)
                                .filter(frame -> frame.squareKilometers() >= notable
                                        || Arrays.stream(frame.areas)
                                                .mapToObj(areas.ids()::get)
                                                .anyMatch(hasData))
                                .sorted(Comparator.comparingDouble(Frame::squareKilometers)
                                        .reversed()))
                .toList();
        boolean isMainland = 2 * all.get(0).squareKilometers()
                > shown.stream().mapToDouble(Frame::squareKilometers).sum();
        return isMainland && shown.size() <= 1 + MOST_INSETS ? shown : List.of(whole(area -> true));
    }

    private void trace(DoubleUnaryOperator tolerance) {
        record Shown(Frame frame, int index, Rectangle2D box) {
            double size() {
                return Math.sqrt(box.getWidth() * box.getHeight());
            }
        }
        List<Shown> shown = frames.stream()
                .flatMap(frame -> IntStream.range(0, frame.areas.length)
                        .mapToObj(index -> new Shown(frame, index, frame.toPicture(frame.boxes[index]))))
                .filter(area -> !isZoomed || area.box.intersects(0, 0, width, height))
                .sorted(Comparator.comparingDouble(Shown::size).reversed())
                .toList();
        int[][][] snapped = shown.stream()
                .map(area -> Stream.of(area.frame.rings[area.index])
                        .map(ring -> snap(ring, area.frame))
                        .toArray(int[][]::new))
                .toArray(int[][][]::new);
        Simplifier.simplify(
                snapped,
                area -> Math.max(
                        0.5, STEPS * tolerance.applyAsDouble(shown.get(area).size())));
        for (int area = 0; area < snapped.length; area++) {
            int position = shown.get(area).frame.areas[shown.get(area).index];
            rings.put(areas.ids().get(position), snapped[area]);
        }
    }

    /** Without the closing vertex, and without those that fall on the one before. */
    private static int[] snap(float[] ring, Frame frame) {
        int[] steps = new int[ring.length];
        int length = 0;
        for (int cell = 0; cell < ring.length; cell += 2) {
            int x = (int) Math.rint(STEPS * frame.x(ring[cell]));
            int y = (int) Math.rint(STEPS * frame.y(ring[cell + 1]));
            if (length == 0 || x != steps[length - 2] || y != steps[length - 1]) {
                steps[length++] = x;
                steps[length++] = y;
            }
        }
        return Arrays.copyOf(steps, length - 2);
    }
}
