package org.areaembed.internal.coordinates;

import java.text.ParseException;
import java.util.List;
import org.apache.sis.io.wkt.Convention;
import org.apache.sis.io.wkt.WKTFormat;
import org.apache.sis.measure.Units;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.opengis.referencing.crs.GeographicCRS;
import org.opengis.referencing.crs.ProjectedCRS;
import org.opengis.referencing.datum.PrimeMeridian;
import org.opengis.referencing.operation.MathTransform;
import org.opengis.referencing.operation.TransformException;

/** Turns a file's x and y into the longitude and latitude of WGS 84. Apache SIS undoes the projection. Safe to share between threads. */
public final class CoordinateSystem {
    private static final Datum UNSHIFTED = new Datum(List.of(), List.of());

    private final @Nullable MathTransform unprojection;
    private final double degreesPerUnit;
    private final double primeMeridian;
    private final String datumName;
    private final Datum datum;
    private final @Nullable DatumShift shift;

    /** The shift is the caller's; if that is empty, the text's own or the datum's known one is taken. */
    public CoordinateSystem(String codeOrText, List<Double> givenShift) {
        WellKnownText text = WellKnownText.horizontalPartOf(EpsgCodes.textOf(codeOrText));
        try {
            WKTFormat format = new WKTFormat();
            format.setConvention(Convention.WKT1);
            Object parsed = format.parseObject(CheckedProjections.forSis(text));
            GeographicCRS base =
                    parsed instanceof ProjectedCRS projected ? projected.getBaseCRS() : (GeographicCRS) parsed;
            unprojection = parsed instanceof ProjectedCRS projected
                    ? projected.getConversionFromBase().getMathTransform().inverse()
                    : null;
            degreesPerUnit = Units.ensureAngular(
                            base.getCoordinateSystem().getAxis(0).getUnit())
                    .getConverterTo(Units.DEGREE)
                    .convert(1.0);
            PrimeMeridian meridian = base.getDatum().getPrimeMeridian();
            // Files give this one in degrees or in grads, whatever their unit.
            primeMeridian = meridian.getName().getCode().matches("(?i)Paris(.RGS)?")
                    ? 2.33722917
                    : meridian.getAngularUnit().getConverterTo(Units.DEGREE).convert(meridian.getGreenwichLongitude());
            double major = base.getDatum().getEllipsoid().getSemiMajorAxis();
            double minor = base.getDatum().getEllipsoid().getSemiMinorAxis();
            datumName = text.nameOf("DATUM");
            datum = datumOf(text, givenShift, major, minor);
            shift = datum.shift().isEmpty() ? null : new DatumShift(major, minor, datum.shift());
        } catch (ParseException | TransformException | IllegalArgumentException e) {
            throw new AreaEmbedException(
                    "Its coordinate system, " + Text.quote(text.name()) + ", cannot be converted: " + e.getMessage()
                            + ". Save the file in WGS 84 (EPSG:4326) with a GIS program such as QGIS.",
                    e);
        }
    }

    /** Longitudes that a file in degrees has beyond 180 stay there. */
    public Coordinate toDegrees(Coordinate vertex) {
        double[] point = {vertex.x, vertex.y};
        try {
            if (unprojection != null) {
                unprojection.transform(point, 0, point, 0, 1);
            }
        } catch (TransformException e) {
            point[0] = Double.NaN;
        }
        if (!Double.isFinite(point[0] + point[1])) {
            throw new AreaEmbedException("The point (" + vertex.x + ", " + vertex.y
                    + ") lies outside its coordinate system. Is that the right one?");
        }
        double longitude = degreesPerUnit * point[0] + primeMeridian;
        Coordinate wrapped = new Coordinate(Math.IEEEremainder(longitude, 360), degreesPerUnit * point[1]);
        Coordinate degrees = unprojection == null ? new Coordinate(longitude, wrapped.y) : wrapped;
        // What is not degrees must stay so, to be refused by name.
        if (shift == null || Math.abs(degrees.x) > 360 || Math.abs(degrees.y) > 90) {
            return degrees;
        }
        if (!datum.holdsAt(wrapped)) {
            throw new AreaEmbedException("The known shift of its datum, " + Text.quote(datumName)
                    + ", does not hold at longitude " + Math.round(wrapped.x) + ", latitude " + Math.round(wrapped.y)
                    + ". Give this region's with Areas.reader().datumShift(x, y, z).");
        }
        Coordinate shifted = shift.apply(wrapped);
        shifted.x = degrees.x + Math.IEEEremainder(shifted.x - wrapped.x, 360);
        return shifted;
    }

    private static Datum datumOf(WellKnownText text, List<Double> givenShift, double major, double minor) {
        if (givenShift.isEmpty()
                ? CheckedProjections.isWebMercator(text)
                : givenShift.stream().allMatch(number -> number == 0)) {
            return UNSHIFTED;
        }
        String name = text.nameOf("DATUM");
        // Maps on a sphere use the latitudes of an ellipsoid as they are. Any shift, even by zero, would move them 20
        // km.
        if (major == minor) {
            throw new AreaEmbedException("Its datum, " + Text.quote(name)
                    + ", is a sphere, which has no shift to WGS 84. To take its longitudes and latitudes as they are, as GIS"
                    + " programs do, use Areas.reader().datumShift(0, 0, 0).");
        }
        List<Double> stated = givenShift.isEmpty() ? text.statedShift() : givenShift;
        return !stated.isEmpty()
                ? new Datum(stated, List.of())
                : Datum.of(text, major, minor)
                        .orElseThrow(() -> new AreaEmbedException("The shift from its datum, " + Text.quote(name)
                                + ", to WGS 84 is not known for " + Text.quote(text.name())
                                + ", and without it every border could be hundreds of meters off. Give the datum's TOWGS84 numbers with"
                                + " Areas.reader().datumShift(x, y, z).read(file, id), or zeros if it needs none."));
    }
}
