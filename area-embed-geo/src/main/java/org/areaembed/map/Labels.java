package org.areaembed.map;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.indexes.PointIndex;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.projection.Projection;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.GeoPoint;

/** Writes the names of places and patches on a panel, none over another. */
final class Labels {
    /** A name nearer than this to another place's symbol would be read as that symbol's. */
    private static final double CLEARANCE = 7;

    private final MapLayout layout;
    private final Canvas panel;
    private final List<Rectangle2D> symbols;
    private final List<Rectangle2D> taken = new ArrayList<>();

    /** Names keep off the symbols. */
    Labels(MapLayout layout, Canvas panel, List<Rectangle2D> symbols) {
        this.layout = layout;
        this.panel = panel;
        this.symbols = symbols;
    }

    /** A place under a symbol gets no dot, and its name goes on a side that is clear of the other symbols, if there is one. */
    void namePlace(String text, GeoPoint place) {
        layout.locate(place).filter(at -> !text.isBlank()).ifPresent(at -> {
            Optional<Rectangle2D> symbol =
                    symbols.stream().filter(box -> box.contains(at)).findFirst();
            Rectangle2D dot = new Rectangle2D.Double(at.getX() - 3.5, at.getY() - 3.5, 7, 7);
            Rectangle2D mark = symbol.orElse(dot);
            TextStyle style = TextStyle.PLACE.fitting(text, layout.width / 2);
            double across = (mark.getWidth() + style.widthOf(text)) / 2 + 4;
            double down = (mark.getHeight() + style.size()) / 2 + 3;
            boolean isWritten = Stream.of(new double[][] {{0, -down}, {0, down}, {across, 0}, {-across, 0}})
                    .map(step -> boxOf(text, style, mark.getCenterX() + step[0], mark.getCenterY() + step[1]))
                    .filter(side -> !side.intersects(mark)
                            && isClear(side, symbols.stream().filter(other -> !other.equals(mark))))
                    .limit(symbols.isEmpty() ? 1 : 4)
                    .anyMatch(side -> write(text, style, side));
            if (isWritten && symbol.isEmpty()) {
                Shape disk = new Ellipse2D.Double(dot.getX(), dot.getY(), dot.getWidth(), dot.getHeight());
                panel.fill(disk, Fill.solid(Palette.INK));
                panel.stroke(disk, Color.WHITE, 1.2);
            }
        });
    }

    /** A name on each large patch spares the reader from matching colors. It goes as near the middle as there is room. */
    void namePatches(Map<String, List<String>> idsByName, AreaGraph graph) {
        idsByName.forEach((name, ids) -> {
            List<List<Integer>> patches = patchesOf(ids, graph);
            TextStyle style = TextStyle.PATCH.fitting(name, layout.width / 4);
            int largest = patches.stream().mapToInt(List::size).max().orElse(0);
            for (List<Integer> patch : patches) {
                if (patch.size() == largest
                        || (patch.size() >= 3
                                && (8 * patch.size() >= largest || idsByName.size() > Palette.CATEGORY_COUNT))) {
                    List<GeoPoint> points =
                            patch.stream().map(graph.points()::get).toList();
                    new PointIndex<>(points, GeoPoint::isKnown, GeoPoint::unitVector)
                            .visitNearest(
                                    Projection.around(points).unproject(0, 0),
                                    (point, kilometers) -> layout.locate(points.get(point))
                                            .map(at -> boxOf(name, style, at.getX(), at.getY()))
                                            .filter(box -> isClear(box, symbols.stream()) && write(name, style, box))
                                            .isEmpty());
                }
            }
        });
    }

    /** The connected groups of the areas that are shown, as positions in the graph. */
    private List<List<Integer>> patchesOf(List<String> ids, AreaGraph graph) {
        BitSet left = new BitSet();
        ids.stream().filter(layout.rings::containsKey).mapToInt(graph::indexOf).forEach(left::set);
        List<List<Integer>> patches = new ArrayList<>();
        while (!left.isEmpty()) {
            List<Integer> patch = new ArrayList<>(List.of(left.nextSetBit(0)));
            left.clear(patch.get(0));
            for (int index = 0; index < patch.size(); index++) {
                for (int neighbor : graph.neighbors(patch.get(index))) {
                    if (left.get(neighbor)) {
                        left.clear(neighbor);
                        patch.add(neighbor);
                    }
                }
            }
            patches.add(patch);
        }
        return patches;
    }

    /** Around a middle, but within the frame. */
    private Rectangle2D boxOf(String text, TextStyle style, double x, double y) {
        double width = style.widthOf(text) + 6;
        double height = style.size() + 4;
        return new Rectangle2D.Double(
                Math.max(0, Math.min(layout.width - width, x - width / 2)),
                Math.max(0, Math.min(layout.height - height, y - height / 2)),
                width,
                height);
    }

    private static boolean isClear(Rectangle2D box, Stream<Rectangle2D> others) {
        return others.noneMatch(other -> other.intersects(
                box.getX() - CLEARANCE,
                box.getY() - CLEARANCE,
                box.getWidth() + 2 * CLEARANCE,
                box.getHeight() + 2 * CLEARANCE));
    }

    /** Returns whether there was room. */
    private boolean write(String text, TextStyle style, Rectangle2D box) {
        if (taken.stream().anyMatch(box::intersects)) {
            return false;
        }
        panel.text(text, box.getCenterX(), box.getCenterY() + 0.35 * style.size(), style);
        return taken.add(
                new Rectangle2D.Double(box.getX() - 2, box.getY() - 4, box.getWidth() + 4, box.getHeight() + 16));
    }
}
