package org.areaembed.geo;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/** The definitions of coordinate systems by their EPSG code, for files that give only that. */
final class EpsgCodes {
    private static final Pattern CODE = Pattern.compile("(?i)\\s*(?:.*EPSG.*[:/])?(\\d{4,6})\\s*");

    /** WGS 84, and NAD83 and ETRS89, which lie within two meters of it. */
    private static final Pattern DEGREES = Pattern.compile("(?i).*(CRS:?84|\\b(4326|4269|4258|4979))\\s*");

    private EpsgCodes() {}

    static boolean meansDegrees(String name) {
        return name.length() < 200 && DEGREES.matcher(name).matches();
    }

    /** The well-known text for a name such as EPSG:2056. Anything else is taken to be such text already. */
    static String textOf(String name) {
        Matcher code = CODE.matcher(name);
        if (name.length() > 200 || !code.matches()) {
            return name;
        }
        String start = (code.group(1).equals("900913") ? "3857" : code.group(1)) + "\t";
        try (BufferedReader table = InputFile.open(
                "epsg.tsv.gz",
                requireNonNull(EpsgCodes.class.getResourceAsStream("epsg.tsv.gz")),
                StandardCharsets.UTF_8)) {
            return table.lines()
                    .filter(line -> line.startsWith(start))
                    .findFirst()
                    .map(line -> line.substring(start.length()))
                    .orElseThrow(
                            () -> new AreaEmbedException(
                                    "The coordinate system " + Text.quote(name)
                                            + " is not known. Give its definition, the text of a .prj file, with Areas.reader().coordinateSystem(text)."));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
