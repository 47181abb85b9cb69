package org.areaembed.map;

import java.util.List;
import org.areaembed.corpus.VariantSet;
import org.areaembed.internal.contours.Contours.Contour;
import org.areaembed.internal.wording.Text;
import org.areaembed.shares.Shares;
import org.areaembed.spatial.GeoPoint;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Where the lead passes from one variant to another. It may be in several pieces. Immutable. */
public final class Isogloss {
    private final Shares shares;
    private final String left;
    private final String right;
    private final Contour contour;

    Isogloss(Shares shares, List<String> rivals, Contour contour) {
        this.shares = shares;
        this.contour = contour;
        left = rivals.get(contour.left());
        right = rivals.get(contour.right());
    }

    /** {@return the variable} */
    public VariantSet variants() {
        return shares.variants();
    }

    /** {@return the name of the variant that leads on the left, as one walks along a line from its first point} */
    public String left() {
        return left;
    }

    /** {@return the name of the variant that leads on the right} */
    public String right() {
        return right;
    }

    /** {@return the lines, with longitude as x and latitude as y} They stop at the water and where there are no values. */
    public Geometry lines() {
        return contour.lines().copy();
    }

    /** {@return the band of doubt, which is the land along the lines where no variant is sure to lead} It is traced at each call. */
    public Geometry band() {
        return contour.band().get();
    }

    /** {@return the length of the lines in kilometers} */
    public double kilometers() {
        double length = 0;
        for (int part = 0; part < contour.lines().getNumGeometries(); part++) {
            Coordinate[] points = contour.lines().getGeometryN(part).getCoordinates();
            for (int end = 1; end < points.length; end++) {
                length += new GeoPoint(points[end - 1].y, points[end - 1].x)
                        .kilometersTo(new GeoPoint(points[end].y, points[end].x));
            }
        }
        return length;
    }

    @Override
    public String toString() {
        return "Isogloss between " + left + " and " + right + ", " + Text.decimal("%,.0f", kilometers()) + " km long";
    }
}
