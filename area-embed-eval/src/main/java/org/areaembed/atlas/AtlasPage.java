package org.areaembed.atlas;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.areaembed.internal.format.Hashes;

/** Puts the template, the styles, the scripts and the data together as one page that may load nothing else. */
final class AtlasPage {
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";
    private static final List<String> SCRIPTS = List.of(
            "data.js",
            "wording.js",
            "raster.js",
            "layers.js",
            "words.js",
            "similarity.js",
            "variables.js",
            "shapes.js",
            "pies.js",
            "labels.js",
            "painter.js",
            "map.js",
            "legend.js",
            "figure.js",
            "downloads.js",
            "spelling.js",
            "places.js",
            "search.js",
            "address.js",
            "elements.js",
            "details.js",
            "controls.js",
            "gallery.js",
            "panels.js",
            "pages.js",
            "main.js");
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private AtlasPage() {}

    static String around(Map<String, Object> data) throws IOException {
        String style = resource("atlas.css") + resource("phone.css") + resource("print.css");
        StringBuilder script =
                new StringBuilder("/* D3\n" + resource(D3 + "LICENSE") + "*/\n" + resource(D3 + "dist/d3.min.js"));
        for (String name : SCRIPTS) {
            script.append('\n').append(resource(name));
        }
        Map<String, String> parts = Map.of(
                "style",
                style,
                "script",
                script.toString(),
                "policy",
                "default-src 'none'; img-src data:; style-src " + hash(style) + "; script-src "
                        + hash(script.toString()),
                // No text of the user's can then end the element, or open a comment in it.
                "data",
                new ObjectMapper()
                        .writer()
                        .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .writeValueAsString(data)
                        .replace("<", "\\u003c"));
        return SLOT.matcher(resource("atlas.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(parts.get(slot.group(1)))));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(
                name.startsWith("/")
                        ? AtlasPage.class.getClassLoader().getResourceAsStream(name.substring(1))
                        : AtlasPage.class.getResourceAsStream(name),
                name)) {
            // A browser hashes the text after it has made every line end alike.
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        }
    }

    private static String hash(String text) {
        return "'sha256-"
                + Base64.getEncoder().encodeToString(Hashes.sha256().digest(text.getBytes(StandardCharsets.UTF_8)))
                + "'";
    }
}
