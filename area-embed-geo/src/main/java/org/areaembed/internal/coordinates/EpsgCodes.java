package org.areaembed.internal.coordinates;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** The definitions of coordinate systems by their EPSG code, for files that give only that. */
public final class EpsgCodes {
    private static final Pattern CODE = Pattern.compile("(?i)\\s*(?:.*EPSG.*[:/])?(\\d{4,6})\\s*");

    /** WGS 84, and NAD83 and ETRS89, which lie within two meters of it. */
    private static final Pattern DEGREES = Pattern.compile("(?i).*(CRS:?84|\\b(4326|4269|4258|4979))\\s*");

    private EpsgCodes() {}

    public static boolean meansDegrees(String name) {
        return name.length() < 200 && DEGREES.matcher(name).matches();
    }

    /** Whether a name such as EPSG:2056 is one that can be looked up. */
    public static boolean isKnown(String name) {
        Matcher code = CODE.matcher(name);
        return meansDegrees(name)
                || (name.length() < 200
                        && code.matches()
                        && definitionOf(code.group(1)).isPresent());
    }

    /** The well-known text for a name such as EPSG:2056. Anything else is taken to be such text already. */
    public static String textOf(String name) {
        Matcher code = CODE.matcher(name);
        if (name.length() > 200 || !code.matches()) {
            return name;
        }
        return definitionOf(code.group(1))
                .orElseThrow(
                        () -> new AreaEmbedException(
                                "The coordinate system " + Text.quote(name)
                                        + " is not known or not supported. Give its definition, the text of a .prj file, with"
                                        + " Areas.reader().coordinateSystem(text), or save the file in WGS 84 (EPSG:4326) with a GIS program such as QGIS."));
    }

    private static Optional<String> definitionOf(String number) {
        String listed = number.equals("900913") ? "3857" : number;
        return EpsgTables.find("epsg.tsv.gz", row -> row[0].equals(listed)).map(row -> row[1]);
    }
}
