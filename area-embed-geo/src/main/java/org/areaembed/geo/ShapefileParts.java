package org.areaembed.geo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.wording.Text;
import org.jspecify.annotations.Nullable;

/** The files that make up one Shapefile, from a folder or a zip, by their extensions in lower case. */
record ShapefileParts(Map<String, byte[]> parts) {
    private static final List<String> EXTENSIONS = List.of("shp", "shx", "dbf", "prj", "cpg");

    static ShapefileParts of(Path file, Features features) throws IOException {
        Map<String, byte[]> parts = new HashMap<>();
        if (Archives.isArchive(file.toString())) {
            List<String> stems = new ArrayList<>();
            Archives.forEachIn(file, (name, content) -> {
                if (name.toLowerCase(Locale.ROOT).endsWith(".shp")) {
                    stems.add(stemOf(name));
                }
            });
            if (stems.isEmpty()) {
                throw new AreaEmbedException("It holds no .shp file.");
            }
            List<String> shortNames = stems.stream()
                    .map(stem -> stem.substring(stem.lastIndexOf('/') + 1))
                    .toList();
            List<String> names = Set.copyOf(shortNames).size() == stems.size()
                    ? shortNames
                    : stems.stream()
                            .map(stem -> stem.substring(file.toString().length() + 1))
                            .toList();
            String stem = stems.get(names.indexOf(features.chooseLayer(names)));
            Archives.forEachIn(file, (name, content) -> keep(stem, name, content, parts));
        } else {
            Path absolute = file.toAbsolutePath();
            for (String extension : EXTENSIONS) {
                for (String spelling : List.of(extension.toUpperCase(Locale.ROOT), extension)) {
                    Path part = Path.of(stemOf(absolute.toString()) + "." + spelling);
                    if (Files.isRegularFile(part)) {
                        try (InputStream content = Files.newInputStream(part)) {
                            keep(stemOf(absolute.toString()), part.toString(), content, parts);
                        }
                    }
                }
            }
        }
        return new ShapefileParts(parts);
    }

    void readInto(Features features, @Nullable Charset charset) {
        if (parts.containsKey("prj")) {
            features.declare(textOf("prj"));
        }
        DbaseTable table = new DbaseTable(required("dbf"), charset, textOf("cpg"));
        ShapeRecords shapes = new ShapeRecords(required("shp"), parts.get("shx"));
        if (shapes.count() != table.rows) {
            throw new AreaEmbedException("Its .shp has " + Text.count(shapes.count(), "shape") + " and its .dbf "
                    + Text.count(table.rows, "row") + ", so they do not belong together.");
        }
        for (int row = 0; row < table.rows; row++) {
            if (!table.isDeleted(row)) {
                features.add(table.row(row), shapes.shape(row));
            }
        }
    }

    private byte[] required(String extension) {
        byte[] part = parts.get(extension);
        if (part == null) {
            throw new AreaEmbedException("Its ." + extension
                    + " file is missing. A Shapefile is several files of one name, which must stay together.");
        }
        return part;
    }

    private String textOf(String extension) {
        return new String(parts.getOrDefault(extension, new byte[0]), StandardCharsets.UTF_8)
                .replace("\ufeff", "")
                .strip();
    }

    private static void keep(String stem, String name, InputStream content, Map<String, byte[]> parts)
            throws IOException {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        if (stemOf(name).equalsIgnoreCase(stem) && EXTENSIONS.contains(extension)) {
            // Reading takes twice the size, and the areas need room too.
            int most =
                    (int) Math.min(Integer.MAX_VALUE - 16, Runtime.getRuntime().maxMemory() / 8);
            byte[] bytes = content.readNBytes(most);
            if (bytes.length == most) {
                throw new AreaEmbedException("Its ." + extension + " file has over " + Text.whole(most >> 20)
                        + " MB, an eighth of Java's memory. Give Java more with -Xmx.");
            }
            parts.put(extension, bytes);
        }
    }

    private static String stemOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }
}
