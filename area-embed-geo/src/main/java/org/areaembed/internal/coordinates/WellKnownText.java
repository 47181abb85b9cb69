package org.areaembed.internal.coordinates;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.wording.Text;

/** One PROJCS or GEOGCS, as ESRI or OGC writes it in a .prj file. */
record WellKnownText(String text) {
    private static final int LONGEST = 20_000;
    private static final Pattern START = Pattern.compile("(?i)\\b(PROJCS|GEOGCS)\\s*\\[");
    private static final Pattern PARAMETER = Pattern.compile("(?i)\\bPARAMETER\\s*\\[\\s*\"([^\"]*)\"\\s*,([^\\]]*)]");
    private static final Pattern TO_WGS84 = Pattern.compile("(?i),\\s*TOWGS84\\s*\\[([^\\]]*)]");

    /** Files have x first whatever their system's axes say, and SIS has no use for the others. */
    private static final Pattern UNWANTED =
            Pattern.compile("(?i),\\s*(AXIS|AUTHORITY|EXTENSION|TOWGS84)\\s*\\[(\"[^\"]*\"|[^\\]])*+]");

    /** The first PROJCS or GEOGCS, without a vertical system after it or a compound one around it. */
    static WellKnownText horizontalPartOf(String text) {
        Matcher start = START.matcher(text);
        if (text.length() <= LONGEST && start.find()) {
            boolean isQuoted = false;
            for (int end = start.end(), depth = 1; end < text.length() && depth < 20; end++) {
                char c = text.charAt(end);
                isQuoted ^= c == '"';
                depth += isQuoted ? 0 : c == '[' ? 1 : c == ']' ? -1 : 0;
                if (depth == 0) {
                    return new WellKnownText(text.substring(start.start(), end + 1));
                }
            }
        }
        throw new AreaEmbedException(
                "Its coordinate system, " + Text.quote(text)
                        + ", is neither an EPSG code nor a whole PROJCS or GEOGCS. Give one with Areas.reader().coordinateSystem(\"EPSG:...\").");
    }

    boolean isProjected() {
        return text.regionMatches(true, 0, "PROJCS", 0, 6);
    }

    String name() {
        return nameOf(isProjected() ? "PROJCS" : "GEOGCS");
    }

    /** The name in the first element with this keyword, or an empty string. */
    String nameOf(String keyword) {
        Matcher name =
                Pattern.compile("(?i)\\b" + keyword + "\\s*\\[\\s*\"([^\"]*)\"").matcher(text);
        return name.find() ? name.group(1) : "";
    }

    boolean has(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }

    /** By their names in lower case. */
    Map<String, Double> parameters() {
        Map<String, Double> values = new LinkedHashMap<>();
        PARAMETER
                .matcher(text)
                .results()
                .forEach(found -> values.put(found.group(1).toLowerCase(Locale.ROOT), Double.valueOf(found.group(2))));
        return values;
    }

    /** The numbers of TOWGS84, or none. */
    List<Double> statedShift() {
        Matcher stated = TO_WGS84.matcher(text);
        return stated.find()
                ? DatumShift.checked(Stream.of(stated.group(1).split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                : List.of();
    }

    String essentials() {
        return UNWANTED.matcher(text).replaceAll("");
    }
}
