package org.areaembed.internal.charts;

import java.awt.Color;
import java.util.List;
import java.util.stream.DoubleStream;
import org.areaembed.internal.canvas.Palette;
import org.areaembed.spatial.AreaValues;

/**
 * A scale of colors for numbers.
 *
 * @param openBelow whether some values lie below {@code low}, and share its color
 * @param openAbove the same for {@code high}
 */
public record Ramp(Palette palette, double low, double high, boolean openBelow, boolean openAbove) {
    private static final double TAIL = 0.02;
    private static final double NARROWEST_PREDICTION = 0.3;

    /**
     * One scale for all the values. It spans the middle 96% of those with enough evidence, so that outliers do not wash
     * out the rest. It diverges about the center if that is not NaN, or else about zero if the span reaches well to both sides.
     */
    public static Ramp fitting(List<AreaValues> all, double center) {
        return fitting(all, center, TAIL);
    }

    /**
     * For the panels of a share. Nothing is cut off, since a change begins in a few areas. A rare form's scale starts at zero, so that
     * a slight difference looks slight.
     */
    public static Ramp ofShares(List<AreaValues> all, double center) {
        Ramp whole = fitting(all, center, 0);
        return Double.isNaN(center) && whole.high <= NARROWEST_PREDICTION / 2
                ? between(all, whole.palette, 0, whole.high)
                : whole;
    }

    private static Ramp fitting(List<AreaValues> all, double center, double cutOff) {
        double[] every = sorted(all, true);
        double[] solid = sorted(all, false);
        double[] values = solid.length >= 20 && solid[0] < solid[solid.length - 1]
                ? solid
                : every.length == 0 ? new double[1] : every;
        int tail = (int) (cutOff * values.length);
        tail = values[tail] < values[values.length - 1 - tail] ? tail : 0;
        double low = values[tail];
        double high = values[values.length - 1 - tail];
        if (low >= 0
                && high <= 1
                && high - low < NARROWEST_PREDICTION
                && all.stream().allMatch(AreaValues::isModeled)
                && high > NARROWEST_PREDICTION / 2) {
            // A model that predicts nothing differs only between its folds, which must not look like dialects.
            low = Math.max(0, Math.min(1 - NARROWEST_PREDICTION, (low + high - NARROWEST_PREDICTION) / 2));
            high = low + NARROWEST_PREDICTION;
        }
        double middle = Double.isNaN(center) && Math.min(-low, high) > 0.3 * Math.max(-low, high) ? 0 : center;
        if (!Double.isNaN(middle)) {
            double reach = Math.max(high - middle, middle - low);
            return between(all, Palette.DIVERGING, middle - (reach > 0 ? reach : 1), middle + (reach > 0 ? reach : 1));
        }
        return between(
                all,
                Palette.SEQUENTIAL,
                low,
                high - low > 1e-9 * Math.abs(low) ? high : low + Math.max(1, Math.abs(low)));
    }

    /** For some distances. Those beyond Tukey's fence share the palest color, or a few odd sites would leave the rest one shade. */
    public static Ramp ofDistances(DoubleStream distances) {
        double[] rising = distances.sorted().toArray();
        int last = rising.length - 1;
        double low = rising[(int) (TAIL * rising.length)];
        double high = rising[last - (int) (TAIL * rising.length)];
        double quartile = rising[last - last / 4];
        double fence = quartile + 1.5 * (quartile - rising[last / 4]);
        high = fence > quartile ? Math.min(high, fence) : high;
        high = high > low ? high : low + Math.max(1, low);
        return new Ramp(Palette.NEARNESS, low, high, rising[0] < low, rising[last] > high);
    }

    public static Ramp between(List<AreaValues> all, Palette palette, double low, double high) {
        double[] values = sorted(all, true);
        return new Ramp(
                palette,
                low,
                high,
                values.length > 0 && values[0] < low,
                values.length > 0 && values[values.length - 1] > high);
    }

    public Color colorOf(double value) {
        return palette.at((value - low) / (high - low));
    }

    private static double[] sorted(List<AreaValues> all, boolean withThin) {
        return all.stream()
                .flatMapToDouble(values -> values.ids().stream()
                        .filter(id -> withThin || !values.isThin(id))
                        .mapToDouble(values::get))
                .sorted()
                .toArray();
    }
}
