package org.areaembed.atlas;

import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.layout.MapLayout;

/** Encodes what all maps share: the outlines, the scale and the palettes. */
final class MapData {
    private static final int PALETTE_STEPS = 64;

    private MapData() {}

    static Map<String, Object> of(MapLayout layout) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("width", layout.width);
        data.put("height", layout.height);
        data.put("steps", MapLayout.STEPS);
        data.put("lineSteps", Columns.LINE_STEPS);
        data.put("unitsPerKilometer", layout.unitsPerKilometer());
        data.put("insets", layout.insets.stream().map(MapData::describe).toList());
        data.put("shapes", shapesOf(layout));
        Map<Palette, List<Integer>> palettes = new LinkedHashMap<>();
        for (Palette palette : Palette.values()) {
            palettes.put(
                    palette,
                    IntStream.range(0, PALETTE_STEPS)
                            .mapToObj(step -> LayerData.rgb(palette.at(step / (PALETTE_STEPS - 1.0))))
                            .toList());
        }
        data.put("palettes", palettes);
        data.put("land", LayerData.rgb(Palette.LAND));
        return data;
    }

    private static List<?> describe(MapLayout.Inset inset) {
        Rectangle2D box = inset.box();
        return List.of(
                box.getMinX(),
                box.getMinY(),
                box.getMaxX(),
                box.getMaxY(),
                inset.caption(),
                inset.name(),
                inset.unitsPerKilometer());
    }

    /** For each area its number of rings, and for each ring its number of vertices and the step to each. */
    private static String shapesOf(MapLayout layout) {
        PackedNumbers packed = new PackedNumbers();
        int[] last = new int[2];
        for (int[][] rings : layout.rings.values()) {
            packed.addUnsigned(rings.length);
            for (int[] ring : rings) {
                packed.addUnsigned(ring.length / 2);
                for (int cell = 0; cell < ring.length; cell++) {
                    packed.add(ring[cell] - last[cell % 2]);
                    last[cell % 2] = ring[cell];
                }
            }
        }
        return packed.toText();
    }
}
