package org.areaembed.map;

import java.awt.Color;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.areaembed.geo.Areas;
import org.areaembed.geo.Border;
import org.areaembed.internal.canvas.Canvas;
import org.areaembed.internal.canvas.Fill;
import org.areaembed.internal.canvas.TextStyle;
import org.areaembed.internal.canvas.Texture;
import org.areaembed.internal.charts.Legend;
import org.areaembed.internal.charts.LegendPainter;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.indexes.AreaIds;
import org.areaembed.internal.layers.Layer;
import org.areaembed.internal.layers.Overlay;
import org.areaembed.internal.layout.MapLayout;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.Partition;

/** Arranges a map's title, panels and legend. */
final class MapPainter {
    private static final double GUTTER = 30;
    private static final double CAPTION_HEIGHT = 36;
    private static final double TOLERANCE = 0.12;
    private static final Color EXAMPLE = new Color(0xdddddd);

    private final Areas areas;
    private final List<Layer> layers;
    private final AreaMap settings;
    private final int columns;
    private final MapLayout layout;
    private final List<Overlay> overlays;
    private final Canvas canvas = new Canvas();

    /** Without colored layers, the overlays are drawn on plain land. */
    MapPainter(List<Layer> colored, AreaMap settings) {
        areas = settings.areas;
        layers = colored.isEmpty() ? List.of(settings.overlays.land(areas)) : colored;
        this.settings = settings;
        columns = layers.size() == 4 ? 2 : Math.min(3, layers.size());
        double width = (Canvas.INNER_WIDTH - GUTTER * (columns - 1)) / columns;
        layout = new MapLayout(
                areas,
                id -> colored.stream().anyMatch(layer -> layer.fills().containsKey(id))
                        || settings.overlays.haveValueIn(id),
                settings.zoom,
                width,
                (settings.zoom.isEmpty() ? 1.05 : 0.8) * width,
                size -> Math.min(TOLERANCE, size / 8));
        overlays = settings.overlays.on(areas, layout, layers.get(0));
    }

    Canvas paint() {
        double top = canvas.heading(settings.title);
        double captionHeight = layers.size() > 1 || !settings.captions.isEmpty() ? CAPTION_HEIGHT : 0;
        double rowHeight = captionHeight + layout.height + GUTTER;
        Partition regions = layers.get(0).regions();
        List<Border> borders = regions == null ? List.of() : Border.between(regions, areas);
        PanelPainter painter = new PanelPainter(layout, settings, borders, overlays);
        for (int panel = 0; panel < layers.size(); panel++) {
            int row = panel / columns;
            double x = Canvas.MARGIN + panel % columns * (layout.width + GUTTER);
            double y = top + row * rowHeight;
            if (captionHeight > 0) {
                String caption = settings.captions.isEmpty() ? layers.get(panel).name() : settings.captions.get(panel);
                canvas.text(caption, x, y + 22, TextStyle.BODY.fitting(caption, layout.width));
            }
            canvas.shifted(x, y + captionHeight, painter.paint(layers.get(panel)));
        }
        return canvas.endAt(paintLegend(top + Math.ceil((double) layers.size() / columns) * rowHeight, borders));
    }

    private double paintLegend(double top, List<Border> borders) {
        Legend legend = layers.get(0).legend();
        Ramp ramp = legend.ramp();
        String title = settings.legendTitle.isEmpty() ? settings.coloring.legend() : settings.legendTitle;
        LegendPainter painter =
                new LegendPainter(canvas, ramp == null ? canvas.paragraph(title, top, TextStyle.BODY) + 4 : top);
        if (ramp != null) {
            boolean isUnnamed = title.isEmpty() && layers.size() == 1;
            painter.ramp(isUnnamed ? layers.get(0).name() : title, ramp);
        }
        layers.stream()
                .flatMap(layer -> layer.legend().keys().stream())
                .distinct()
                .forEach(painter::key);
        Stream.concat(borders.stream().limit(1), borders.stream().skip(Math.max(1, borders.size() - 1)))
                .forEach(border -> painter.line(
                        PanelPainter.penOf(border),
                        Double.isInfinite(border.strength())
                                ? "Border of two uniform regions"
                                : Text.decimal("Border with contrast %.1f", border.strength())));
        overlays.forEach(overlay -> overlay.explain(painter));
        String thin = layers.stream()
                .map(layer -> layer.legend().thin())
                .filter(text -> !text.isEmpty())
                .distinct()
                .collect(Collectors.joining(" or "));
        paintTextureKey(painter, new Fill(EXAMPLE, Texture.THIN), "Thin data: " + thin);
        paintTextureKey(painter, new Fill(EXAMPLE, Texture.BORROWED), "Borrowed from neighbors");
        paintTextureKey(painter, Fill.NO_DATA, "No data");
        painter.scaleBar(layout.unitsPerKilometer());

        String note = legend.note() + settings.coloring.note()
                + overlays.stream()
                        .map(Overlay::note)
                        .filter(text -> !text.isEmpty())
                        .map(text -> " " + text)
                        .collect(Collectors.joining())
                + absentSites()
                + " Equal-area projection."
                + layout.omissions();
        return canvas.paragraph(note.strip(), painter.bottom(), TextStyle.NOTE);
    }

    /** A note on the sites that were to be drawn but are not among the areas, or an empty string. */
    private String absentSites() {
        List<String> given = Stream.concat(settings.coloring.sites().stream(), settings.linkedSites.stream())
                .distinct()
                .toList();
        Set<String> onMap = Set.copyOf(areas.ids());
        List<String> absent = new AreaIds(given)
                .spelledAs(areas.ids()).stream()
                        .filter(id -> !onMap.contains(id))
                        .toList();
        return absent.isEmpty()
                ? ""
                : " The map lacks " + Text.count(absent.size(), "site") + " with data: " + Text.some(absent) + ".";
    }

    private void paintTextureKey(LegendPainter painter, Fill example, String meaning) {
        long count = layers.stream()
                .flatMap(layer -> layout.rings.keySet().stream().map(layer::fillOf))
                .filter(fill -> fill.texture() == example.texture())
                .count();
        if (count > 0) {
            painter.key(new Legend.Key(
                    example, layers.size() > 1 ? meaning : meaning + " (" + Text.count(count, "area") + ")"));
        }
    }
}
