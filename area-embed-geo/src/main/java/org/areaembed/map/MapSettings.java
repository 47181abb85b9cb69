package org.areaembed.map;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.areaembed.geo.Areas;
import org.areaembed.internal.drawing.Canvas;
import org.areaembed.internal.drawing.Layer;
import org.areaembed.internal.drawing.Palette;
import org.areaembed.internal.drawing.Ramp;
import org.areaembed.internal.wording.Text;
import org.areaembed.settings.Settings;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;
import org.areaembed.spatial.GeoPoint;

/** Everything that an {@link AreaMap} was told. It is changed only as a fresh copy, before a map publishes it. */
final class MapSettings extends Settings<MapSettings> {
    MapSettings changed(Consumer<MapSettings> change) {
        return with(change);
    }

    private static final int FEWEST_FOR_OWN_SCALE = 10;

    /** Made late, since the scale may be set after the values. */
    Function<MapSettings, List<Layer>> layers = settings -> List.of();

    UnaryOperator<Layer> marking = layer -> layer;
    boolean hasScale;
    String title = "";
    String legendTitle = "";
    List<String> captions = List.of();
    int pixels = Canvas.WIDTH;
    double center = Double.NaN;
    double low = Double.NaN;
    double high = Double.NaN;
    Set<String> zoom = Set.of();
    List<Areas> outlines = List.of();
    List<Map.Entry<String, GeoPoint>> labels = List.of();

    Ramp rampFor(List<AreaValues> values) {
        if (Double.isNaN(low)) {
            Ramp fitted = Ramp.fitting(
                    values.stream()
                            .map(each -> zoom.size() < FEWEST_FOR_OWN_SCALE ? each : each.on(zoomed(each.graph())))
                            .toList(),
                    center);
            return Ramp.between(values, fitted.palette(), fitted.low(), fitted.high());
        }
        if (Math.abs(center - (low + high) / 2) > 1e-9 * (high - low)) {
            throw new IllegalStateException("A diverging scale must reach equally far to both sides of "
                    + Text.number(center) + ", but its range is from " + Text.number(low) + " to " + Text.number(high));
        }
        return Ramp.between(
                values, low == -high || !Double.isNaN(center) ? Palette.DIVERGING : Palette.SEQUENTIAL, low, high);
    }

    private AreaGraph zoomed(AreaGraph graph) {
        List<String> ids = List.copyOf(zoom);
        return AreaGraph.of(ids, ids.stream().map(graph::point).toList());
    }
}
