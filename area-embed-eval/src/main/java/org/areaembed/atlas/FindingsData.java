package org.areaembed.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.areaembed.eval.Comparison;
import org.areaembed.eval.RankedPair;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** Encodes the sentences and tables that stand beside the maps. */
final class FindingsData {
    private FindingsData() {}

    /** A division or an axis names its map by its position among the layers. */
    static Map<String, Object> of(Contents contents, List<Layer> layers, @Nullable Comparison comparison) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("summary", contents.summary());
        data.put("limits", contents.limits());
        data.put(
                "divisions",
                contents.divisions().stream()
                        .map(division -> describe(division, layers.indexOf(division.layer())))
                        .toList());
        data.put(
                "axes",
                contents.axes().stream()
                        .map(axis -> describe(axis, layers.indexOf(axis.layer())))
                        .toList());
        data.put("changedWords", contents.changedWords());
        data.put("method", contents.method());
        data.put("references", contents.references());
        data.put("comparison", comparison == null ? List.of() : rowsOf(comparison));
        return data;
    }

    private static Map<String, Object> describe(Contents.Division division, int layer) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("layer", layer);
        data.put("regions", division.regions());
        data.put(
                "colors",
                IntStream.range(0, division.regions().size())
                        .mapToObj(region -> LayerData.rgb(Palette.category(region)))
                        .toList());
        data.put("number", division.number());
        data.put("steadiness", division.steadiness());
        data.put("control", division.control());
        return data;
    }

    private static Map<String, Object> describe(Contents.Axis axis, int layer) {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("layer", layer);
        data.put("meaning", axis.meaning());
        data.put("pairs", axis.pairs().stream().map(FindingsData::cellsOf).toList());
        data.put("pairsMeaning", axis.pairsMeaning());
        return data;
    }

    private static List<String> cellsOf(RankedPair pair) {
        return List.of(
                pair.first(),
                pair.second(),
                pair.rising(),
                Text.decimal("%+.2f", pair.effect().estimate()),
                Text.decimal("%+.2f", pair.effect().low()) + " to "
                        + Text.decimal("%+.2f", pair.effect().high()),
                pair.falseDiscoveryRate() < 0.001 ? "< 0.001" : Text.decimal("%.3f", pair.falseDiscoveryRate()));
    }

    private static List<List<String>> rowsOf(Comparison comparison) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Method", "Held-out R²", "Added to the spatial model [95%]", "In blocks"));
        double[] inBlocks = comparison.toTable().numbers("block_r2");
        for (String method : comparison.methods()) {
            String score = Text.decimal("%.3f", comparison.heldOutR2(method));
            String gain = method.equals(Comparison.SPATIAL_MODEL)
                    ? ""
                    : comparison.gain(method).toString();
            rows.add(List.of(method, score, gain, Text.decimal("%.3f", inBlocks[rows.size() - 1])));
        }
        return rows;
    }
}
