package org.areaembed.sample;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.areaembed.internal.io.FileType;
import org.areaembed.internal.io.OutputFile;
import org.areaembed.spatial.GeoPoint;
import org.areaembed.text.Posts;

/** Writes the sample's posts as CSV. */
final class SampleFiles {
    private SampleFiles() {}

    /** The sample's own text has no comma, quote or line break, so no field needs quotes. */
    static void writePosts(Posts posts, Path file) {
        StringBuilder csv = new StringBuilder("author,lat,lon,text\n");
        posts.forEach(post -> {
            GeoPoint point = post.location().orElseThrow();
            csv.append(post.author().orElseThrow() + "," + point.latitude() + "," + point.longitude() + ","
                    + post.text() + "\n");
        });
        OutputFile.replace(file, FileType.CSV, out -> out.write(csv.toString().getBytes(StandardCharsets.UTF_8)));
    }
}
