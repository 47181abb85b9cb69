package org.areaembed.map;

import java.util.List;
import java.util.Set;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.internal.charts.Ramp;
import org.areaembed.internal.wording.Check;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.spatial.AreaValues;

/** What the user chose of a map's scale for values. Whatever is NaN is fitted to the values. */
record ValueScale(double low, double high, double center) {
    static final ValueScale FITTED = new ValueScale(Double.NaN, Double.NaN, Double.NaN);

    private static final int FEWEST_FOR_OWN_SCALE = 10;

    ValueScale between(double from, double to) {
        if (!(from < to && Double.isFinite(to - from))) {
            throw new IllegalArgumentException(
                    "A range must rise between finite ends, but is from " + from + " to " + to);
        }
        return new ValueScale(from, to, center);
    }

    ValueScale around(double middle) {
        return new ValueScale(low, high, Check.range("center", middle, -1e15, 1e15));
    }

    Ramp rampFor(List<AreaValues> values, Set<String> zoom, boolean areShares) {
        if (Double.isNaN(low)) {
            List<AreaValues> framed =
                    values.stream().map(each -> zoomed(each, zoom)).toList();
            Ramp fitted = areShares ? Ramp.ofShares(framed, center) : Ramp.fitting(framed, center);
            return Ramp.between(values, fitted.palette(), fitted.low(), fitted.high());
        }
        if (Math.abs(center - (low + high) / 2) > 1e-9 * (high - low)) {
            throw new IllegalStateException("A diverging scale must reach equally far to both sides of "
                    + Text.number(center) + ", but its range is from " + Text.number(low) + " to " + Text.number(high));
        }
        return Ramp.between(
                values, low == -high || !Double.isNaN(center) ? Palette.DIVERGING : Palette.SEQUENTIAL, low, high);
    }

    private static AreaValues zoomed(AreaValues values, Set<String> zoom) {
        if (zoom.size() < FEWEST_FOR_OWN_SCALE) {
            return values;
        }
        List<String> ids = List.copyOf(zoom);
        return values.on(
                AreaGraph.of(ids, ids.stream().map(values.graph()::point).toList()));
    }
}
