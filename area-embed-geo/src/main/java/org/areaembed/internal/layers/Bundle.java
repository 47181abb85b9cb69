package org.areaembed.internal.layers;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.Pen;
import org.areaembed.internal.charts.LegendPainter;
import org.areaembed.internal.charts.Ticks;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.threads.Workers;
import org.areaembed.internal.wording.Text;
import org.locationtech.jts.geom.Geometry;

/** The isoglosses of many variables. Each stays where it is, and is the thicker and darker the more of them run near it. */
public final class Bundle implements Overlay {
    /** Lines run together within the round distance below this share of the map's width. */
    private static final double NEAR = 0.015;

    /** In units: the side of a cell in which lines are counted, and the longest step along a line. */
    private static final double STEP = 2;

    /** The top of the scale is at least this, so that two lines that touch do not look like a great bundle. */
    private static final int LEAST_SCALE = 5;

    private static final int GRADES = 24;
    private static final double THINNEST = 1.8;
    private static final double THICKEST = 8;

    /** Not blue, which would look like rivers. */
    private static final Color DARKEST = new Color(0x7a0a3c);

    private final int variables;
    private final long drawn;
    private final MapLayout layout;
    private final double kilometers;
    private final double radius;
    private final int columns;
    private final int rows;
    private final int[] counts;
    private final int most;
    private final SortedMap<Integer, Path2D> byGrade = new TreeMap<>();

    /** Takes the lines of each variable, which may be empty. */
    public Bundle(List<Geometry> lines, MapLayout layout) {
        this.layout = layout;
        variables = lines.size();
        drawn = lines.stream().filter(own -> !own.isEmpty()).count();
        kilometers = Ticks.roundBelow(NEAR * layout.width / layout.unitsPerKilometer());
        radius = kilometers * layout.unitsPerKilometer();
        columns = 1 + (int) (layout.width / STEP);
        rows = 1 + (int) (layout.height / STEP);
        counts = new int[columns * rows];
        List<List<List<Point2D>>> walks =
                lines.stream().map(own -> walk(layout.pathOf(own))).toList();
        walks.forEach(this::count);
        List<List<Point2D>> pieces = walks.stream().flatMap(List::stream).toList();
        List<double[]> company = pieces.stream().map(this::companyAlong).toList();
        most = (int) Math.round(
                company.stream().flatMapToDouble(Arrays::stream).max().orElse(0));
        IntStream.range(0, pieces.size()).forEach(piece -> grade(pieces.get(piece), company.get(piece)));
    }

    @Override
    public void paint(Canvas panel) {
        byGrade.forEach((grade, path) ->
                panel.stroke(path, new Pen(Palette.HALO, penOf(grade).width() + 1.4)));
        byGrade.forEach((grade, path) -> panel.stroke(path, penOf(grade)));
    }

    @Override
    public void explain(LegendPainter legend) {
        legend.newRow(0);
        if (most == 0) {
            legend.remark("No isogloss to show");
            return;
        }
        legend.remark("Isoglosses within " + Ticks.distance(kilometers) + ":");
        IntStream.of(1, Math.max(2, most / 3), (int) Math.round(2 * most / 3.0), most)
                .filter(count -> count <= most)
                .distinct()
                .forEach(count -> legend.line(penOf(gradeOf(count)), String.valueOf(count)));
    }

    @Override
    public String note() {
        return drawn + " of " + Text.count(variables, "variable") + (drawn == 1 ? " has" : " have")
                + " an isogloss, where the lead passes from one variant to another.";
    }

    private Pen penOf(int grade) {
        double share = (double) grade / GRADES;
        double width = (THINNEST + share * (THICKEST - THINNEST)) * Math.sqrt(layout.width / Canvas.INNER_WIDTH);
        return new Pen(Palette.faded(DARKEST, 0.62 + 0.38 * share), width);
    }

    private int gradeOf(double count) {
        return (int) Math.round(GRADES * Math.min(1, (count - 1) / (Math.max(LEAST_SCALE, most) - 1)));
    }

    /** The pieces of a path that lie on the map, in short steps. */
    private List<List<Point2D>> walk(Shape path) {
        Rectangle2D frame = new Rectangle2D.Double(-STEP, -STEP, layout.width + 2 * STEP, layout.height + 2 * STEP);
        List<List<Point2D>> pieces = new ArrayList<>();
        double[] to = new double[6];
        Point2D from = new Point2D.Double();
        boolean isOpen = false;
        for (PathIterator segment = path.getPathIterator(null); !segment.isDone(); segment.next()) {
            boolean isStart = segment.currentSegment(to) == PathIterator.SEG_MOVETO;
            int steps = isStart ? 1 : (int) Math.ceil(from.distance(to[0], to[1]) / STEP);
            isOpen &= !isStart;
            for (int left = steps - 1; left >= 0; left--) {
                Point2D point = new Point2D.Double(
                        to[0] + (from.getX() - to[0]) * left / steps, to[1] + (from.getY() - to[1]) * left / steps);
                if (frame.contains(point) && !isOpen) {
                    pieces.add(new ArrayList<>());
                }
                isOpen = frame.contains(point);
                if (isOpen) {
                    pieces.get(pieces.size() - 1).add(point);
                }
            }
            from = new Point2D.Double(to[0], to[1]);
        }
        return pieces;
    }

    /** A variable counts once in each cell near it, however it winds. */
    private void count(List<List<Point2D>> pieces) {
        Workers.stopIfInterrupted();
        BitSet near = new BitSet();
        int reach = (int) (radius / STEP);
        pieces.stream().flatMap(List::stream).mapToInt(this::cellOf).distinct().forEach(cell -> {
            for (int row = Math.max(0, cell / columns - reach);
                    row <= Math.min(rows - 1, cell / columns + reach);
                    row++) {
                int down = row - cell / columns;
                int across = (int) Math.sqrt(radius * radius / (STEP * STEP) - down * down);
                near.set(
                        row * columns + Math.max(0, cell % columns - across),
                        row * columns + Math.min(columns, cell % columns + across + 1));
            }
        });
        near.stream().forEach(cell -> counts[cell]++);
    }

    private int cellOf(Point2D point) {
        return Math.max(0, Math.min(rows - 1, (int) (point.getY() / STEP))) * columns
                + Math.max(0, Math.min(columns - 1, (int) (point.getX() / STEP)));
    }

    /** Averaged along the line, so that it swells gently, and little where others only cross it. */
    private double[] companyAlong(List<Point2D> piece) {
        int[] near = piece.stream().mapToInt(point -> counts[cellOf(point)]).toArray();
        int reach = (int) (2 * radius / STEP);
        return IntStream.range(0, near.length)
                .mapToDouble(index -> Arrays.stream(
                                near, Math.max(0, index - reach), Math.min(near.length, index + reach + 1))
                        .average()
                        .orElseThrow())
                .toArray();
    }

    private void grade(List<Point2D> piece, double[] company) {
        for (int index = 1; index < piece.size(); index++) {
            Path2D path = byGrade.computeIfAbsent(gradeOf(company[index]), grade -> new Path2D.Double());
            if (!piece.get(index - 1).equals(path.getCurrentPoint())) {
                path.moveTo(piece.get(index - 1).getX(), piece.get(index - 1).getY());
            }
            path.lineTo(piece.get(index).getX(), piece.get(index).getY());
        }
    }
}
