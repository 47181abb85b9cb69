package org.areaembed.geo;

import java.text.ParseException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.sis.io.wkt.Convention;
import org.apache.sis.io.wkt.WKTFormat;
import org.apache.sis.measure.Units;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;
import org.areaembed.spatial.GeoPoint;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.opengis.referencing.crs.GeographicCRS;
import org.opengis.referencing.crs.ProjectedCRS;
import org.opengis.referencing.datum.PrimeMeridian;
import org.opengis.referencing.operation.MathTransform;
import org.opengis.referencing.operation.TransformException;

/** Turns a file's x and y into the longitude and latitude of WGS 84. Apache SIS undoes the projection. Safe to share between threads. */
final class CoordinateSystem {
    private static final int LONGEST_TEXT = 20_000;
    private static final Pattern DATUM = Pattern.compile("(?i)\\bDATUM\\s*\\[\\s*\"([^\"]*)\"");
    private static final Pattern TO_WGS84 = Pattern.compile("(?i),\\s*TOWGS84\\s*\\[([^\\]]*)]");

    /** GDAL describes it as the ordinary Mercator projection, which lies kilometers off. */
    private static final Pattern WEB_MERCATOR = Pattern.compile(
            "(?i)PROJCS\\[\"[^\"]{0,40}(pseudo.mercator|web.mercator|google.maps|popular.visualisation)");

    /** Files have x first whatever their system's axes say, and SIS has no use for the others. */
    private static final Pattern UNWANTED =
            Pattern.compile("(?i),\\s*(AXIS|AUTHORITY|EXTENSION)\\s*\\[(\"[^\"]*\"|[^\\]])*+]");

    private final @Nullable MathTransform unprojection;
    private final double degreesPerUnit;
    private final double primeMeridian;
    private final @Nullable DatumShift shift;
    private final Envelope shiftHoldsIn;

    /** The shift is the caller's; if that is empty, the text's own or the datum's known one is taken. */
    CoordinateSystem(String name, List<Double> givenShift) {
        String text = horizontalPart(EpsgCodes.textOf(WEB_MERCATOR.matcher(name).find() ? "EPSG:3857" : name));
        try {
            WKTFormat format = new WKTFormat();

            format.setConvention(Convention.WKT1);
            Object parsed = format.parseObject(forSis(text));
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
            primeMeridian = meridian.getName().getCode().equalsIgnoreCase("Paris")
                    ? 2.33722917
                    : meridian.getAngularUnit().getConverterTo(Units.DEGREE).convert(meridian.getGreenwichLongitude());
            List<Double> parameters = givenShift.isEmpty() ? shiftIn(text) : givenShift;
            shiftHoldsIn = Datums.extentOf(
                    givenShift.isEmpty() && !TO_WGS84.matcher(text).find() ? parameters : List.of());
            shift = parameters.isEmpty()
                    ? null
                    : new DatumShift(
                            base.getDatum().getEllipsoid().getSemiMajorAxis(),
                            base.getDatum().getEllipsoid().getSemiMinorAxis(),
                            parameters);
        } catch (ParseException | TransformException | IllegalArgumentException e) {
            throw new AreaEmbedException(
                    "Its coordinate system cannot be used (" + e.getMessage()
                            + "). Convert the file to WGS 84 (EPSG:4326).",
                    e);
        }
    }

    Geometry toDegrees(Geometry geometry) {
        return Area.moved(geometry, vertex -> {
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
            Coordinate degrees = new Coordinate(degreesPerUnit * point[0] + primeMeridian, degreesPerUnit * point[1]);
            degrees.x = unprojection == null ? degrees.x : Math.IEEEremainder(degrees.x, 360);
            if (GeoPoint.isValid(degrees.y, degrees.x) && !shiftHoldsIn.contains(degrees)) {
                throw new AreaEmbedException("The known shift of its datum does not hold at longitude "
                        + Math.round(degrees.x) + ", latitude " + Math.round(degrees.y)
                        + ". Give this region's with Areas.reader().datumShift(x, y, z).");
            }
            // What is not degrees must stay so, to be refused by name.
            return shift == null || !GeoPoint.isValid(degrees.y, degrees.x) ? degrees : shift.apply(degrees);
        });
    }

    /** The first PROJCS or GEOGCS, without a vertical system after it or a compound one around it. */
    private static String horizontalPart(String text) {
        Matcher start = Pattern.compile("(?i)\\b(PROJCS|GEOGCS)\\s*\\[").matcher(text);
        if (text.length() <= LONGEST_TEXT && start.find()) {
            boolean isQuoted = false;
            for (int end = start.end(), depth = 1; end < text.length() && depth < 20; end++) {
                char c = text.charAt(end);
                isQuoted ^= c == '"';
                depth += isQuoted ? 0 : c == '[' ? 1 : c == ']' ? -1 : 0;
                if (depth == 0) {
                    return text.substring(start.start(), end + 1);
                }
            }
        }
        throw new AreaEmbedException(
                "Its coordinate system, " + Text.quote(text)
                        + ", is neither an EPSG code nor a whole PROJCS or GEOGCS. Give one with Areas.reader().coordinateSystem(\"EPSG:...\").");
    }

    /** SIS would ignore the scale factor of ESRI's Lambert projection, and misread its Belgian one, both in silence. */
    private static String forSis(String text) {
        String plain = UNWANTED.matcher(TO_WGS84.matcher(text).replaceAll(""))
                .replaceAll("")
                .replace("PROJECTION[\"Cassini\"]", "PROJECTION[\"Cassini_Soldner\"]");
        String lower = plain.toLowerCase(Locale.ROOT);
        // For the polar ones, SIS would look for an EPSG database and print a warning.
        if (lower.matches("(?s).*(south_orientated|stereographic_(north|south)_pole).*")) {
            throw new IllegalArgumentException("polar grids, and those that run south and west, are not supported");
        }
        boolean isLambert = lower.contains("projection[\"lambert_conformal_conic\"]");
        double parallel = parameterOf(lower, "standard_parallel_1");
        boolean hasOneParallel = parallel == parameterOf(lower, "latitude_of_origin")
                && !(Math.abs(parameterOf(lower, "standard_parallel_2") - parallel) > 0);
        if (lower.contains("2sp_belgium")
                || (isLambert && !hasOneParallel && Math.abs(parameterOf(lower, "scale_factor") - 1) > 0)) {
            throw new IllegalArgumentException("this form of Lambert's projection is not supported");
        }
        return isLambert && hasOneParallel
                ? plain.replaceFirst("(?i)lambert_conformal_conic\"]", "Lambert_Conformal_Conic_1SP\"]")
                        .replaceAll("(?i),\\s*PARAMETER\\[\"standard_parallel_[12]\"[^\\]]*]", "")
                : plain;
    }

    private static double parameterOf(String lowerCase, String name) {
        Matcher value = Pattern.compile("\"" + name + "\",([^\\]]*)]").matcher(lowerCase);
        return value.find() ? Double.parseDouble(value.group(1)) : Double.NaN;
    }

    private static List<Double> shiftIn(String text) {
        Matcher stated = TO_WGS84.matcher(text);
        if (stated.find()) {
            return DatumShift.checked(Stream.of(stated.group(1).split(","))
                    .mapToDouble(Double::parseDouble)
                    .toArray());
        }
        Matcher datum = DATUM.matcher(text);
        String name = datum.find() ? datum.group(1) : "";
        return Datums.shiftOf(name)
                .orElseThrow(() -> new AreaEmbedException("The shift from its datum, " + Text.quote(name)
                        + ", to WGS 84 is not known, and without it every border could be hundreds of meters off. Give the datum's TOWGS84 numbers with"
                        + " Areas.reader().datumShift(x, y, z).read(file, id), or zeros if it needs none."));
    }
}
