package org.areaembed.internal.charts;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** Round numbers for an axis, a legend or a scale bar. */
public final class Ticks {
    /** The share of a scale that one label needs. */
    private static final double NEAR = 0.12;

    private Ticks() {}

    /** The largest of 1, 2 or 5 times a power of ten that is not above the value. */
    public static double roundBelow(double value) {
        double power = Math.pow(10, Math.floor(Math.log10(value)));
        return power * (value >= 5 * power ? 5 : value >= 2 * power ? 2 : 1);
    }

    /** From three to eight evenly spaced round numbers within a range. */
    public static double[] within(double low, double high) {
        double step = roundBelow((high - low) / 3);
        return DoubleStream.iterate(Math.ceil(low / step - 1e-9), multiple -> multiple + 1)
                .limit(9)
                .map(multiple -> multiple * step)
                .filter(tick -> tick <= high + 1e-9 * step)
                .toArray();
    }

    /** Those {@link #within} a range, and each end that has none near it. */
    public static double[] withEnds(double low, double high) {
        double[] round = within(low, high);
        DoubleStream ends = DoubleStream.of(low, high)
                .filter(end -> DoubleStream.of(round).allMatch(tick -> Math.abs(tick - end) > NEAR * (high - low)));
        return DoubleStream.concat(DoubleStream.of(round), ends).sorted().toArray();
    }

    /** With no more digits than can be read off a scale of this length. */
    public static String label(double tick, double length) {
        double unit = Math.pow(10, Math.floor(Math.log10(length / 20)));
        return label(unit * Math.rint(tick / unit));
    }

    public static String distance(double kilometers) {
        return kilometers >= 1 ? label(kilometers) + " km" : label(1000 * kilometers) + " m";
    }

    public static String label(double tick) {
        DecimalFormat format = new DecimalFormat(
                tick != 0 && (Math.abs(tick) < 1e-4 || Math.abs(tick) >= 1e9) ? "0.###E0" : "#,##0.########",
                DecimalFormatSymbols.getInstance(Locale.ROOT));
        return format.format(tick + 0.0).replace('-', '−');
    }
}
