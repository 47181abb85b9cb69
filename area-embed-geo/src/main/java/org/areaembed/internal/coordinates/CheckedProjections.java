package org.areaembed.internal.coordinates;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.areaembed.internal.wording.Text;

/**
 * Lets through only the projections, with just the parameters, that reference/check_crs.py has compared with PROJ. Apache SIS
 * takes many more, but ignores some of their parameters in silence, or uses an ellipsoid where the others use a sphere.
 */
final class CheckedProjections {
    private static final String ORIGIN = "central_meridian latitude_of_origin";
    private static final String CENTER = "longitude_of_center latitude_of_center";
    private static final String PARALLELS = " standard_parallel_1 standard_parallel_2";
    private static final String SCALE = " scale_factor";
    private static final String OBLIQUE = CENTER + SCALE + " azimuth";

    /** For each method, in ESRI's or OGC's spelling, the sets of parameters that it may have beside its false origin. */
    private static final Map<String, List<String>> METHODS = Map.ofEntries(
            method("transverse_mercator", ORIGIN + SCALE),
            method("gauss_kruger", ORIGIN + SCALE),
            method(
                    "lambert_conformal_conic",
                    ORIGIN + PARALLELS,
                    ORIGIN + SCALE + " standard_parallel_1",
                    ORIGIN + SCALE + PARALLELS),
            method("lambert_conformal_conic_1sp", ORIGIN + SCALE),
            method("lambert_conformal_conic_2sp", ORIGIN + PARALLELS),
            method("albers", ORIGIN + PARALLELS),
            method("albers_conic_equal_area", CENTER + PARALLELS),
            method("lambert_azimuthal_equal_area", ORIGIN, CENTER),
            method("azimuthal_equidistant", ORIGIN, CENTER),
            method("double_stereographic", ORIGIN + SCALE),
            method("oblique_stereographic", ORIGIN + SCALE),
            method("mercator", "central_meridian standard_parallel_1"),
            method("mercator_1sp", "central_meridian" + SCALE),
            method("mercator_2sp", "central_meridian standard_parallel_1"),
            method("hotine_oblique_mercator_azimuth_center", OBLIQUE, OBLIQUE + " rectified_grid_angle"),
            method("hotine_oblique_mercator_azimuth_natural_origin", OBLIQUE),
            method("hotine_oblique_mercator", OBLIQUE + " rectified_grid_angle"),
            method("rectified_skew_orthomorphic_natural_origin", OBLIQUE + " xy_plane_rotation"),
            method("rectified_skew_orthomorphic_center", OBLIQUE + " xy_plane_rotation"),
            method("cassini", ORIGIN + SCALE),
            method("cassini_soldner", ORIGIN),
            method("polyconic", ORIGIN),
            method("sinusoidal", "central_meridian", "longitude_of_center"),
            method("cylindrical_equal_area", "central_meridian standard_parallel_1"));

    /** Their text leaves out that they use a sphere, or that their axes run south and west. */
    private static final Pattern MISDESCRIBED = Pattern.compile(
            "(?i)NAD27.{1,3}US.National.Atlas.Equal.Area|WGS 84 / NSIDC EASE-Grid [a-z]+( .*)?|(Gusterberg|St.{1,2}Stephen).Grid.*");

    private static final Pattern WEB_MERCATOR =
            Pattern.compile("(?i).*(pseudo.mercator|web.mercator|google.maps|popular.visualisation).*");

    private CheckedProjections() {}

    /** GDAL describes it as the ordinary Mercator projection, which lies kilometers off. */
    static boolean isWebMercator(WellKnownText system) {
        return WEB_MERCATOR.matcher(system.name()).matches()
                || system.nameOf("PROJECTION").equalsIgnoreCase("Mercator_Auxiliary_Sphere")
                || system.has("\\+proj=merc \\+a=6378137 \\+b=6378137");
    }

    /** The text that SIS understands as PROJ understands the system. Throws IllegalArgumentException if there is none. */
    static String forSis(WellKnownText system) {
        require(!system.has("AXIS\\s*\\[[^\\]]*,\\s*(WEST|SOUTH)\\s*]"), "its axes do not run east and north");
        require(!system.has("UNIT\\s*\\[\\s*\"degree minute"), "its angles are not decimal");
        if (!system.isProjected()) {
            return system.essentials();
        }
        Map<String, Double> parameters = new HashMap<>(system.parameters());
        if (isWebMercator(system)) {
            parameters.remove("scale_factor", 1.0);
            require(
                    parameters.values().stream().allMatch(value -> value == 0)
                            && system.nameOf("DATUM")
                                    .matches("(?i).*(WGS.?(19)?84|World.Geodetic|Popular|Google|unknown).*")
                            && system.statedShift().stream().allMatch(number -> number == 0)
                            && system.has("SPHEROID\\s*\\[[^\\]]*,\\s*6378137(\\.0*)?\\s*,")
                            && system.has("UNIT\\s*\\[\"[^\"]*\"\\s*,\\s*1(\\.0*)?\\s*[,\\]]"),
                    "it is not the usual Web Mercator");
            return EpsgCodes.textOf("EPSG:3857");
        }
        String spelled = system.nameOf("PROJECTION");
        String method = spelled.toLowerCase(Locale.ROOT);
        String projection = "its projection, " + Text.quote(spelled) + ",";
        List<String> forms = METHODS.getOrDefault(method, List.of());
        require(!forms.isEmpty(), projection + " is not supported");
        Set<String> names = new HashSet<>(parameters.keySet());
        double scale = parameters.getOrDefault("scale_factor", 1.0);
        boolean hasOneParallel = method.equals("lambert_conformal_conic") && hasOneParallel(parameters);
        require(
                forms.stream()
                                .anyMatch(form ->
                                        names.equals(Set.of((form + " false_easting false_northing").split(" "))))
                        && !MISDESCRIBED.matcher(system.name()).matches()
                        && !system.has("EXTENSION\\s*\\[\\s*\"PROJ4\"")
                        && scale > 0
                        && Math.abs(Math.IEEEremainder(parameters.getOrDefault("azimuth", 0.0), 360)) <= 90
                        && switch (method) {
                            case "cassini" -> scale == 1;
                            case "lambert_conformal_conic" ->
                                hasOneParallel || (scale == 1 && names.contains("standard_parallel_2"));
                            case "cylindrical_equal_area" ->
                                parameters.getOrDefault("false_easting", 0.0) == 0
                                        && parameters.getOrDefault("false_northing", 0.0) == 0;
                            default -> true;
                        },
                projection + " is not supported in this form");
        String text = system.essentials();
        // SIS would ignore the scale factor of ESRI's Lambert projection.
        return hasOneParallel
                ? without("standard_parallel_[12]", renamed(spelled, "Lambert_Conformal_Conic_1SP", text))
                : method.equals("cassini") ? without("scale_factor", renamed(spelled, "Cassini_Soldner", text)) : text;
    }

    private static boolean hasOneParallel(Map<String, Double> parameters) {
        double origin = parameters.getOrDefault("latitude_of_origin", Double.NaN);
        return parameters.getOrDefault("standard_parallel_1", Double.NaN) == origin
                && parameters.getOrDefault("standard_parallel_2", origin) == origin;
    }

    private static String renamed(String method, String newName, String text) {
        return text.replaceFirst("(?i)PROJECTION\\s*\\[\\s*\"" + method + '"', "PROJECTION[\"" + newName + '"');
    }

    private static String without(String parameter, String text) {
        return text.replaceAll("(?i),\\s*PARAMETER\\s*\\[\\s*\"" + parameter + "\"[^\\]]*]", "");
    }

    private static Map.Entry<String, List<String>> method(String name, String... forms) {
        return Map.entry(name, List.of(forms));
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalArgumentException(fault);
        }
    }
}
