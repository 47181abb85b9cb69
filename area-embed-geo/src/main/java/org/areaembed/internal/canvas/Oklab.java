package org.areaembed.internal.canvas;

import java.awt.Color;
import java.util.Arrays;

/** Ottosson's color space, in which equal distances look about equally different. */
public record Oklab(double lightness, double a, double b) {
    static Oklab polar(double lightness, double chroma, double hueDegrees) {
        return new Oklab(
                lightness,
                chroma * Math.cos(Math.toRadians(hueDegrees)),
                chroma * Math.sin(Math.toRadians(hueDegrees)));
    }

    Oklab toward(Oklab other, double share) {
        return new Oklab(
                lightness + share * (other.lightness - lightness),
                a + share * (other.a - a),
                b + share * (other.b - b));
    }

    /** A color that a screen cannot show fades toward gray, keeping its hue and lightness. */
    public Color toColor() {
        for (double chroma = Math.min(1, 0.4 / Math.hypot(a, b)); ; chroma *= 0.98) {
            double[] rgb = linearRgb(chroma * a, chroma * b);
            if (Arrays.stream(rgb).allMatch(channel -> channel >= 0 && channel <= 1)) {
                return new Color(gamma(rgb[0]), gamma(rgb[1]), gamma(rgb[2]));
            }
        }
    }

    private double[] linearRgb(double red, double yellow) {
        double l = Math.pow(lightness + 0.3963377774 * red + 0.2158037573 * yellow, 3);
        double m = Math.pow(lightness - 0.1055613458 * red - 0.0638541728 * yellow, 3);
        double s = Math.pow(lightness - 0.0894841775 * red - 1.2914855480 * yellow, 3);
        return new double[] {
            4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
            -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
            -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s
        };
    }

    private static int gamma(double linear) {
        return (int) Math.round(
                255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
    }
}
