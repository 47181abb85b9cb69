package org.areaembed.internal.layout;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.boundaries.ReadableProperties;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;

/** Finds room for distant landmasses below the mainland, and names them. */
final class Insets {
    /** Around an inset, and below it for its caption. */
    static final double PADDING = 8;

    static final double CAPTION_HEIGHT = 22;

    private static final double LARGEST_SHARE = 0.21;
    private static final double SMALLEST_SHARE = 0.04;

    private final Frame mainland;
    private final double width;
    private final List<Rectangle2D> taken;

    Insets(Frame mainland, double width) {
        this.mainland = mainland;
        this.width = width;
        taken = Stream.of(mainland.boxes).map(mainland::toPicture).collect(Collectors.toCollection(ArrayList::new));
    }

    /** At the mainland's scale if it is then neither huge nor a speck, and on its own side where there is room. */
    MapLayout.Inset place(Frame inset, Areas areas) {
        double side = Math.max(inset.extent.getWidth(), inset.extent.getHeight());
        inset.scale = Math.max(SMALLEST_SHARE * width / side, Math.min(mainland.scale, LARGEST_SHARE * width / side));
        String scale =
                inset.scale == mainland.scale ? "" : "scale ×" + Text.decimal("%.2g", inset.scale / mainland.scale);
        String name = nameOf(inset, areas);
        String caption = Stream.of(name, scale).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
        double boxWidth = Math.min(
                width, Math.max(inset.scale * inset.extent.getWidth(), TextStyle.NOTE.widthOf(caption)) + 2 * PADDING);
        double boxHeight = inset.scale * inset.extent.getHeight() + 2 * PADDING + CAPTION_HEIGHT;
        GeoPoint point = areas.graph().points().get(inset.areas[0]);
        boolean isWest = mainland.toPicture(point.latitude(), point.longitude()).getX() < width / 2;
        double bottom = taken.stream().mapToDouble(Rectangle2D::getMaxY).max().orElseThrow();
        Rectangle2D box = DoubleStream.iterate(0, offset -> offset <= width - boxWidth, offset -> offset + PADDING)
                .mapToObj(offset -> {
                    double x = isWest ? offset : width - boxWidth - offset;
                    double free = taken.stream()
                            .filter(other -> other.getMaxX() > x - PADDING && other.getX() < x + boxWidth + PADDING)
                            .mapToDouble(Rectangle2D::getMaxY)
                            .max()
                            .orElse(0);
                    return new Rectangle2D.Double(x, Math.max(free + PADDING, bottom - boxHeight), boxWidth, boxHeight);
                })
                // A little more height is better than the wrong side of the map.
                .min(Comparator.comparingDouble(
                        candidate -> candidate.getY() + 0.15 * (isWest ? candidate.getX() : -candidate.getX())))
                .orElseThrow();
        inset.place(box.getCenterX() - inset.scale * inset.extent.getWidth() / 2, box.getY() + PADDING);
        taken.add(box);
        return new MapLayout.Inset(box, caption, name, inset.scale);
    }

    /** A property's value, such as a state's name, that most areas here share and none on the mainland has. */
    private String nameOf(Frame inset, Areas areas) {
        return Insides.convert(areas, ReadableProperties.class).names().stream()
                .flatMap(property -> {
                    List<String> own = valuesOf(inset, areas, property).toList();
                    return own.stream()
                            .distinct()
                            .limit(10)
                            .filter(value -> 2 * Collections.frequency(own, value) > own.size()
                                    && value.length() <= 30
                                    && value.chars().anyMatch(Character::isLetter)
                                    && valuesOf(mainland, areas, property).noneMatch(value::equals));
                })
                .findFirst()
                .orElse("");
    }

    private static Stream<String> valuesOf(Frame frame, Areas areas, String property) {
        return Arrays.stream(frame.areas)
                .mapToObj(area -> areas.property(areas.ids().get(area), property));
    }
}
