package org.areaembed.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.areaembed.text.Posts;

/** Files for the tests of formats. Those in the folder formats come from reference/formats.py. */
final class Samples {
    private Samples() {}

    static Path resource(String name) {
        return Path.of(System.getProperty("areaembed.root"), "area-embed-core/src/test/resources", name);
    }

    static List<String> texts(Path file) {
        List<String> texts = new ArrayList<>();
        Posts.read(file).forEach(post -> texts.add(post.text()));
        return texts;
    }

    /** The header and the rows of a table with a column named id. */
    static List<List<String>> rows(Path file) {
        return Tables.read(file, UTF_8, "", names -> names.contains("id") ? 1 : 0, table -> {
            List<List<String>> rows = new ArrayList<>(List.of(table.header()));
            for (List<String> row = table.nextWhole(); row != null; row = table.nextWhole()) {
                rows.add(row);
            }
            return rows;
        });
    }

    static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : files.keySet().stream().sorted().toList()) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(files.get(name).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
