package org.areaembed.internal.boundaries;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.wording.Text;

/** The files that make up one Shapefile, from a folder or a zip, by their extensions in lower case. */
record ShapefileParts(Map<String, byte[]> parts) {
    private static final List<String> EXTENSIONS = List.of("shp", "shx", "dbf", "prj", "cpg");

    /** The path of any one part, which may lead into an archive. */
    static ShapefileParts of(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Path archive = folder;
            while (!Files.exists(archive)) {
                archive = requireNonNull(archive.getParent());
            }
            return in(archive, file.toAbsolutePath().toString());
        }
        Map<String, byte[]> parts = new HashMap<>();
        String stem = stemOf(String.valueOf(file.getFileName()));
        for (String extension : EXTENSIONS) {
            for (String spelling : List.of(extension.toUpperCase(Locale.ROOT), extension)) {
                Path part = folder.resolve(stem + "." + spelling);
                if (Files.isRegularFile(part)) {
                    try (InputStream content = Files.newInputStream(part)) {
                        keep(stem, stem + "." + spelling, content, parts);
                    }
                }
            }
        }
        return new ShapefileParts(parts);
    }

    static ShapefileParts in(Path archive, String member) throws IOException {
        Map<String, byte[]> parts = new HashMap<>();
        Archives.forEachIn(archive, (name, content) -> keep(stemOf(member), name, content, parts));
        return new ShapefileParts(parts);
    }

    void readInto(Reading reading) {
        if (parts.containsKey("prj")) {
            reading.declare(textOf("prj"));
        }
        DbaseTable table = new DbaseTable(required("dbf"), reading.charset(), textOf("cpg"));
        ShapeRecords shapes = new ShapeRecords(required("shp"), parts.get("shx"));
        if (shapes.count() != table.rows) {
            throw new AreaEmbedException("Its .shp has " + Text.count(shapes.count(), "shape") + " and its .dbf "
                    + Text.count(table.rows, "row") + ", so they do not belong together.");
        }
        for (int row = 0; row < table.rows; row++) {
            if (!table.isDeleted(row)) {
                reading.add(table.row(row, reading), shapes.shape(row, reading));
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
        if (stemOf(name).replace('\\', '/').equalsIgnoreCase(stem.replace('\\', '/'))
                && EXTENSIONS.contains(extension)) {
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
